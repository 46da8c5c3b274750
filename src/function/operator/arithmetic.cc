#include "data/scalar/number_text.h"
#include "function/operator/narrow.h"
#include "function/registry.h"

namespace kaon {
namespace {

struct Addition {
  static constexpr std::string_view kName = "addition";
  static constexpr char kSymbol = '+';
  static bool overflows(int64_t left, int64_t right, int64_t& out) { return __builtin_add_overflow(left, right, &out); }
  static int64_t ofInt32(int64_t left, int64_t right) { return left + right; }
  static BlockPtr tryInt64(const ScalarCall& call) { return tryNarrowAdd(call, 1, 1); }
};

struct Subtraction {
  static constexpr std::string_view kName = "subtraction";
  static constexpr char kSymbol = '-';
  static bool overflows(int64_t left, int64_t right, int64_t& out) { return __builtin_sub_overflow(left, right, &out); }
  static int64_t ofInt32(int64_t left, int64_t right) { return left - right; }
  static BlockPtr tryInt64(const ScalarCall& call) { return tryNarrowAdd(call, 1, -1); }
};

struct Multiplication {
  static constexpr std::string_view kName = "multiplication";
  static constexpr char kSymbol = '*';
  static bool overflows(int64_t left, int64_t right, int64_t& out) { return __builtin_mul_overflow(left, right, &out); }
  static int64_t ofInt32(int64_t left, int64_t right) { return left * right; }
  static BlockPtr tryInt64(const ScalarCall& call) { return tryNarrowMultiply(call); }
};

/// For the integer types and the intervals.
template <typename Operation>
class ExactArithmetic {
 public:
  explicit ExactArithmetic(const KernelBinding& binding)
      : type_(binding.function.resultType), range_(IntegerLimits::of(type_)) {}

  BlockPtr tryBatch(const ScalarCall& call) const {
    if (allArgumentsAre(call, Physical::kInt64)) return Operation::tryInt64(call);
    if (!allArgumentsAre(call, Physical::kInt32)) return nullptr;
    const auto* left = call.arguments[0]->values<int32_t>();
    const auto* right = call.arguments[1]->values<int32_t>();
    const int64_t min = range_.min;
    // The range spans a power of two, so a result outside it sets a higher bit of its distance from the minimum.
    uint64_t distances = 0;
    BlockPtr result = computeBlock<int32_t>(call, [&](size_t row) {
      const int64_t exact = Operation::ofInt32(left[row], right[row]);
      distances |= static_cast<uint64_t>(exact - min);
      return static_cast<int32_t>(exact);
    });
    return std::cmp_less_equal(distances, range_.max - min) ? result : nullptr;
  }

  Checked<int64_t> operator()(int64_t left, int64_t right) const {
    int64_t result = 0;
    if (!Operation::overflows(left, right, result) && range_.contains(result)) return result;
    return fail(ErrorCode::kNumericValueOutOfRange, "{} {} overflow: {} {} {}", type_->name, Operation::kName, left,
                Operation::kSymbol, right);
  }

 private:
  TypeRef type_;
  IntegerLimits range_;
};

Failure divisionByZero() { return fail(ErrorCode::kDivisionByZero, "Division by zero"); }

Checked<int64_t> negate(int64_t value) {
  if (value == INT64_MIN) return fail(ErrorCode::kNumericValueOutOfRange, "Negation overflow: {}", value);
  return -value;
}

Checked<int64_t> divide(int64_t dividend, int64_t divisor) {
  if (divisor == 0) return divisionByZero();
  if (divisor == -1) return negate(dividend);
  return dividend / divisor;
}

Checked<int64_t> modulus(int64_t dividend, int64_t divisor) {
  if (divisor == 0) return divisionByZero();
  return divisor == -1 ? 0 : dividend % divisor;  // INT64_MIN % -1 would trap.
}

double floatingModulus(double dividend, double divisor) noexcept { return std::fmod(dividend, divisor); }

Checked<int64_t> truncateToInterval(double length) {
  if (std::isnan(length)) return fail(ErrorCode::kInvalidFunctionArgument, "An interval cannot be scaled by NaN");
  if (std::abs(length) >= 0x1p63)
    return fail(ErrorCode::kNumericValueOutOfRange, "Interval overflow: {}", doubleText(length));
  return static_cast<int64_t>(length);
}

Checked<int64_t> scaleInterval(int64_t interval, double factor) {
  return truncateToInterval(static_cast<double>(interval) * factor);
}

Checked<int64_t> divideInterval(int64_t interval, double divisor) {
  if (divisor == 0) return fail(ErrorCode::kInvalidFunctionArgument, "Cannot divide an interval by zero");
  return truncateToInterval(static_cast<double>(interval) / divisor);
}

template <typename T>
void registerFloating(FunctionRegistry& registry, std::string_view type) {
  const auto binary = [&](std::string_view name) { return fmt::format("{}(T, T) -> T for T in {}", name, type); };
  registry.scalar<[](T left, T right) noexcept { return left + right; }>(binary("$add"));
  registry.scalar<[](T left, T right) noexcept { return left - right; }>(binary("$subtract"));
  registry.scalar<[](T left, T right) noexcept { return left * right; }>(binary("$multiply"));
  registry.scalar<[](T left, T right) noexcept { return left / right; }>(binary("$divide"));
}

}  // namespace

void registerArithmetic(FunctionRegistry& registry) {
  constexpr std::string_view kRemainder =
      "What is left after dividing the first number by the second, with the first one's sign";
  registry.scalar<ExactArithmetic<Addition>>("$add(T, T) -> T for T in integers | intervals");
  registry.scalar<ExactArithmetic<Subtraction>>("$subtract(T, T) -> T for T in integers | intervals");
  registry.scalar<ExactArithmetic<Multiplication>>("$multiply(T, T) -> T for T in integers");
  registry.scalar<divide>("$divide(T, T) -> T for T in integers");
  registry.scalar<modulus>("mod(T, T) -> T for T in integers", kRemainder).alias("$modulus");
  registry.scalar<negate>("$negate(T) -> T for T in integers | intervals");

  registerFloating<float>(registry, "real");
  registerFloating<double>(registry, "double");
  registry.scalar<floatingModulus>("mod(T, T) -> T for T in real | double", kRemainder).alias("$modulus");
  registry.scalar<[](double value) noexcept { return -value; }>("$negate(T) -> T for T in real | double");

  registry.scalar<ExactArithmetic<Multiplication>>("$multiply(T, bigint) -> T for T in intervals");
  registry.scalar<ExactArithmetic<Multiplication>>("$multiply(bigint, T) -> T for T in intervals");
  registry.scalar<scaleInterval>("$multiply(T, double) -> T for T in intervals");
  registry.scalar<[](double factor, int64_t interval) { return scaleInterval(interval, factor); }>(
      "$multiply(double, T) -> T for T in intervals");
  registry.scalar<divideInterval>("$divide(T, double) -> T for T in intervals");
}

}  // namespace kaon
