#include "data/scalar/decimal.h"
#include "function/operator/narrow.h"
#include "function/registry.h"

namespace kaon {
namespace {

using Types = std::span<const TypeRef>;

constexpr int32_t kMinRoundedScale = 6;

int32_t wholeDigits(TypeRef type) { return type->precision - type->scale; }

bool usesLegacyRules(const Session& session) { return session.flag("legacy_arithmetic_decimal_operators"); }

TypeRef clampedDecimal(int32_t precision, int32_t scale) {
  return decimalType(std::min(precision, kMaxDecimalPrecision), scale);
}

/// Gives up fractional digits, down to six, to keep the whole ones.
TypeRef fittedDecimal(int32_t whole, int32_t scale) {
  return clampedDecimal(whole + scale, std::min(scale, std::max(kMinRoundedScale, kMaxDecimalPrecision - whole)));
}

TypeRef sumType(Types types, const Session& session) {
  const int32_t whole = std::max(wholeDigits(types[0]), wholeDigits(types[1]));
  const int32_t scale = std::max(types[0]->scale, types[1]->scale);
  return clampedDecimal(whole + scale + 1,
                        usesLegacyRules(session) ? scale : std::min(scale, kMaxDecimalPrecision - whole));
}

TypeRef productType(Types types, const Session& session) {
  const int32_t whole = wholeDigits(types[0]) + wholeDigits(types[1]);
  const int32_t scale = types[0]->scale + types[1]->scale;
  return usesLegacyRules(session) ? clampedDecimal(whole + scale, scale) : fittedDecimal(whole, scale);
}

TypeRef quotientType(Types types, const Session& session) {
  const int32_t whole = wholeDigits(types[0]) + types[1]->scale;
  if (!usesLegacyRules(session)) {
    return fittedDecimal(whole, std::max(kMinRoundedScale, types[0]->scale + types[1]->precision + 1));
  }
  const int32_t scale = std::max(types[0]->scale, types[1]->scale);
  return clampedDecimal(whole + scale, scale);
}

/// A precision below the maximum was not clamped, so it holds every sum or product.
bool hasSpareDigits(const FunctionRef& function) { return function.resultType->precision < kMaxDecimalPrecision; }

Failure overflow() { return fail(ErrorCode::kNumericValueOutOfRange, "Decimal overflow"); }

Checked<Int128> narrowed(Int256 value) {
  if (!fitsPrecision(value, kMaxDecimalPrecision)) return overflow();
  return static_cast<Int128>(value);
}

Checked<Int128> dropDigits(Int256 value, int32_t digits) {
  return narrowed(digits == 0 ? value : wideRoundedQuotient(value, widePowerOfTen(digits)));
}

/// The factors that bring both operands to the larger of their scales.
struct Alignment {
  explicit Alignment(Types types)
      : scale(std::max(types[0]->scale, types[1]->scale)),
        left(kPowersOfTen[scale - types[0]->scale]),
        right(kPowersOfTen[scale - types[1]->scale]) {}

  int32_t scale;
  Int128 left;
  Int128 right;
};

template <int kSign>
class DecimalAdd {
 public:
  explicit DecimalAdd(const KernelBinding& binding)
      : factors_(binding.function.argumentTypes), dropped_(factors_.scale - binding.function.resultType->scale) {}

  BlockPtr tryBatch(const ScalarCall& call) const {
    if (dropped_ > 0 || !fitsInt64(factors_.left * factors_.right) || !allArgumentsAre(call, Physical::kInt64))
      return nullptr;
    return tryNarrowAdd(call, static_cast<int64_t>(factors_.left), kSign * static_cast<int64_t>(factors_.right));
  }

  Checked<Int128> operator()(Int128 left, Int128 right) const {
    if (factors_.left == factors_.right) return dropDigits(Int256{left} + (kSign * right), dropped_);
    return dropDigits((Int256{left} * factors_.left) + (Int256{kSign * right} * factors_.right), dropped_);
  }

 private:
  Alignment factors_;
  int32_t dropped_;
};

class DecimalMultiply {
 public:
  explicit DecimalMultiply(const KernelBinding& binding)
      : dropped_(binding.function.argumentTypes[0]->scale + binding.function.argumentTypes[1]->scale -
                 binding.function.resultType->scale) {}

  BlockPtr tryBatch(const ScalarCall& call) const {
    return dropped_ == 0 && allArgumentsAre(call, Physical::kInt64) ? tryNarrowMultiply(call) : nullptr;
  }

  Checked<Int128> operator()(Int128 left, Int128 right) const {
    if (dropped_ == 0 && fitsInt64(left) && fitsInt64(right)) return left * right;
    return dropDigits(Int256{left} * right, dropped_);
  }

 private:
  int32_t dropped_;
};

class DecimalDivide {
 public:
  explicit DecimalDivide(const KernelBinding& binding)
      : shift_(binding.function.resultType->scale - binding.function.argumentTypes[0]->scale +
               binding.function.argumentTypes[1]->scale) {
    KAON_CHECK(shift_ >= 0 && shift_ <= 2 * kMaxDecimalPrecision);
  }

  Checked<Int128> operator()(Int128 dividend, Int128 divisor) const {
    if (divisor == 0) return fail(ErrorCode::kDivisionByZero, "Division by zero");
    if (shift_ <= kMaxDecimalPrecision && fitsPrecision(dividend, kMaxDecimalPrecision - shift_)) {
      return roundedQuotient(dividend * kPowersOfTen[shift_], divisor);
    }
    // No divisor brings 77 digits down to 38.
    if (magnitude(dividend) >= widePowerOfTen((2 * kMaxDecimalPrecision) - shift_)) return overflow();
    return narrowed(wideRoundedQuotient(dividend * widePowerOfTen(shift_), divisor));
  }

 private:
  int32_t shift_;
};

class DecimalModulus {
 public:
  explicit DecimalModulus(const KernelBinding& binding) : factors_(binding.function.argumentTypes) {}

  Checked<Int128> operator()(Int128 left, Int128 right) const {
    if (right == 0) return fail(ErrorCode::kDivisionByZero, "Division by zero");
    const Int256 dividend = Int256{left} * factors_.left;
    const Int256 divisor = Int256{right} * factors_.right;
    if (!fitsPrecision(dividend, kMaxDecimalPrecision) || !fitsPrecision(divisor, kMaxDecimalPrecision)) {
      return narrowed(dividend % divisor);
    }
    return static_cast<Int128>(dividend) % static_cast<Int128>(divisor);
  }

 private:
  Alignment factors_;
};

}  // namespace

void registerDecimalArithmetic(FunctionRegistry& registry) {
  registry.scalar<DecimalAdd<1>>("$add(decimal(p,s), decimal(q,t)) -> decimal(rp,rs)")
      .resultType(sumType)
      .neverFailsIf(hasSpareDigits);
  registry.scalar<DecimalAdd<-1>>("$subtract(decimal(p,s), decimal(q,t)) -> decimal(rp,rs)")
      .resultType(sumType)
      .neverFailsIf(hasSpareDigits);
  registry.scalar<DecimalMultiply>("$multiply(decimal(p,s), decimal(q,t)) -> decimal(rp,rs)")
      .resultType(productType)
      .neverFailsIf(hasSpareDigits);
  registry.scalar<DecimalDivide>("$divide(decimal(p,s), decimal(q,t)) -> decimal(rp,rs)").resultType(quotientType);
  registry
      .scalar<DecimalModulus>("mod(decimal(p,s), decimal(q,t)) -> decimal(min(p - s, q - t) + max(s, t), max(s, t))",
                              "What is left after dividing the first number by the second, with the first one's sign")
      .alias("$modulus");
  registry.scalar<[](Int128 value) { return -value; }>("$negate(decimal(p,s)) -> decimal(p,s)").neverFails();
}

}  // namespace kaon
