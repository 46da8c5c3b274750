#include "base/text.h"
#include "data/scalar/decimal.h"
#include "data/scalar/number_text.h"
#include "function/operator/narrow.h"
#include "function/registry.h"
#include "function/resolution/coercion.h"

namespace kaon {
namespace {

std::string decimalText(Int128 value, int32_t scale) {
  std::string text;
  appendDecimalText(text, value, scale);
  return text;
}

Failure cannotCast(const CallContext& context, std::string_view value, std::string_view reason = {}) {
  return fail(ErrorCode::kInvalidCastArgument, "Cannot cast {} '{}' to {}{}",
              toUpperAscii(context.argumentType(0)->name), value, toUpperAscii(context.resultType()->name), reason);
}

/// From a decimal or an integer, whose scale is 0.
class Rescale {
 public:
  explicit Rescale(const KernelBinding& binding)
      : shift_(binding.function.resultType->scale - binding.function.argumentTypes[0]->scale),
        precision_(binding.function.resultType->precision) {}

  BlockPtr tryBatch(const ScalarCall& call) const {
    if (shift_ < 0 || shift_ > kMaxShortDecimalPrecision) return nullptr;
    if (allArgumentsAre(call, Physical::kInt32)) return tryScaleUp<int32_t>(call);
    return allArgumentsAre(call, Physical::kInt64) ? tryScaleUp<int64_t>(call) : nullptr;
  }

  Checked<Int128> operator()(CallContext& context, Int128 value) const {
    if (const std::optional<Int128> result = rescaleDecimal(value, shift_, precision_)) return *result;
    return cannotCast(context, decimalText(value, context.argumentType(0)->scale));
  }

 private:
  template <typename T>
  BlockPtr tryScaleUp(const ScalarCall& call) const {
    const T* values = call.arguments[0]->values<T>();
    const auto factor = static_cast<int64_t>(kPowersOfTen[shift_]);
    const auto largest = static_cast<int64_t>(std::min<Int128>(kPowersOfTen[precision_] - 1, INT64_MAX)) / factor;
    uint64_t tooLarge = 0;
    BlockPtr result = computeBlock<int64_t>(call, [&](size_t row) {
      tooLarge |= uint64_t{values[row] > largest} | uint64_t{values[row] < -largest};
      return wrappingMultiply(values[row], factor);
    });
    return tooLarge == 0 ? result : nullptr;
  }

  int32_t shift_;
  int32_t precision_;
};

bool alwaysFits(const FunctionRef& function) {
  const TypeRef from = function.argumentTypes[0];
  const TypeRef to = function.resultType;
  const int32_t whole = from->isInteger() ? integerDigits(from) : from->precision - from->scale;
  const int32_t carry = to->scale < from->scale ? 1 : 0;
  return whole + carry <= to->precision - to->scale;
}

Checked<int64_t> decimalToInteger(CallContext& context, Int128 value) {
  const int32_t scale = context.argumentType(0)->scale;
  const Int128 rounded = roundedQuotient(value, kPowersOfTen[scale]);
  if (fitsInt64(rounded) && IntegerLimits::of(context.resultType()).contains(static_cast<int64_t>(rounded))) {
    return static_cast<int64_t>(rounded);
  }
  return cannotCast(context, decimalText(value, scale));
}

/// Trino divides a short decimal in floating point, and rounds a long one correctly.
template <typename T>
class DecimalToFloating {
 public:
  explicit DecimalToFloating(const KernelBinding& binding)
      : type_(binding.function.argumentTypes[0]), divisor_(static_cast<T>(kPowersOfTen[type_->scale])) {}

  BlockPtr tryBatch(const ScalarCall& call) const {
    if (!allArgumentsAre(call, Physical::kInt64)) return nullptr;
    const auto* values = call.arguments[0]->values<int64_t>();
    MagnitudeBound bound;
    BlockPtr result = computeBlock<T>(call, [&bound, values, divisor = divisor_](size_t row) {
      bound.include(values[row]);
      return static_cast<T>(values[row]) / divisor;
    });
    return mayDivide(Int128{1} << bound.width()) ? result : nullptr;
  }

  T operator()(Int128 value) const {
    if (mayDivide(magnitude(value))) return static_cast<T>(static_cast<int64_t>(value)) / divisor_;
    const std::string text = decimalText(value, type_->scale);
    T result = 0;
    std::from_chars(text.data(), text.data() + text.size(), result);
    return result;
  }

 private:
  /// The quotient of two exact operands is correctly rounded.
  bool mayDivide(Int128 size) const {
    constexpr int32_t kLargestExactPowerOfTen = std::is_same_v<T, double> ? 22 : 10;
    return type_->precision <= kMaxShortDecimalPrecision ||
           (size <= Int128{1} << std::numeric_limits<T>::digits && type_->scale <= kLargestExactPowerOfTen);
  }

  TypeRef type_;
  T divisor_;
};

/// What is rounded is the value's shortest text, so 1.005e0 becomes 1.01 although it lies just below 1.005.
template <typename T>
Checked<Int128> floatingToDecimal(CallContext& context, T value) {
  const TypeRef type = context.resultType();
  if (std::is_same_v<T, double> && type->scale <= kMaxShortDecimalPrecision) {
    // The text and the product differ too little to matter unless they are near a half.
    const double scaled = value * static_cast<double>(static_cast<int64_t>(kPowersOfTen[type->scale]));
    const double rounded = std::rint(scaled);
    if (std::abs(scaled) < 1e13 && std::abs(scaled - rounded) < 0.49 &&
        fitsPrecision(static_cast<int64_t>(rounded), type->precision)) {
      return static_cast<int64_t>(rounded);
    }
  }
  std::array<char, 32> buffer{};
  const char* end = std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::scientific).ptr;
  const ParsedDecimal parsed = parseDecimal({buffer.data(), end}, type->precision, type->scale);
  if (parsed.status == ParsedDecimal::Status::kOk) return parsed.value;
  return cannotCast(context, doubleText(value));
}

Checked<Int128> textToDecimal(CallContext& context, std::string_view text) {
  const ParsedDecimal parsed = parseDecimal(text, context.resultType()->precision, context.resultType()->scale);
  if (parsed.status == ParsedDecimal::Status::kOk) return parsed.value;
  const bool tooLarge = parsed.status == ParsedDecimal::Status::kTooLarge;
  return cannotCast(context, text, tooLarge ? ". Value too large." : ". Value is not a number.");
}

Checked<Int128> booleanToDecimal(CallContext& context, bool value) {
  const TypeRef type = context.resultType();
  if (value && type->scale == type->precision) return cannotCast(context, "true");
  return value ? kPowersOfTen[type->scale] : 0;
}

}  // namespace

void registerDecimalCasts(FunctionRegistry& registry) {
  registry.scalar<Rescale>("$cast(T) -> decimal(q,t) for T in decimal(p,s) | integers").neverFailsIf(alwaysFits);
  registry.scalar<floatingToDecimal<float>>("$cast(real) -> decimal(p,s)");
  registry.scalar<floatingToDecimal<double>>("$cast(double) -> decimal(p,s)");
  registry.scalar<textToDecimal>("$cast(varchar(x)) -> decimal(p,s)");
  registry.scalar<booleanToDecimal>("$cast(boolean) -> decimal(p,s)");

  registry.scalar<decimalToInteger>("$cast(decimal(p,s)) -> T for T in integers");
  registry.scalar<DecimalToFloating<float>>("$cast(decimal(p,s)) -> real").neverFails();
  registry.scalar<DecimalToFloating<double>>("$cast(decimal(p,s)) -> double").neverFails();
  registry.scalar<[](Int128 value) noexcept { return value != 0; }>("$cast(decimal(p,s)) -> boolean");
}

}  // namespace kaon
