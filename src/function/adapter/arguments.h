#pragma once

#include "function/adapter/row_batch.h"

/// The parameter types of functions written for one row, and how each is read from a batch.
namespace kaon {

/// A value of any type, for data/compare.h and BlockBuilder::appendRow(). A decimal may be narrow.
struct AnyValue {
  const Block* block;
  uint32_t row;
};

/// An array or a map: rows `offset` to `end()` of the block's children.
struct Entries {
  const Block* block;
  uint32_t offset;
  uint32_t size;

  uint32_t end() const { return offset + size; }
  Selection rows() const { return Selection::run(offset, size); }
  const Block& elements() const { return *block->child(0); }
  const Block& keys() const { return *block->child(0); }
  const Block& values() const { return *block->child(1); }
};

/// A string argument turned into a T, such as a compiled pattern, anew only when its text changes. T's constructor
/// takes a string_view, and throws to fail the row.
template <typename T>
struct Prepared {
  T& value;

  T& operator*() const { return value; }
  T* operator->() const { return &value; }
};

/// Numbers. A wider parameter also takes narrower values: int64_t any integer, double a real, Int128 any decimal.
template <typename T>
class Argument {
 public:
  Argument(RowBatch& batch, size_t index) : values_(static_cast<const T*>(batch.values(index, physicalOf<T>()))) {}
  const T& operator[](size_t row) const { return values_[row]; }

 private:
  const T* values_;
};

template <>
class Argument<bool> : Argument<uint8_t> {
 public:
  Argument(RowBatch& batch, size_t index) : Argument<uint8_t>(batch, index) {}
  bool operator[](size_t row) const { return Argument<uint8_t>::operator[](row) != 0; }
};

/// Buffer::kPadding bytes past the end of the text may be read.
template <>
class Argument<std::string_view> : Argument<StringView> {
 public:
  Argument(RowBatch& batch, size_t index) : Argument<StringView>(batch, index) {}
  std::string_view operator[](size_t row) const { return Argument<StringView>::operator[](row).view(); }
};

template <>
class Argument<Timestamp> {
 public:
  Argument(RowBatch& batch, size_t index) : values_(batch.timestamps(index)) {}
  Timestamp operator[](size_t row) const { return values_[row]; }

 private:
  const Timestamp* values_;
};

template <>
class Argument<AnyValue> {
 public:
  Argument(RowBatch& batch, size_t index) : block_(&batch.argument(index)) {}
  AnyValue operator[](size_t row) const { return {block_, static_cast<uint32_t>(row)}; }

 private:
  const Block* block_;
};

template <>
class Argument<Entries> {
 public:
  Argument(RowBatch& batch, size_t index) : block_(&batch.argument(index)), ranges_(block_->ranges()) {}
  Entries operator[](size_t row) const { return {block_, ranges_[row].offset, ranges_[row].size}; }

 private:
  const Block* block_;
  const EntryRange* ranges_;
};

/// The function is called for nulls of this argument too.
template <typename T>
class Argument<std::optional<T>> {
 public:
  Argument(RowBatch& batch, size_t index) : values_(batch, index), validity_(batch.argument(index).validity()) {}
  std::optional<T> operator[](size_t row) const {
    if (validity_ != nullptr && !bits::test(validity_, row)) return std::nullopt;
    return values_[row];
  }

 private:
  Argument<T> values_;
  const uint64_t* validity_;
};

template <typename T>
class Argument<Prepared<T>> {
 public:
  Argument(RowBatch& batch, size_t index) : texts_(batch, index), constant_(batch.isConstant(index)) {
    std::shared_ptr<void>& memo = batch.memo(index);
    if (!memo) memo = std::make_shared<Memo>();
    memo_ = static_cast<Memo*>(memo.get());
  }
  Prepared<T> operator[](size_t row) const {
    if (!memo_->value || (!constant_ && memo_->text != texts_[row])) [[unlikely]] {
      memo_->value.reset();
      memo_->text = texts_[row];
      memo_->value.emplace(std::string_view(memo_->text));
    }
    return {*memo_->value};
  }

 private:
  struct Memo {
    std::string text;
    std::optional<T> value;
  };

  Argument<std::string_view> texts_;
  bool constant_;
  Memo* memo_;
};

/// All remaining arguments, as the last parameter.
template <typename T>
struct Variadic {
  std::span<const Argument<T>> arguments;
  size_t row;

  size_t size() const { return arguments.size(); }
  T operator[](size_t index) const { return arguments[index][row]; }
};

template <typename T>
class Argument<Variadic<T>> {
 public:
  Argument(RowBatch& batch, size_t first) {
    for (size_t index = first; index < batch.argumentCount(); ++index) arguments_.emplace_back(batch, index);
  }
  Variadic<T> operator[](size_t row) const { return {arguments_, row}; }

 private:
  std::vector<Argument<T>> arguments_;
};

// These two are no SQL arguments, and come before those.

template <>
class Argument<CallContext> {
 public:
  Argument(RowBatch& batch, size_t /*index*/) : context_(&batch) {}
  CallContext& operator[](size_t /*row*/) const { return *context_; }

 private:
  CallContext* context_;
};

template <>
class Argument<BlockBuilder> {
 public:
  Argument(RowBatch& batch, size_t /*index*/) : builder_(&batch.builder()) {}
  BlockBuilder& operator[](size_t /*row*/) const { return *builder_; }

 private:
  BlockBuilder* builder_;
};

namespace detail {

template <typename T>
inline constexpr uint32_t kNullableBits = 0;
template <typename T>
inline constexpr uint32_t kNullableBits<std::optional<T>> = 1;
template <typename T>
inline constexpr uint32_t kNullableBits<Variadic<std::optional<T>>> = UINT32_MAX;

/// What the types of a function's result and parameters say about it.
template <typename Returned, bool kIsNoexcept, typename... Parameters>
struct Shape {
  using Result = Returned;
  static constexpr bool kNoexcept = kIsNoexcept;
  static constexpr size_t kLeading =
      (size_t{0} + ... + (std::is_same_v<Parameters, CallContext> || std::is_same_v<Parameters, BlockBuilder>));
  static constexpr uint32_t kNullable = [] {
    uint64_t mask = 0;
    [[maybe_unused]] size_t position = 0;
    ((mask |= uint64_t{kNullableBits<Parameters>} << position++), ...);
    return static_cast<uint32_t>(mask >> kLeading);
  }();

  /// Calls `visit` with an Argument for each parameter.
  template <typename Visit>
  static decltype(auto) withArguments([[maybe_unused]] RowBatch& batch, Visit visit) {
    return [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
      return visit(Argument<Parameters>(batch, kIndex - kLeading)...);
    }(std::index_sequence_for<Parameters...>());
  }
};

template <typename R, bool kNoexcept, typename... P>
Shape<R, kNoexcept, std::remove_cvref_t<P>...> shapeOf(R (*)(P...) noexcept(kNoexcept));
template <typename R, bool kNoexcept, typename C, typename... P>
Shape<R, kNoexcept, std::remove_cvref_t<P>...> shapeOf(R (C::*)(P...) noexcept(kNoexcept));
template <typename R, bool kNoexcept, typename C, typename... P>
Shape<R, kNoexcept, std::remove_cvref_t<P>...> shapeOf(R (C::*)(P...) const noexcept(kNoexcept));

}  // namespace detail
}  // namespace kaon
