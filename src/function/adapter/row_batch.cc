#include "function/adapter/row_batch.h"

#include "data/scalar/decimal.h"
#include "data/scalar/utf8.h"

namespace kaon {
namespace {

template <typename From, typename To>
To* convert(const From* __restrict from, To* __restrict to, size_t count) {
  for (size_t i = 0; i < count; ++i) to[i] = static_cast<To>(from[i]);
  return to;
}

template <typename To, typename From>
BufferPtr converted(const From* from, size_t count) {
  BufferPtr buffer = allocate<To>(count);
  convert(from, buffer->as<To>(), count);
  return buffer;
}

void collectOwners(const Block& block, std::vector<Owner>& owners) {
  if (block.owner()) owners.push_back(block.owner());
  for (const BlockPtr& child : block.children()) collectOwners(*child, owners);
}

}  // namespace

Failure detail::makeFailure(ErrorCode code, fmt::string_view format, fmt::format_args arguments) {
  // Each row of a batch may quote its input, and none of that is charged.
  constexpr size_t kMaxMessageSize = 2000;
  std::string message = fmt::vformat(format, arguments);
  if (message.size() > kMaxMessageSize) message = std::string(utf8::prefix(message, kMaxMessageSize / 4)) + "...";
  return std::make_unique<FailureDetails>(code, std::move(message));
}

IntegerLimits IntegerLimits::of(TypeRef type) {
  if (type->is(TypeKind::kTinyint)) return {INT8_MIN, INT8_MAX};
  if (type->is(TypeKind::kSmallint)) return {INT16_MIN, INT16_MAX};
  if (type->physical == Physical::kInt32) return {INT32_MIN, INT32_MAX};
  return {INT64_MIN, INT64_MAX};
}

void CallContext::startArena() { arena_ = std::make_shared<StringArena>(); }

RowBatch::RowBatch(const FunctionRef& function, const Session& session)
    : CallContext(function, session), memos_(function.argumentTypes.size()) {}

RowBatch::RowBatch(const KernelBinding& binding) : RowBatch(binding.function, binding.session) {
  for (const Value* constant : binding.constants) constant_.push_back(constant != nullptr);
}

RowBatch::~RowBatch() = default;

void RowBatch::begin(uint32_t rows, std::span<const BlockPtr> arguments, uint32_t nullable, RowErrors* errors) {
  end();
  rows_ = rows;
  arguments_ = arguments;
  errors_ = errors;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (((nullable >> std::min<size_t>(i, 31)) & 1) != 0) continue;
    active_ = bits::intersect(active_, arguments[i]->validityBuffer(), rows);
  }
}

void RowBatch::end() {
  active_ = nullptr;
  validity_ = nullptr;
  result_ = nullptr;
  arena_ = nullptr;
  temporaries_.clear();
  builder_.reset();
}

template <typename T>
T* RowBatch::temporary() {
  return temporaries_.emplace_back(kaon::allocate<T>(rows_))->template as<T>();
}

const void* RowBatch::values(size_t index, Physical physical) {
  const Block& block = argument(index);
  KAON_CHECK(block.isFlat());
  if (block.physical() == physical) return block.valuesBuffer()->as<char>();
  if (physical == Physical::kDouble) return convert(block.values<float>(), temporary<double>(), rows_);
  if (physical == Physical::kInt64) return convert(block.values<int32_t>(), temporary<int64_t>(), rows_);
  KAON_CHECK(physical == Physical::kInt128);
  if (block.physical() == Physical::kInt32) return convert(block.values<int32_t>(), temporary<Int128>(), rows_);
  return convert(block.values<int64_t>(), temporary<Int128>(), rows_);
}

const Timestamp* RowBatch::timestamps(size_t index) {
  const Block& block = argument(index);
  auto* out = temporary<Timestamp>();
  if (block.physical() == Physical::kInt64) {
    std::transform(block.values<int64_t>(), block.values<int64_t>() + rows_, out,
                   [](int64_t micros) { return Timestamp{micros}; });
  } else {
    std::transform(block.values<Int128>(), block.values<Int128>() + rows_, out, Timestamp::fromPicos);
  }
  return out;
}

BlockBuilder& RowBatch::builder() {
  if (!builder_) builder_.emplace(resultType());
  return *builder_;
}

void RowBatch::setNull(size_t row) {
  if (!validity_) validity_ = bits::filled(rows_, true);
  bits::clear(validity_->as<uint64_t>(), row);
}

void RowBatch::failRow(size_t row, Failure failure) {
  if (errors_ == nullptr) throw Error(failure->code, std::move(failure->message));
  errors_->push_back({static_cast<uint32_t>(row), failure->code, std::move(failure->message)});
}

void RowBatch::failRow(size_t row, const Error& error) {
  if (errorType(error.code()) != ErrorType::kUserError || error.code() == ErrorCode::kUserCanceled) throw error;
  failRow(row, fail(error.code(), "{}", std::string_view(error.message())));
}

void* RowBatch::startResult(size_t width) {
  result_ = allocateBytes(rows_ * width);
  return result_->as<char>();
}

BlockPtr RowBatch::finishAs(Physical physical, Owner owner) {
  BlockPtr block =
      Block::flat(physical, rows_, std::move(result_), bits::intersect(active_, validity_, rows_), std::move(owner));
  end();
  return block;
}

BlockPtr RowBatch::finish(Physical physical, bool checkRange) {
  const TypeRef type = resultType();
  if (physical == Physical::kInt128 && type->is(TypeKind::kDecimal)) return finishDecimals(checkRange);
  if (physical == Physical::kInt64 && type->physical == Physical::kInt32) return finishIntegers(checkRange);
  if (physical == Physical::kDouble && type->physical == Physical::kFloat) {
    result_ = converted<float>(result_->as<double>(), rows_);
    return finishAs(Physical::kFloat);
  }
  KAON_CHECK(physical == type->physical || (physical == Physical::kInt64 && type->is(TypeKind::kDecimal)));
  return physical == Physical::kString ? finishStrings() : finishAs(physical);
}

BlockPtr RowBatch::finishIntegers(bool checkRange) {
  const auto* values = result_->as<int64_t>();
  const IntegerLimits range = IntegerLimits::of(resultType());
  for (size_t row = 0; checkRange && row < rows_; ++row) {
    if (range.contains(values[row]) || !isComputed(row)) continue;
    failRow(row, fail(ErrorCode::kNumericValueOutOfRange, "Out of range for {}: {}", resultType()->name, values[row]));
  }
  result_ = converted<int32_t>(values, rows_);
  return finishAs(Physical::kInt32);
}

BlockPtr RowBatch::finishDecimals(bool checkRange) {
  auto* values = result_->as<Int128>();
  const int32_t precision = resultType()->precision;
  bool narrow = true;
  for (size_t row = 0; row < rows_; ++row) {
    if (!fitsPrecision(values[row], precision)) [[unlikely]] {
      if (checkRange && isComputed(row)) failRow(row, fail(ErrorCode::kNumericValueOutOfRange, "Decimal overflow"));
      values[row] = 0;
    }
    narrow &= fitsInt64(values[row]);
  }
  if (!narrow) return finishAs(Physical::kInt128);
  result_ = converted<int64_t>(values, rows_);
  return finishAs(Physical::kInt64);
}

BlockPtr RowBatch::finishStrings() {
  const std::span strings(result_->as<StringView>(), rows_);
  if (std::ranges::all_of(strings, &StringView::isInline)) return finishAs(Physical::kString);
  std::vector<Owner> owners;
  if (arena_) owners.push_back(arena_);
  for (const BlockPtr& block : arguments_) collectOwners(*block, owners);
  return finishAs(Physical::kString, combineOwners(std::move(owners)));
}

BlockPtr RowBatch::finishTimestamps() {
  const BufferPtr source = std::move(result_);
  const std::span values(source->as<Timestamp>(), rows_);
  const Physical physical = resultType()->physical;
  if (physical == Physical::kInt64) {
    std::ranges::transform(values, static_cast<int64_t*>(startResult(sizeof(int64_t))), &Timestamp::micros);
  } else {
    std::ranges::transform(values, static_cast<Int128*>(startResult(sizeof(Int128))), &Timestamp::totalPicos);
  }
  return finishAs(physical);
}

BlockPtr RowBatch::finishBuilder() {
  KAON_CHECK(builder().size() == rows_);
  BlockPtr block = builder().build();
  end();
  return block;
}

}  // namespace kaon
