#include "exec/join/match_finder.h"

#include "data/block_ops.h"
#include "data/compare.h"
#include "data/mask.h"

namespace kaon {

void RowPairs::keep(const uint8_t* mask) {
  const uint32_t count = selectByMask(mask, Selection::of(probe), probe.data());
  isWholePage &= count == size();
  selectByMask(mask, Selection::of(build), build.data());
  probe.resize(count);
  build.resize(count);
}

void RowPairs::keep(Selection indexes) {
  if (indexes.size() == size()) return;
  isWholePage = false;
  for (ChargedVector<uint32_t>* side : {&probe, &build}) {
    indexes.forEach([rows = side->data()](size_t i, size_t index) { rows[i] = rows[index]; });
    side->resize(indexes.size());
  }
}

Page gatherPairs(const Page& probe, const Page& build, const RowPairs& pairs, std::span<const JoinChannel> channels) {
  Page page{.rows = pairs.size()};
  page.columns.reserve(channels.size());
  BufferPtr buildRows;
  for (const auto& [fromBuild, channel] : channels) {
    const BlockPtr& column = (fromBuild ? build : probe).columns[channel];
    if (!fromBuild) {
      page.columns.push_back(pairs.isWholePage ? column : gather(column, Selection::of(pairs.probe)));
    } else if (column->physical() < Physical::kString) {
      page.columns.push_back(gather(column, Selection::of(pairs.build)));
    } else {
      // As a dictionary, a wide value is fetched only if it is used, and work on it is shared between its rows.
      if (!buildRows) {
        buildRows = allocate<uint32_t>(page.rows);
        std::ranges::copy(pairs.build, buildRows->as<uint32_t>());
      }
      page.columns.push_back(Block::dictionary(column, buildRows, page.rows));
    }
  }
  return page;
}

void MatchFinder::start(Page keys) {
  keys_ = std::move(keys);
  walk_ = Walk::kKeys;
  open_.probe.resize(keys_.rows);
  open_.build.resize(keys_.rows);
  const uint32_t count = table_.lookUp(keys_, open_.probe.data(), open_.build.data());
  open_.probe.resize(count);
  open_.build.resize(count);
  open_.isWholePage = count == keys_.rows;
}

void MatchFinder::startOverNullKeys(Selection probeRows) {
  startFrom(Walk::kNullKeys, probeRows, table_.firstWithNullKey());
}

void MatchFinder::startOverAllRows(Selection probeRows) {
  startFrom(Walk::kAllRows, probeRows, table_.rows().rows == 0 ? JoinTable::kEnd : 0);
}

void MatchFinder::startFrom(Walk walk, Selection probeRows, uint32_t first) {
  walk_ = walk;
  open_ = {};
  if (first == JoinTable::kEnd) return;
  probeRows.forEach([&](size_t, size_t row) { open_.probe.push(static_cast<uint32_t>(row)); });
  open_.build.assign(probeRows.size(), first);
}

RowPairs& MatchFinder::next() {
  pairs_.probe.clear();
  pairs_.build.clear();
  // One link of every chain at a time, so that the cache misses of different chains overlap.
  while (!isDone() && (pairs_.size() == 0 || pairs_.size() + open_.size() <= batchRows_)) {
    pairs_.isWholePage = pairs_.size() == 0 && open_.isWholePage;
    std::ranges::copy(open_.probe, pairs_.probe.extend(open_.size()));
    std::ranges::copy(open_.build, pairs_.build.extend(open_.size()));
    advance();
  }
  if (walk_ == Walk::kKeys && !table_.isExact()) compareKeys();
  return pairs_;
}

void MatchFinder::advance() {
  const uint32_t* chains = table_.chains();
  uint32_t* probe = open_.probe.data();
  uint32_t* build = open_.build.data();
  uint32_t count = 0;
  const auto follow = [&](auto nextOf, uint32_t end) {
    for (uint32_t i = 0, size = open_.size(); i < size; ++i) {
      const uint32_t next = nextOf(build[i]);
      probe[count] = probe[i];
      build[count] = next;
      count += next != end ? 1 : 0;
    }
  };
  if (walk_ == Walk::kAllRows) {
    follow([](uint32_t row) { return row + 1; }, table_.rows().rows);
  } else if (chains != nullptr) {
    follow([chains](uint32_t row) { return chains[row]; }, JoinTable::kEnd);
  }
  open_.isWholePage &= count == open_.size();
  open_.probe.resize(count);
  open_.build.resize(count);
}

void MatchFinder::compareKeys() {
  // Build rows with a null key are in no chain, so a null probe key is identical to no candidate either.
  mask_.assign(pairs_.size(), 1);
  for (size_t key = 0; key < table_.keyCount(); ++key) {
    markIdentical(table_.layout().types[key], *keys_.columns[key], pairs_.probe.data(), *table_.rows().columns[key],
                  pairs_.build.data(), pairs_.size(), mask_.data());
  }
  pairs_.keep(mask_.data());
}

void MatchFinder::dropProbeRows(const uint8_t* flags, uint8_t level) {
  mask_.resize(open_.size());
  std::ranges::transform(open_.probe, mask_.begin(), [=](uint32_t row) { return flags[row] < level; });
  open_.keep(mask_.data());
}

void MatchFinder::dropChainsFrom(uint8_t* buildFlags) {  // NOLINT(readability-non-const-parameter): for atomic_ref.
  mask_.resize(open_.size());
  std::ranges::transform(open_.build, mask_.begin(), [=](uint32_t row) {
    return std::atomic_ref(buildFlags[row]).load(std::memory_order_relaxed) == 0;
  });
  open_.keep(mask_.data());
}

}  // namespace kaon
