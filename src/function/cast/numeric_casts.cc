#include "data/scalar/number_text.h"
#include "function/registry.h"

namespace kaon {
namespace {

template <typename From, typename To>
To convert(From value) noexcept {
  return static_cast<To>(value);
}

/// The adapter checks the range of the result type.
int64_t narrowInteger(int64_t value) { return value; }

Checked<int64_t> roundToInteger(CallContext& context, double value) {
  const double rounded = std::round(value);
  if (rounded >= -0x1p63 && rounded < 0x1p63) return static_cast<int64_t>(rounded);
  const TypeRef type = context.resultType();
  if (std::isnan(value) || type->is(TypeKind::kBigint)) {
    return fail(ErrorCode::kInvalidCastArgument, "Unable to cast {} to {}", doubleText(value), type->name);
  }
  return fail(ErrorCode::kNumericValueOutOfRange, "Out of range for {}: {}", type->name, doubleText(value));
}

}  // namespace

void registerNumericCasts(FunctionRegistry& registry) {
  registry.scalar<convert<int32_t, int64_t>>("$cast(T) -> bigint for T in tinyint | smallint | integer");
  registry.scalar<narrowInteger>(
      "$cast(T) -> U for T in smallint | integer | bigint for U in tinyint | smallint | integer");
  registry.scalar<convert<int32_t, double>>(
      "$cast(T) -> U for T in tinyint | smallint | integer for U in real | double");
  registry.scalar<convert<int64_t, double>>("$cast(bigint) -> double");
  registry.scalar<convert<int64_t, float>>("$cast(bigint) -> real");
  registry.scalar<convert<float, double>>("$cast(real) -> double");
  registry.scalar<convert<double, float>>("$cast(double) -> real");
  registry.scalar<roundToInteger>("$cast(T) -> U for T in real | double for U in integers");

  registry.scalar<convert<bool, int64_t>>("$cast(boolean) -> T for T in integers");
  registry.scalar<convert<bool, double>>("$cast(boolean) -> T for T in real | double");
  registry.scalar<convert<int64_t, bool>>("$cast(T) -> boolean for T in integers");
  registry.scalar<convert<double, bool>>("$cast(T) -> boolean for T in real | double");
}

}  // namespace kaon
