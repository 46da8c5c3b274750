#include <numbers>

#include "data/scalar/decimal.h"
#include "function/adapter/invalid_argument.h"
#include "function/registry.h"
#include "function/scalar/random.h"

namespace kaon {
namespace {

template <double (*kFunction)(double)>
void registerUnary(FunctionRegistry& registry, std::string_view name, std::string_view description) {
  registry.scalar<[](double x) noexcept { return kFunction(x); }>(fmt::format("{}(double) -> double", name),
                                                                  description);
}

Checked<int64_t> absolute(int64_t value) {
  if (value == INT64_MIN)
    return fail(ErrorCode::kNumericValueOutOfRange, "Value {} is out of range for abs(bigint)", value);
  return magnitude(value);
}

template <typename T>
T sign(T value) noexcept {
  return value > 0 ? 1 : value < 0 ? -1 : value;
}

double power(double base, double exponent) noexcept {
  // C says 1 for these, and Java NaN.
  if (std::abs(base) == 1 && !std::isfinite(exponent)) return std::numeric_limits<double>::quiet_NaN();
  return std::pow(base, exponent);
}

/// The C library's is off by a unit even for some perfect cubes.
double cubeRoot(double x) { return static_cast<double>(std::cbrt(static_cast<long double>(x))); }
double toDegrees(double radians) { return radians * (180 / std::numbers::pi); }
double toRadians(double degrees) { return degrees * (std::numbers::pi / 180); }
double binaryLogarithm(double x) { return std::log(x) / std::numbers::ln2; }

Checked<int64_t> equalWidthBucket(double x, double from, double to, int64_t buckets) {
  if (buckets <= 0) return invalidArgument("bucketCount must be greater than 0");
  if (std::isnan(x)) return invalidArgument("operand must not be NaN");
  if (!std::isfinite(from) || !std::isfinite(to)) return invalidArgument("The bounds must be finite");
  if (from == to) return invalidArgument("bounds cannot equal each other");
  const auto [lower, upper] = std::minmax(from, to);
  Int128 bucket = x < lower ? 0 : Int128{buckets} + 1;
  if (x >= lower && x < upper) {
    const double position = (static_cast<double>(buckets) * (x - lower) / (upper - lower)) + 1;
    bucket = std::isnan(position) ? 0 : static_cast<Int128>(std::min(position, 0x1p63));
  }
  if (from > to) bucket = Int128{buckets} + 1 - bucket;
  if (!fitsInt64(bucket)) return fail(ErrorCode::kNumericValueOutOfRange, "The bucket's number is out of range");
  return static_cast<int64_t>(bucket);
}

Checked<int64_t> bucketAmongBins(double x, Entries bins) {
  if (bins.size == 0) return invalidArgument("Bins cannot be an empty array");
  if (std::isnan(x)) return invalidArgument("Operand cannot be NaN");
  const double* bounds = bins.elements().values<double>();
  uint32_t low = bins.offset;
  for (uint32_t high = bins.end(); low < high;) {
    const uint32_t middle = std::midpoint(low, high);
    if (bins.elements().isNull(middle) || !std::isfinite(bounds[middle]))
      return invalidArgument("Bin values must be finite");
    if (bounds[low] > bounds[high - 1]) return invalidArgument("Bin values are not sorted in ascending order");
    if (x < bounds[middle]) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low - bins.offset;
}

Failure checkRadix(int64_t radix) {
  return radix >= 2 && radix <= 36 ? nullptr : invalidArgument("Radix must be between 2 and 36");
}

Checked<StringView> toBase(CallContext& context, int64_t value, int64_t radix) {
  if (Failure failure = checkRadix(radix)) return failure;
  std::array<char, 65> digits{};
  return context.keep({digits.data(), std::to_chars(digits.begin(), digits.end(), value, static_cast<int>(radix)).ptr});
}

Checked<int64_t> fromBase(std::string_view text, int64_t radix) {
  if (Failure failure = checkRadix(radix)) return failure;
  const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
  int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, static_cast<int>(radix));
  if (error == std::errc() && end == digits.end()) return value;
  return fail(ErrorCode::kInvalidFunctionArgument, "Not a valid base-{} number: {}", radix, text);
}

double randomFraction() noexcept { return static_cast<double>(randomGenerator()() >> 11) * 0x1p-53; }

Checked<int64_t> randomBetween(int64_t start, int64_t stop) {
  if (start >= stop) return invalidArgument("start value must be less than stop value");
  return std::uniform_int_distribution<int64_t>(start, stop - 1)(randomGenerator());
}

Checked<int64_t> randomBelow(int64_t bound) {
  if (bound <= 0) return invalidArgument("bound must be positive");
  return randomBetween(0, bound);
}

void registerElementary(FunctionRegistry& registry) {
  registerUnary<std::sqrt>(registry, "sqrt", "The square root");
  registerUnary<cubeRoot>(registry, "cbrt", "The cube root");
  registerUnary<std::exp>(registry, "exp", "e to the given power");
  registerUnary<std::log>(registry, "ln", "The logarithm to base e");
  registerUnary<binaryLogarithm>(registry, "log2", "The logarithm to base 2");
  registerUnary<std::log10>(registry, "log10", "The logarithm to base 10");
  registry.scalar<[](double base, double x) noexcept { return std::log(x) / std::log(base); }>(
      "log(double, double) -> double", "The logarithm of the second number to the base of the first");
  registry.scalar<power>("power(double, double) -> double", "The first number to the power of the second").alias("pow");

  registerUnary<std::sin>(registry, "sin", "The sine of an angle in radians");
  registerUnary<std::cos>(registry, "cos", "The cosine of an angle in radians");
  registerUnary<std::tan>(registry, "tan", "The tangent of an angle in radians");
  registerUnary<std::asin>(registry, "asin", "The angle that has this sine");
  registerUnary<std::acos>(registry, "acos", "The angle that has this cosine");
  registerUnary<std::atan>(registry, "atan", "The angle that has this tangent");
  registry.scalar<[](double y, double x) noexcept { return std::atan2(y, x); }>("atan2(double, double) -> double",
                                                                                "The angle of the point at y and x");
  registerUnary<std::sinh>(registry, "sinh", "The hyperbolic sine");
  registerUnary<std::cosh>(registry, "cosh", "The hyperbolic cosine");
  registerUnary<std::tanh>(registry, "tanh", "The hyperbolic tangent");
  registerUnary<toDegrees>(registry, "degrees", "Radians as degrees");
  registerUnary<toRadians>(registry, "radians", "Degrees as radians");
}

void registerSpecialValues(FunctionRegistry& registry) {
  using Limits = std::numeric_limits<double>;
  registry.scalar<[] noexcept { return std::numbers::e; }>("e() -> double", "The base of natural logarithms");
  registry.scalar<[] noexcept { return std::numbers::pi; }>("pi() -> double", "Half a turn in radians");
  registry.scalar<[] noexcept { return Limits::infinity(); }>("infinity() -> double", "Positive infinity");
  registry.scalar<[] noexcept { return Limits::quiet_NaN(); }>("nan() -> double", "The double that is not a number");
  registry.scalar<[](double x) noexcept { return std::isnan(x); }>("is_nan(T) -> boolean for T in real | double",
                                                                   "Whether the value is NaN");
  registry.scalar<[](double x) noexcept { return std::isinf(x); }>("is_infinite(double) -> boolean",
                                                                   "Whether the value is either infinity");
  registry.scalar<[](double x) noexcept { return std::isfinite(x); }>("is_finite(double) -> boolean",
                                                                      "Whether the value is neither infinite nor NaN");
}

}  // namespace

std::mt19937_64& randomGenerator() {
  thread_local std::mt19937_64 engine = [] {
    std::random_device device;
    std::seed_seq seeds{device(), device(), device(), device()};
    return std::mt19937_64(seeds);
  }();
  return engine;
}

void registerMathFunctions(FunctionRegistry& registry) {
  constexpr std::string_view kAbs = "The number without its sign";
  registry.scalar<absolute>("abs(T) -> T for T in integers", kAbs);
  registry.scalar<[](double x) noexcept { return std::abs(x); }>("abs(T) -> T for T in real | double", kAbs);
  registry.scalar<magnitude<Int128>>("abs(decimal(p,s)) -> decimal(p,s)", kAbs).neverFails();
  constexpr std::string_view kSign = "-1, 0 or 1, as the number is negative, zero or positive";
  registry.scalar<sign<int64_t>>("sign(T) -> T for T in integers", kSign);
  registry.scalar<sign<double>>("sign(T) -> T for T in real | double", kSign);
  registry.scalar<sign<Int128>>("sign(decimal(p,s)) -> decimal(1,0)", kSign);

  registerElementary(registry);
  registerSpecialValues(registry);

  registry.scalar<equalWidthBucket>("width_bucket(double, double, double, bigint) -> bigint",
                                    "Which of n equal parts of a range holds the value, from 1");
  registry.scalar<bucketAmongBins>("width_bucket(double, array(double)) -> bigint",
                                   "How many of the ascending bounds the value has reached");
  registry.scalar<toBase>("to_base(bigint, bigint) -> varchar(64)", "The number's digits in a radix");
  registry.scalar<fromBase>("from_base(varchar(x), bigint) -> bigint", "The number that has these digits in a radix");

  registry.scalar<randomFraction>("random() -> double", "A random number from 0 to just under 1")
      .nondeterministic()
      .alias("rand");
  registry.scalar<randomBelow>("random(T) -> T for T in integers", "A random integer from 0 to just under the bound")
      .nondeterministic()
      .alias("rand");
  registry
      .scalar<randomBetween>("random(T, T) -> T for T in integers",
                             "A random integer from the first to just under the second")
      .nondeterministic()
      .alias("rand");
}

}  // namespace kaon
