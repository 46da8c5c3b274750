#pragma once

#include "data/block_builder.h"
#include "data/scalar/calendar.h"
#include "function/adapter/checked.h"
#include "function/scalar_kernel.h"

namespace kaon {

/// What a function written for one row may ask of its surroundings.
class CallContext {
 public:
  CallContext(const FunctionRef& function, const Session& session) : function_(function), session_(session) {}

  TypeRef argumentType(size_t index) const { return function_.argumentTypes[index]; }
  TypeRef resultType() const { return function_.resultType; }
  const Session& session() const { return session_; }

  /// Room for the row's string result, of which the function may return any part.
  char* allocate(size_t size) { return size <= StringView::kInlineSize ? shortString_.data() : arena().reserve(size); }
  /// Makes `text` fit to return.
  StringView keep(std::string_view text) {
    return text.size() <= StringView::kInlineSize ? StringView(text) : arena().copy(text);
  }
  /// An empty string to build a result in, whose capacity is reused from row to row.
  std::string& scratch() {
    scratch_.clear();
    return scratch_;
  }

 protected:
  StringArena& arena() {
    if (!arena_) startArena();
    return *arena_;
  }

  const FunctionRef& function_;
  std::shared_ptr<StringArena> arena_;

 private:
  void startArena();

  const Session& session_;
  std::array<char, 2 * StringView::kInlineSize> shortString_{};
  std::string scratch_;
};

/// All that the loop over a function's rows needs but that does not depend on the function, compiled once.
class RowBatch : public CallContext {
 public:
  RowBatch(const FunctionRef& function, const Session& session);
  explicit RowBatch(const KernelBinding& binding);
  ~RowBatch();

  /// Rows are skipped where an argument is null whose bit is clear in `nullable`. Its bit 31 covers all later ones.
  /// Without `errors`, failures are thrown.
  void begin(uint32_t rows, std::span<const BlockPtr> arguments, uint32_t nullable, RowErrors* errors);
  /// Lets go of the batch's memory. The finish functions do so too.
  void end();

  uint32_t rows() const { return rows_; }
  /// The rows to compute; null if that is all.
  const uint64_t* active() const { return active_ ? active_->as<uint64_t>() : nullptr; }
  size_t argumentCount() const { return arguments_.size(); }
  const Block& argument(size_t index) const { return *arguments_[index]; }
  /// An argument's values, widened if they are narrower than `physical`.
  const void* values(size_t index, Physical physical);
  const Timestamp* timestamps(size_t index);
  bool isConstant(size_t index) const { return index < constant_.size() && constant_[index]; }
  /// A place for an argument's reader to keep something from batch to batch.
  std::shared_ptr<void>& memo(size_t index) { return memos_[index]; }
  BlockBuilder& builder();

  void setNull(size_t row);
  void failRow(size_t row, Failure failure);
  /// Rethrows what is no fault of the row, such as a memory limit.
  void failRow(size_t row, const Error& error);

  void* startResult(size_t width);
  /// Brings the result to the width of its type. With `checkRange`, rows that do not fit the type fail.
  BlockPtr finish(Physical physical, bool checkRange);
  BlockPtr finishTimestamps();
  BlockPtr finishBuilder();

 private:
  template <typename T>
  T* temporary();
  BlockPtr finishAs(Physical physical, Owner owner = nullptr);
  BlockPtr finishIntegers(bool checkRange);
  BlockPtr finishDecimals(bool checkRange);
  BlockPtr finishStrings();
  bool isComputed(size_t row) const { return !active_ || bits::test(active(), row); }

  uint32_t rows_ = 0;
  std::span<const BlockPtr> arguments_;
  RowErrors* errors_ = nullptr;
  BufferPtr active_;
  /// Absent until a computed row turns out null.
  BufferPtr validity_;
  BufferPtr result_;
  std::vector<BufferPtr> temporaries_;
  std::vector<bool> constant_;
  std::vector<std::shared_ptr<void>> memos_;
  std::optional<BlockBuilder> builder_;
};

/// The values of an integer type, or of another that is counted in an Int32 or Int64.
struct IntegerLimits {
  int64_t min;
  int64_t max;

  static IntegerLimits of(TypeRef type);
  bool contains(int64_t value) const { return value >= min && value <= max; }
};

}  // namespace kaon
