#pragma once

#include <memory>
#include <vector>

#include "base/int128.h"
#include "base/memory.h"
#include "data/bits.h"
#include "data/selection.h"
#include "data/string_view.h"
#include "data/type.h"

namespace kaon {

class Block;
using BlockPtr = std::shared_ptr<const Block>;

enum class Encoding : uint8_t { kFlat, kConstant, kDictionary };

/// Where the entries of one array or map lie in the child blocks. Ranges may overlap and come in any order.
struct EntryRange {
  uint32_t offset = 0;
  uint32_t size = 0;
};

/// The physical type whose values are Ts. Bool values are bytes holding 0 or 1.
template <typename T>
consteval Physical physicalOf() {
  if (std::is_same_v<T, uint8_t> || std::is_same_v<T, bool>) return Physical::kBool;
  if (std::is_same_v<T, int32_t>) return Physical::kInt32;
  if (std::is_same_v<T, int64_t>) return Physical::kInt64;
  if (std::is_same_v<T, Int128>) return Physical::kInt128;
  if (std::is_same_v<T, float>) return Physical::kFloat;
  if (std::is_same_v<T, double>) return Physical::kDouble;
  if (std::is_same_v<T, StringView>) return Physical::kString;
  std::unreachable();
}

/// Bytes for each row in the values buffer.
size_t widthOf(Physical physical);

/// Calls `visit.operator()<T>()` with the value type of a physical type that is not nested.
template <typename Visit>
decltype(auto) dispatchScalar(Physical physical, Visit&& visit) {
  switch (physical) {
    case Physical::kBool:
      return visit.template operator()<uint8_t>();
    case Physical::kInt32:
      return visit.template operator()<int32_t>();
    case Physical::kInt64:
      return visit.template operator()<int64_t>();
    case Physical::kInt128:
      return visit.template operator()<Int128>();
    case Physical::kFloat:
      return visit.template operator()<float>();
    case Physical::kDouble:
      return visit.template operator()<double>();
    case Physical::kString:
      return visit.template operator()<StringView>();
    default:
      KAON_UNREACHABLE();
  }
}

/// One column of some rows. Immutable, and shared between threads. It does not know its SQL type.
///
/// - A constant or dictionary block refers to a flat base, which holds its nulls too. A base's address is its identity:
///   results computed for a base may be cached while it is held.
/// - A null position still holds a harmless value (any number, a readable string, a valid range), so that loops need
///   not look at nulls.
/// - A decimal of more than 18 digits may be *narrow*: Int64, where its type says Int128. See canonical().
/// - Children of arrays, maps and rows are flat and never narrow. A row's children are as long as the row block.
class Block {
  struct Private {};

 public:
  /// `validity` has a set bit for each row that is not null, or is absent if none is.
  static BlockPtr flat(Physical physical, uint32_t size, BufferPtr values, BufferPtr validity = nullptr,
                       Owner owner = nullptr);
  /// `ranges` holds an EntryRange for each array or map, and is absent for rows.
  static BlockPtr nested(Physical physical, uint32_t size, BufferPtr ranges, BufferPtr validity,
                         std::vector<BlockPtr> children);
  /// The first row of `value`, repeated.
  static BlockPtr constant(const BlockPtr& value, uint32_t size);
  /// The rows of `base`, of any encoding, at `size` uint32_t indices.
  static BlockPtr dictionary(const BlockPtr& base, BufferPtr indices, uint32_t size);

  explicit Block(Private /*unused*/) {}

  uint32_t size() const { return size_; }
  Physical physical() const { return physical_; }
  Encoding encoding() const { return encoding_; }
  bool isFlat() const { return encoding_ == Encoding::kFlat; }
  bool isConstant() const { return encoding_ == Encoding::kConstant; }
  bool isDictionary() const { return encoding_ == Encoding::kDictionary; }

  // For any encoding.
  bool mayHaveNulls() const { return storage().validity_ != nullptr; }
  bool isNull(size_t row) const { return mayHaveNulls() && !bits::test(storage().validity(), storageRow(row)); }
  /// The flat block that holds the values, and a row's position in it.
  const Block& storage() const { return base_ ? *base_ : *this; }
  uint32_t storageRow(size_t row) const {
    return isFlat() ? static_cast<uint32_t>(row) : isConstant() ? 0 : indices()[row];
  }
  template <typename T>
  const T& at(size_t row) const {
    return storage().values<T>()[storageRow(row)];
  }

  // For flat blocks.
  template <typename T>
  const T* values() const {
    KAON_CHECK(isFlat() && physical_ == physicalOf<T>());
    return values_->as<T>();
  }
  const uint64_t* validity() const { return validity_ ? validity_->as<uint64_t>() : nullptr; }
  const EntryRange* ranges() const { return values_->as<EntryRange>(); }
  const std::vector<BlockPtr>& children() const { return children_; }
  const BlockPtr& child(size_t index) const { return children_[index]; }
  const BufferPtr& valuesBuffer() const { return values_; }
  const BufferPtr& validityBuffer() const { return validity_; }
  const Owner& owner() const { return owner_; }
  /// The same values with other nulls.
  BlockPtr withValidity(BufferPtr validity) const;
  /// The first `size` rows, of any encoding, without a copy.
  BlockPtr prefix(uint32_t size) const;

  // For constant and dictionary blocks.
  const BlockPtr& base() const { return base_; }
  const uint32_t* indices() const { return values_->as<uint32_t>(); }

 private:
  Encoding encoding_ = Encoding::kFlat;
  Physical physical_ = Physical::kBool;
  uint32_t size_ = 0;
  BufferPtr values_;
  BufferPtr validity_;
  BlockPtr base_;
  Owner owner_;
  std::vector<BlockPtr> children_;
};

/// Blocks of equal size. A page may have rows and no columns.
struct Page {
  uint32_t rows = 0;
  std::vector<BlockPtr> columns;
};

}  // namespace kaon
