#pragma once

#include "data/block.h"
#include "data/value.h"

namespace kaon {

/// Grows a flat block of its type's width. Strings are copied, so the result keeps no other block alive.
class BlockBuilder {
 public:
  explicit BlockBuilder(TypeRef type);

  TypeRef type() const { return type_; }
  uint32_t size() const { return size_; }
  void reserve(size_t rows) { values_.reserve(rows * width_); }

  /// T is the value type of the physical type; not for strings.
  template <typename T>
  void append(T value) {
    KAON_CHECK(type_->physical == physicalOf<T>());
    std::memcpy(extend(1), &value, sizeof(T));
  }
  void appendString(std::string_view text);
  void appendNull();
  void appendValue(const Value& value);
  /// `block` has this type, in any encoding and width.
  void appendRows(const Block& block, Selection rows);
  void appendRow(const Block& block, uint32_t row) { appendRows(block, Selection::run(row, 1)); }
  void appendAll(const Block& block) { appendRows(block, Selection::all(block.size())); }

  /// For an array, map or row: append to the children, then close the entry.
  BlockBuilder& child(size_t index) { return children_[index]; }
  void closeEntry();
  /// Drops what the children have received since the last entry was closed.
  void abandonEntry();

  /// The rows so far, valid until the builder changes.
  BlockPtr peek();
  /// Leaves the builder empty.
  BlockPtr build();

 private:
  char* extend(size_t rows) {
    if (rows > kMaxRows - size_) failTooManyRows();
    size_ += static_cast<uint32_t>(rows);
    return values_.extend(rows * width_);
  }
  [[noreturn]] static void failTooManyRows();
  void markNull(uint32_t row);
  void truncate(uint32_t size);
  void appendFlatRows(const Block& block, Selection rows);
  void appendEntries(const Block& block, Selection rows);

  static constexpr uint32_t kMaxRows = UINT32_MAX - 1;

  TypeRef type_;
  size_t width_;
  uint32_t size_ = 0;
  /// The size of an array's or map's children when its last entry was closed.
  uint32_t entriesEnd_ = 0;
  ChargedVector<char> values_;
  /// Empty until the first null. It may be shorter than the rows; those past it are valid.
  ChargedVector<uint64_t> validity_;
  std::shared_ptr<StringArena> arena_;
  std::vector<BlockBuilder> children_;
};

}  // namespace kaon
