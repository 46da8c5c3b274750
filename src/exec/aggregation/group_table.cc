#include "exec/aggregation/group_table.h"

#include "data/compare.h"
#include "exec/partitioner.h"

namespace kaon {
namespace {

constexpr uint64_t kTagMask = ~uint64_t{UINT32_MAX};
constexpr uint32_t kPrefetchDistance = 16;
constexpr size_t kMostGroups = size_t{1} << 31;

void insertFree(ChargedVector<uint64_t>& slots, int bits, uint64_t entry) {
  size_t slot = entry >> (64 - bits);
  while (slots[slot] != 0) slot = (slot + 1) & (slots.size() - 1);
  slots[slot] = entry;
}

}  // namespace

GroupTable::GroupTable(std::vector<TypeRef> types) : types_(std::move(types)) {
  for (const TypeRef type : types_) keys_.emplace_back(type);
}

Page GroupTable::keys() {
  Page page{.rows = size_};
  for (BlockBuilder& key : keys_) page.columns.push_back(key.peek());
  return page;
}

void GroupTable::assign(std::span<const BlockPtr> keys, uint32_t rows, uint32_t* groups) {
  if (assignByIndex(keys, rows, groups)) return;
  indexFilledAt_.reset();
  assignByHash(keys, Selection::all(rows), groups);
}

bool GroupTable::assignByIndex(std::span<const BlockPtr> keys, uint32_t rows, uint32_t* groups) {
  entryIndexes_.resize(rows);
  const uint32_t* indexes = entryIndexes_.data();
  uint32_t* entries = index_.locate(keys, rows, entryIndexes_.data());
  if (entries == nullptr) return false;
  if (!index_.isOneToOne()) {
    indexFilledAt_.reset();
  } else if (const uint64_t cleared = index_.timesCleared(); indexFilledAt_ != cleared && indexFilledAt_) {
    // The index's ranges only grow, so they cover the groups that it had.
    ChargedVector<uint32_t> known(size_);
    KAON_CHECK(index_.locate(this->keys().columns, size_, known.data()) == entries && index_.timesCleared() == cleared);
    for (uint32_t group = 0; group < size_; ++group) entries[known[group]] = group;
    indexFilledAt_ = cleared;
  }

  uint32_t highest = 0;
  for (size_t row = 0; row < rows; ++row) {
    groups[row] = entries[indexes[row]];
    highest = std::max(highest, groups[row]);
  }
  if (highest != KeyIndex::kUnknown) return true;

  // Only the first row of each unknown entry is looked up.
  missingRows_.resize(rows);
  uint32_t missing = 0;
  for (uint32_t row = 0; row < rows; ++row) {
    uint32_t& entry = entries[indexes[row]];
    const bool isNew = entry == KeyIndex::kUnknown;
    missingRows_[missing] = row;
    entry = isNew ? size_ + missing : entry;
    missing += isNew ? 1 : 0;
  }
  missingRows_.resize(missing);
  if (indexFilledAt_) {
    newRows_.swap(missingRows_);
    size_ += missing;
    appendKeys(keys);
  } else {
    assignByHash(keys, Selection::of(missingRows_), groups);
    for (const uint32_t row : missingRows_) entries[indexes[row]] = groups[row];
  }
  for (size_t row = 0; row < rows; ++row) groups[row] = entries[indexes[row]];
  return true;
}

void GroupTable::reserve(size_t groups) {
  if (groups * 2 <= slots_.size()) return;
  if (groups > kMostGroups)
    throwError(ErrorCode::kGenericInsufficientResources, "An aggregation exceeds 2 billion groups on one thread");
  slotBits_ = std::bit_width((groups * 2) - 1);
  ChargedVector<uint64_t> slots(size_t{1} << slotBits_, 0);
  for (const uint64_t entry : slots_) {
    if (entry != 0) insertFree(slots, slotBits_, entry);
  }
  slots_ = std::move(slots);
}

void GroupTable::hashRemainingGroups() {
  if (hashedGroups_ == size_) return;
  hashes_.resize(size_ - hashedGroups_);
  hashKeys(types_, keys().columns, Selection::run(hashedGroups_, size_ - hashedGroups_), hashes_.data());
  for (const uint64_t hash : hashes_) insertFree(slots_, slotBits_, (hash & kTagMask) | ++hashedGroups_);
}

void GroupTable::assignByHash(std::span<const BlockPtr> keys, Selection rows, uint32_t* groups) {
  reserve(size_t{size_} + rows.size());
  hashRemainingGroups();
  hashes_.resize(rows.size() + kPrefetchDistance);
  std::fill_n(hashes_.begin() + rows.size(), kPrefetchDistance, 0);
  hashKeys(types_, keys, rows, hashes_.data());
  probe(keys, rows, groups);
  hashedGroups_ = size_;
}

void GroupTable::probe(std::span<const BlockPtr> keys, Selection rows, uint32_t* groups) {
  // Rows whose slot has their tag. Their keys are compared afterwards, a column at a time.
  struct Candidates {
    ChargedVector<uint32_t> rows;
    ChargedVector<uint32_t> groups;
    ChargedVector<uint32_t> slots;
  } found{ChargedVector<uint32_t>(rows.size()), ChargedVector<uint32_t>(rows.size()),
          ChargedVector<uint32_t>(rows.size())};
  newRows_.resize(rows.size());
  uint64_t* slots = slots_.data();
  const size_t last = slots_.size() - 1;
  const int shift = 64 - slotBits_;
  uint32_t candidates = 0;
  uint32_t added = 0;
  const auto search = [&](uint32_t row, uint64_t tag, size_t slot) {
    while (slots[slot] != 0 && (slots[slot] & kTagMask) != tag) slot = (slot + 1) & last;
    const bool isNew = slots[slot] == 0;
    const uint64_t entry = isNew ? tag | (size_ + added + 1) : slots[slot];
    slots[slot] = entry;
    groups[row] = static_cast<uint32_t>(entry) - 1;
    newRows_[added] = row;
    found.rows[candidates] = row;
    found.groups[candidates] = static_cast<uint32_t>(entry) - 1;
    found.slots[candidates] = static_cast<uint32_t>(slot);
    added += isNew ? 1 : 0;
    candidates += isNew ? 0 : 1;
  };
  rows.forEach([&, hashes = hashes_.data()](size_t i, size_t row) {
    __builtin_prefetch(&slots[hashes[i + kPrefetchDistance] >> shift]);
    search(static_cast<uint32_t>(row), hashes[i] & kTagMask, hashes[i] >> shift);
  });

  ChargedVector<uint8_t> same;
  while (added + candidates > 0) {
    newRows_.resize(added);
    size_ += std::exchange(added, 0);
    appendKeys(keys);
    newRows_.resize(rows.size());
    const uint32_t compared = std::exchange(candidates, 0);
    same.assign(compared, 1);
    for (size_t key = 0; key < keys.size() && compared > 0; ++key) {
      markIdentical(types_[key], *keys[key], found.rows.data(), *keys_[key].peek(), found.groups.data(), compared,
                    same.data());
    }
    if (std::memchr(same.data(), 0, compared) == nullptr) return;
    for (uint32_t i = 0; i < compared; ++i) {
      if (same[i] == 0) search(found.rows[i], slots[found.slots[i]] & kTagMask, (found.slots[i] + 1) & last);
    }
  }
}

void GroupTable::appendKeys(std::span<const BlockPtr> keys) {
  for (size_t key = 0; key < keys.size(); ++key) keys_[key].appendRows(*keys[key], Selection::of(newRows_));
}

}  // namespace kaon
