#include "exec/join/join_table.h"

#include "data/block_ops.h"
#include "exec/partitioner.h"

namespace kaon {
namespace {

constexpr uint32_t kMorselRows = 64 << 10;
constexpr uint32_t kPrefetchDistance = 16;
/// So many keys are listed in a dynamic filter's domain; more give only their range.
constexpr uint32_t kMostListedKeys = 256;

uint64_t tagOf(uint64_t hash) {
  return (uint64_t{1} << (32 + (hash & 31))) | (uint64_t{1} << (32 + ((hash >> 5) & 31)));
}

}  // namespace

void JoinTable::build(std::vector<Page> pages, PhasedWork& work) {
  pages_ = std::move(pages);
  size_t total = 0;
  for (const Page& page : pages_) total += page.rows;
  if (total >= kEnd)
    throwError(ErrorCode::kGenericInsufficientResources, "A join's build side exceeds 4 billion rows on one node");
  rows_ = {static_cast<uint32_t>(total), std::vector<BlockPtr>(layout_.types.size())};
  ranges_.resize(keyCount());
  work.addPhase(layout_.types.size(), [this](size_t channel) {
    std::vector<BlockPtr> parts;
    parts.reserve(pages_.size());
    for (Page& page : pages_) parts.push_back(std::move(page.columns[channel]));
    const TypeRef type = layout_.types[channel];
    rows_.columns[channel] = concatenate(type, parts);
    if (channel < keyCount() && isIntegerLike(type)) ranges_[channel] = rangeOf(*rows_.columns[channel]);
  });
  work.addPhase(1, [this, &work](size_t) {
    pages_.clear();
    planIndex(work);
  });
}

void JoinTable::addRowPhase(PhasedWork& work, std::function<void(Selection, bool)> run) const {
  const size_t morsels = (size_t{rows_.rows} + kMorselRows - 1) / kMorselRows;
  work.addPhase(morsels, [rows = rows_.rows, morsels, run = std::move(run)](size_t morsel) {
    const auto begin = static_cast<uint32_t>(morsel * kMorselRows);
    run(Selection::run(begin, std::min(kMorselRows, rows - begin)), morsels > 1);
  });
}

void JoinTable::planIndex(PhasedWork& work) {
  if (keyCount() == 1 && !layout_.nullsEqual[0] && KeyBitmap::suits(ranges_[0], rows_.rows)) {
    bitmap_ = std::make_shared<KeyBitmap>(ranges_[0]);
    addRowPhase(work, [this](Selection rows, bool concurrent) { bitmap_->add(*rows_.columns[0], rows, concurrent); });
    work.addPhase(1, [this](size_t) {
      const uint32_t keys = bitmap_->countKeys();
      firstByRank_.resize(keys);
      if (keys == rows_.rows) return;
      std::ranges::fill(firstByRank_, kEnd);
      next_.resize(rows_.rows);
    });
    addRowPhase(work, [this](Selection rows, bool concurrent) { insertRanked(rows, concurrent); });
  } else if (keyCount() > 0) {
    slots_.assign(std::bit_ceil((size_t{rows_.rows} * 3 / 2) + 1), kEnd);
    next_.resize(rows_.rows);
    addRowPhase(work, [this](Selection rows, bool concurrent) { insertHashed(rows, concurrent); });
  } else if (rows_.rows > 1) {
    next_.resize(rows_.rows);
    std::ranges::iota(next_, 1U);
    next_[rows_.rows - 1] = kEnd;
  }
  planFilters(work);
}

void JoinTable::planFilters(PhasedWork& work) {
  for (const auto& [target, key] : layout_.dynamicFilters) {
    const std::shared_ptr<KeyFilter> filter =
        bitmap_ ? bitmap_ : makeKeyFilter(layout_.types[key], ranges_[key], rows_.rows);
    if (filter && filter != bitmap_) {
      addRowPhase(work, [this, filter, key](Selection rows, bool concurrent) {
        filter->add(*rows_.columns[key], rows, concurrent);
      });
    }
    work.addPhase(1, [this, filter, target, key](size_t) {
      target->publish(domainOf(key), filter);
      if (target->onBuilt) target->onBuilt(layout_.types[key], target->domain(), rows_.columns[key]);
    });
  }
}

Domain JoinTable::domainOf(uint32_t key) const {
  const TypeRef type = layout_.types[key];
  if (rows_.rows == 0) return Domain::none();
  if (!Domain::supports(type) || type->isFloating()) return Domain::all();
  if (rows_.rows <= kMostListedKeys) {
    std::vector<Value> values;
    for (uint32_t row = 0; row < rows_.rows; ++row) values.push_back(valueAt(type, *rows_.columns[key], row));
    return Domain::ofValues(values).intersect(Domain::notNull());
  }
  if (ranges_[key].empty()) return Domain::notNull();
  return Domain::of({{Value::integer(ranges_[key].min), Value::integer(ranges_[key].max)}});
}

bool JoinTable::hasNullKey(std::span<const BlockPtr> keys, uint32_t row) const {
  for (size_t key = 0; key < keyCount(); ++key) {
    if (keys[key]->isNull(row) && !layout_.nullsEqual[key]) return true;
  }
  return false;
}

void JoinTable::chainNullKey(uint32_t row) {
  if (layout_.tracksNullKeys) next_[row] = firstWithNullKey_.exchange(row, std::memory_order_relaxed);
}

void JoinTable::insertRanked(Selection rows, bool concurrent) {
  const Block& keys = *rows_.columns[0];
  withIntegers(keys, [&](const auto* values) {
    if (next_.empty()) {
      rows.forEach([&](size_t, size_t row) { firstByRank_[bitmap_->rank(values[row])] = static_cast<uint32_t>(row); });
      return;
    }
    rows.forEach([&](size_t, size_t position) {
      const auto row = static_cast<uint32_t>(position);
      if (keys.isNull(row)) {
        chainNullKey(row);
        return;
      }
      uint32_t& first = firstByRank_[bitmap_->rank(values[row])];
      next_[row] =
          concurrent ? std::atomic_ref(first).exchange(row, std::memory_order_relaxed) : std::exchange(first, row);
    });
  });
}

void JoinTable::insertHashed(Selection rows, bool concurrent) {
  ChargedVector<uint64_t> hashes(rows.size() + kPrefetchDistance, 0);
  hashKeys(std::span(layout_.types).first(keyCount()), rows_.columns, rows, hashes.data());
  const bool mayHaveNulls = std::ranges::any_of(std::span(rows_.columns).first(keyCount()), &Block::mayHaveNulls);
  const auto slotOf = [&](size_t i) -> uint64_t& { return slots_[(hashes[i] >> 32) & (slots_.size() - 1)]; };
  for (uint32_t i = 0; i < rows.size(); ++i) {
    __builtin_prefetch(&slotOf(i + kPrefetchDistance), 1);
    const uint32_t row = rows[i];
    if (mayHaveNulls && hasNullKey(rows_.columns, row)) {
      chainNullKey(row);
      continue;
    }
    const auto withRow = [&](uint64_t slot) { return (slot & ~uint64_t{kEnd}) | tagOf(hashes[i]) | row; };
    const std::atomic_ref slot(slotOf(i));
    uint64_t before = slot.load(std::memory_order_relaxed);
    if (!concurrent) slot.store(withRow(before), std::memory_order_relaxed);
    while (concurrent && !slot.compare_exchange_weak(before, withRow(before), std::memory_order_relaxed)) {
    }
    next_[row] = static_cast<uint32_t>(before);
  }
}

uint32_t JoinTable::lookUp(const Page& keys, uint32_t* probeRows, uint32_t* candidates) const {
  if (rows_.rows == 0) return 0;
  if (keyCount() == 0) {
    std::iota(probeRows, probeRows + keys.rows, 0U);
    std::fill_n(candidates, keys.rows, 0);
    return keys.rows;
  }
  if (bitmap_) {
    const BlockPtr flat = flatten(keys.columns[0]);
    const uint32_t count = bitmap_->select(*flat, probeRows);
    withIntegers(*flat, [&](const auto* values) {
      for (uint32_t i = 0; i < count; ++i) candidates[i] = bitmap_->rank(values[probeRows[i]]);
    });
    std::transform(candidates, candidates + count, candidates,
                   [first = firstByRank_.data()](uint32_t rank) { return first[rank]; });
    return count;
  }
  ChargedVector<uint64_t> hashes(keys.rows + kPrefetchDistance, 0);
  hashKeys(std::span(layout_.types).first(keyCount()), keys.columns, Selection::all(keys.rows), hashes.data());
  const uint64_t* slots = slots_.data();
  const size_t last = slots_.size() - 1;
  uint32_t count = 0;
  for (uint32_t row = 0; row < keys.rows; ++row) {
    __builtin_prefetch(&slots[(hashes[row + kPrefetchDistance] >> 32) & last]);
    const uint64_t slot = slots[(hashes[row] >> 32) & last];
    probeRows[count] = row;
    candidates[count] = static_cast<uint32_t>(slot);
    count += (tagOf(hashes[row]) & ~slot) == 0 ? 1 : 0;
  }
  return count;
}

}  // namespace kaon
