#include "exec/sort/row_order.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include "data/block_ops.h"
#include "data/compare.h"
#include "plan/columns.h"

namespace kaon {
namespace {

constexpr int kPrefixBits = 128;

/// The bits that hold all of a value, or more than a prefix has.
int bitsOf(TypeRef type) {
  if (type->physical == Physical::kBool) return 1;
  return type->physical < Physical::kString ? static_cast<int>(widthOf(type->physical)) * 8 : kPrefixBits;
}

/// An unsigned number that orders as the value does, in the highest bits.
template <typename T>
UInt128 orderedBits(const T& value, TypeRef type) {
  constexpr UInt128 kSign = UInt128{1} << (kPrefixBits - 1);
  if constexpr (std::is_same_v<T, StringView>) {
    std::array<char, sizeof(UInt128)> bytes{};
    if (type->is(TypeKind::kChar)) bytes.fill(' ');
    std::memcpy(bytes.data(), value.data(), std::min<size_t>(value.size(), bytes.size()));
    return std::byteswap(std::bit_cast<UInt128>(bytes));
  } else if constexpr (std::is_floating_point_v<T>) {
    using Bits = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
    if (std::isnan(value)) return ~UInt128{0};
    const UInt128 bits = UInt128{std::bit_cast<Bits>(value + T{0})} << (kPrefixBits - (sizeof(T) * 8));
    return (bits & kSign) != 0 ? ~bits : bits | kSign;
  } else if constexpr (std::is_same_v<T, uint8_t>) {
    return value != 0 ? kSign : 0;
  } else if constexpr (std::is_same_v<T, Int128>) {
    return static_cast<UInt128>(type->isZoned() ? value >> kZoneBits : value) ^ kSign;
  } else {
    return (static_cast<UInt128>(value) << (kPrefixBits - (sizeof(T) * 8))) ^ kSign;
  }
}

/// Wide numbers are mostly small, so a prefix too short for them holds their low bits and saturates.
UInt128 saturated(UInt128 ordered, int bits) {
  const UInt128 middle = UInt128{1} << (kPrefixBits - 1);
  const UInt128 half = UInt128{1} << (bits - 1);
  return (std::clamp(ordered, middle - half, middle + half - 1) - (middle - half)) << (kPrefixBits - bits);
}

}  // namespace

RowOrder::RowOrder(std::span<const SortKey> ordering, std::span<const Column> layout) {
  int room = kPrefixBits;
  for (const auto& [column, descending, nullsFirst] : ordering) {
    Key& key = keys_.emplace_back(channelOf(layout, column), column.type, descending, nullsFirst);
    if (column.type->isNested()) room = 0;
    if (room < 2) continue;
    key.bits = std::min(bitsOf(column.type), room - 1);
    room -= key.bits + 1;
    key.shift = room;
    if (key.bits == bitsOf(column.type)) firstInexact_ = keys_.size();
  }
}

void RowOrder::computePrefixes(const Page& page, UInt128* prefixes) const {
  std::fill_n(prefixes, page.rows, 0);
  for (const Key& key : keys_) {
    if (key.bits == 0) return;
    const BlockPtr block = canonical(page.columns[key.channel], key.type);
    const UInt128 nullBit = UInt128{1} << (key.shift + key.bits);
    const UInt128 ofNull = key.nullsFirst ? 0 : nullBit;
    const UInt128 reversal = key.descending ? ~UInt128{0} : 0;
    dispatchScalar(block->physical(), [&]<typename T> {
      const T* values = block->values<T>();
      for (uint32_t row = 0; row < page.rows; ++row) {
        UInt128 ordered = orderedBits(values[row], key.type);
        if constexpr (std::is_same_v<T, Int128>) ordered = saturated(ordered, key.bits);
        const UInt128 ofValue = (((ordered ^ reversal) >> (kPrefixBits - key.bits)) << key.shift) | (ofNull ^ nullBit);
        prefixes[row] |= block->isNull(row) ? ofNull : ofValue;
      }
    });
  }
}

int RowOrder::breakTie(const Page& left, uint32_t leftRow, const Page& right, uint32_t rightRow) const {
  for (const Key& key : std::span(keys_).subspan(firstInexact_)) {
    const Block& leftBlock = *left.columns[key.channel];
    const Block& rightBlock = *right.columns[key.channel];
    if (const int order = compareRows(key.type, leftBlock, leftRow, rightBlock, rightRow); order != 0) {
      const bool reversed = leftBlock.isNull(leftRow) || rightBlock.isNull(rightRow) ? key.nullsFirst : key.descending;
      return (order < 0) != reversed ? -1 : 1;
    }
  }
  return 0;
}

ChargedVector<uint32_t> RowOrder::sort(const Page& page, size_t limit) const {
  ChargedVector<UInt128> prefixes(page.rows);
  computePrefixes(page, prefixes.data());
  struct Entry {
    uint64_t high;
    uint64_t low;
    uint32_t row;
  };
  ChargedVector<Entry> entries(page.rows);
  for (uint32_t row = 0; row < page.rows; ++row) {
    entries[row] = {static_cast<uint64_t>(prefixes[row] >> 64), static_cast<uint64_t>(prefixes[row]), row};
  }
  const auto before = [&](const Entry& left, const Entry& right) {
    if (left.high != right.high) [[likely]]
      return left.high < right.high;
    if (left.low != right.low) return left.low < right.low;
    const int order = firstInexact_ == keys_.size() ? 0 : breakTie(page, left.row, page, right.row);
    return order != 0 ? order < 0 : left.row < right.row;
  };
  if (limit < entries.size()) {
    std::nth_element(entries.begin(), entries.begin() + limit, entries.end(), before);
    entries.resize(limit);
  }
  boost::sort::pdqsort_branchless(entries.begin(), entries.end(), before);
  ChargedVector<uint32_t> rows(entries.size());
  std::ranges::transform(entries, rows.begin(), &Entry::row);
  return rows;
}

}  // namespace kaon
