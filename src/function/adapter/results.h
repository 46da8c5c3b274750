#pragma once

#include "function/adapter/row_batch.h"

/// The result types of functions written for one row, and how each becomes a block.
namespace kaon {

/// Numbers, booleans, timestamps and strings. A wider number is narrowed to the SQL type.
///
/// A string_view or StringView must lie in an argument, a literal or CallContext::allocate(); a std::string is copied.
template <typename T>
class ResultWriter {
  static constexpr bool kIsText = std::is_same_v<T, std::string_view> || std::is_same_v<T, std::string>;
  using Stored = std::conditional_t<kIsText, StringView, T>;

 public:
  explicit ResultWriter(RowBatch& batch)
      : batch_(batch), values_(static_cast<Stored*>(batch.startResult(sizeof(Stored)))) {}

  template <typename Compute>
  [[gnu::always_inline]] void compute(size_t row, Compute function) {
    set(row, function());
  }
  void set(size_t row, const T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
      values_[row] = batch_.keep(value);
    } else {
      values_[row] = Stored(value);
    }
  }
  /// For a row that is null or has failed.
  void skip(size_t row) { values_[row] = Stored(); }

  BlockPtr finish(bool checkRange) {
    if constexpr (std::is_same_v<T, Timestamp>) {
      return batch_.finishTimestamps();
    } else {
      return batch_.finish(physicalOf<Stored>(), checkRange);
    }
  }

 protected:
  RowBatch& batch_;

 private:
  Stored* values_;
};

template <typename T>
class ResultWriter<std::optional<T>> : public ResultWriter<T> {
 public:
  using ResultWriter<T>::ResultWriter;

  template <typename Compute>
  [[gnu::always_inline]] void compute(size_t row, Compute function) {
    set(row, function());
  }
  void set(size_t row, const std::optional<T>& value) {
    if (value) return ResultWriter<T>::set(row, *value);
    this->skip(row);
    this->batch_.setNull(row);
  }
};

template <typename T>
class ResultWriter<Checked<T>> : public ResultWriter<T> {
 public:
  using ResultWriter<T>::ResultWriter;

  template <typename Compute>
  [[gnu::always_inline]] void compute(size_t row, Compute function) {
    Checked<T> result = function();
    if (!result.failure) [[likely]] {
      return this->set(row, result.value);
    }
    this->skip(row);
    this->batch_.failRow(row, std::move(result.failure));
  }
};

/// A function with a BlockBuilder parameter appends one value of any type to it, or fails before that value is
/// complete.
template <>
class ResultWriter<void> {
 public:
  explicit ResultWriter(RowBatch& batch) : batch_(batch) {}

  template <typename Compute>
  void compute(size_t /*row*/, Compute function) {
    function();
  }
  void skip(size_t /*row*/) {
    BlockBuilder& builder = batch_.builder();
    if (builder.type()->isNested()) builder.abandonEntry();
    builder.appendNull();
  }
  BlockPtr finish(bool /*checkRange*/) { return batch_.finishBuilder(); }

 protected:
  RowBatch& batch_;
};

template <>
class ResultWriter<Failure> : public ResultWriter<void> {
 public:
  using ResultWriter<void>::ResultWriter;

  template <typename Compute>
  void compute(size_t row, Compute function) {
    if (Failure failure = function()) {
      skip(row);
      batch_.failRow(row, std::move(failure));
    }
  }
};

}  // namespace kaon
