#include "data/compare.h"

#include <cmath>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace kaon {
namespace {

constexpr uint64_t kNullHash = 0x5bd1e9955bd1e995ULL;

template <typename T>
int threeWay(const T& left, const T& right) {
  if constexpr (std::is_floating_point_v<T>) {
    if (std::isnan(left) || std::isnan(right)) return int{std::isnan(left)} - int{std::isnan(right)};
  }
  const auto order = left <=> right;
  return order < 0 ? -1 : int{order > 0};
}

template <typename T>
bool sameValue(const T& left, const T& right) {
  if constexpr (std::is_floating_point_v<T>) return left == right || (std::isnan(left) && std::isnan(right));
  return left == right;
}

/// A value of a type that is Int128, without its zone.
Int128 wideKey(TypeRef type, const Block& block, uint32_t row) {
  if (block.physical() == Physical::kInt64) return block.at<int64_t>(row);
  return block.at<Int128>(row) >> (type->isZoned() ? kZoneBits : 0);
}

int compareScalars(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow) {
  if (type->physical == Physical::kInt128)
    return threeWay(wideKey(type, left, leftRow), wideKey(type, right, rightRow));
  if (type->is(TypeKind::kChar)) {
    return comparePadded(left.at<StringView>(leftRow).view(), right.at<StringView>(rightRow).view());
  }
  return dispatchScalar(type->physical,
                        [&]<typename T> { return threeWay(left.at<T>(leftRow), right.at<T>(rightRow)); });
}

/// Where a nested value's parts lie in its children.
EntryRange entriesOf(const Block& block, uint32_t row) {
  const uint32_t position = block.storageRow(row);
  return block.physical() == Physical::kRow ? EntryRange{position, 1} : block.storage().ranges()[position];
}

/// The three-valued AND of `partsEqual` over the corresponding parts of two nested values.
template <typename PartsEqual>
std::optional<bool> allParts(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow,
                             PartsEqual partsEqual) {
  const EntryRange leftRange = entriesOf(left, leftRow);
  const EntryRange rightRange = entriesOf(right, rightRow);
  if (leftRange.size != rightRange.size) return false;
  const auto& leftParts = left.storage().children();
  const auto& rightParts = right.storage().children();
  const bool isMap = type->is(TypeKind::kMap);
  bool open = false;
  for (uint32_t i = 0; i < leftRange.size; ++i) {
    uint32_t j = i;
    // Maps often list their keys in the same order, so the search starts at the same place.
    while (isMap &&
           !identical(type->children[0], *leftParts[0], leftRange.offset + i, *rightParts[0], rightRange.offset + j)) {
      j = (j + 1) % rightRange.size;
      if (j == i) return false;
    }
    for (size_t c = isMap ? 1 : 0; c < leftParts.size(); ++c) {
      const std::optional<bool> same =
          partsEqual(type->children[c], *leftParts[c], leftRange.offset + i, *rightParts[c], rightRange.offset + j);
      if (same == false) return false;
      open |= !same.has_value();
    }
  }
  return open ? std::nullopt : std::optional(true);
}

template <typename T>
uint64_t hashValue(const T& value) {
  if constexpr (std::is_same_v<T, StringView>) {
    if (value.isInline()) return hashInteger(value.head() ^ hashInteger(value.tail()));
    return XXH3_64bits(value.data(), value.size());
  } else if constexpr (std::is_floating_point_v<T>) {
    return hashInteger(std::isnan(value) ? 1 : std::bit_cast<uint64_t>(double{value} + 0.0));
  } else if constexpr (std::is_same_v<T, Int128>) {
    // Equal to the hash of the same value in a narrow block.
    const auto low = static_cast<uint64_t>(value);
    return hashInteger(fitsInt64(value) ? low : low ^ hashInteger(static_cast<uint64_t>(value >> 64)));
  } else {
    return hashInteger(static_cast<uint64_t>(int64_t{value}));
  }
}

bool isPlain(TypeRef type) { return !type->isNested() && !type->isZoned(); }

template <typename HashOf>
void storeHashes(Selection rows, bool combine, uint64_t* __restrict hashes, HashOf hashOf) {
  if (combine) {
    rows.forEach([&](size_t i, size_t row) { hashes[i] = combineHashes(hashes[i], hashOf(row)); });
  } else {
    rows.forEach([&](size_t i, size_t row) { hashes[i] = hashOf(row); });
  }
}

/// `rows` as positions in the block's storage.
const uint32_t* storageRows(const Block& block, const uint32_t* rows, uint32_t count,
                            ChargedVector<uint32_t>& scratch) {
  if (block.isFlat()) return rows;
  scratch.resize(count);
  for (uint32_t i = 0; i < count; ++i) scratch[i] = block.storageRow(rows[i]);
  return scratch.data();
}

}  // namespace

int comparePadded(std::string_view left, std::string_view right) {
  const size_t common = std::min(left.size(), right.size());
  if (const int order = left.substr(0, common).compare(right.substr(0, common)); order != 0) return order;
  const int sign = left.size() > common ? 1 : -1;
  for (const unsigned char c : (sign > 0 ? left : right).substr(common)) {
    if (c != ' ') return c > ' ' ? sign : -sign;
  }
  return 0;
}

bool identical(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow) {
  if (left.isNull(leftRow) || right.isNull(rightRow)) return left.isNull(leftRow) == right.isNull(rightRow);
  if (type->isNested()) return allParts(type, left, leftRow, right, rightRow, identical) == true;
  return compareScalars(type, left, leftRow, right, rightRow) == 0;
}

std::optional<bool> equal(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow) {
  if (left.isNull(leftRow) || right.isNull(rightRow)) return std::nullopt;
  if (type->isNested()) return allParts(type, left, leftRow, right, rightRow, equal);
  if (type->physical == Physical::kFloat) return left.at<float>(leftRow) == right.at<float>(rightRow);
  if (type->physical == Physical::kDouble) return left.at<double>(leftRow) == right.at<double>(rightRow);
  return compareScalars(type, left, leftRow, right, rightRow) == 0;
}

int compareRows(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow) {
  if (left.isNull(leftRow) || right.isNull(rightRow)) return int{left.isNull(leftRow)} - int{right.isNull(rightRow)};
  if (!type->isNested()) return compareScalars(type, left, leftRow, right, rightRow);
  const EntryRange leftRange = entriesOf(left, leftRow);
  const EntryRange rightRange = entriesOf(right, rightRow);
  for (uint32_t i = 0; i < std::min(leftRange.size, rightRange.size); ++i) {
    for (size_t c = 0; c < type->children.size(); ++c) {
      const int order = compareRows(type->children[c], *left.storage().child(c), leftRange.offset + i,
                                    *right.storage().child(c), rightRange.offset + i);
      if (order != 0) return order;
    }
  }
  return threeWay(leftRange.size, rightRange.size);
}

uint64_t hashRow(TypeRef type, const Block& block, uint32_t row) {
  if (block.isNull(row)) return kNullHash;
  if (type->isZoned()) return hashValue(wideKey(type, block, row));
  if (!type->isNested())
    return dispatchScalar(block.physical(), [&]<typename T> { return hashValue(block.at<T>(row)); });
  const EntryRange range = entriesOf(block, row);
  uint64_t hash = range.size;
  for (uint32_t i = range.offset; i < range.offset + range.size; ++i) {
    uint64_t entry = 0;
    for (size_t c = 0; c < type->children.size(); ++c) {
      entry = combineHashes(entry, hashRow(type->children[c], *block.storage().child(c), i));
    }
    hash = type->is(TypeKind::kMap) ? hash + hashInteger(entry) : combineHashes(hash, entry);
  }
  return hashInteger(hash);
}

void hashRows(TypeRef type, const Block& block, Selection rows, bool combine, uint64_t* hashes) {
  if (!isPlain(type) || block.isConstant()) {
    storeHashes(rows, combine, hashes, [&](size_t row) { return hashRow(type, block, static_cast<uint32_t>(row)); });
    return;
  }
  const Block& storage = block.storage();
  ChargedVector<uint32_t> scratch;
  if (block.isDictionary()) {
    rows = Selection::of(
        rows.isRun() ? block.indices() + rows[0] : storageRows(block, rows.positions(), rows.size(), scratch),
        rows.size());
    if (storage.size() < rows.size() / 2) {
      ChargedVector<uint64_t> entries(storage.size());
      hashRows(type, storage, Selection::all(storage.size()), false, entries.data());
      storeHashes(rows, combine, hashes, [known = entries.data()](size_t row) { return known[row]; });
      return;
    }
  }
  dispatchScalar(block.physical(), [&]<typename T> {
    const T* values = storage.values<T>();
    const uint64_t* validity = storage.validity();
    storeHashes(rows, combine, hashes, [=](size_t row) {
      return validity == nullptr || bits::test(validity, row) ? hashValue(values[row]) : kNullHash;
    });
  });
}

void markIdentical(TypeRef type, const Block& left, const uint32_t* leftRows, const Block& right,
                   const uint32_t* rightRows, uint32_t count, uint8_t* __restrict same) {
  if (!isPlain(type) || left.physical() != right.physical()) {
    for (uint32_t i = 0; i < count; ++i) same[i] &= uint8_t{identical(type, left, leftRows[i], right, rightRows[i])};
    return;
  }
  std::array<ChargedVector<uint32_t>, 2> scratch;
  leftRows = storageRows(left, leftRows, count, scratch[0]);
  rightRows = storageRows(right, rightRows, count, scratch[1]);
  const Block& leftStorage = left.storage();
  const Block& rightStorage = right.storage();
  const bool hasNulls = left.mayHaveNulls() || right.mayHaveNulls();
  dispatchScalar(left.physical(), [&]<typename T> {
    const T* leftValues = leftStorage.values<T>();
    const T* rightValues = rightStorage.values<T>();
    for (uint32_t i = 0; i < count; ++i) {
      bool match = sameValue(leftValues[leftRows[i]], rightValues[rightRows[i]]);
      if (hasNulls) {
        const bool leftNull = leftStorage.isNull(leftRows[i]);
        match = leftNull == rightStorage.isNull(rightRows[i]) && (leftNull || match);
      }
      same[i] &= uint8_t{match};
    }
  });
}

}  // namespace kaon
