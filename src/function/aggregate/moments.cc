#include "function/registry.h"

namespace kaon {
namespace {

enum class ShapeMeasure : uint8_t { kSkewness, kKurtosis };

/// Sums of powers of the deviations from the mean, combined by Pébay's formulas.
template <typename Input, ShapeMeasure kMeasure>
struct CentralMoments {
  double count = 0;
  double mean = 0;
  double m2 = 0;
  double m3 = 0;
  double m4 = 0;

  void add(Input value) { merge({.count = 1, .mean = static_cast<double>(value)}); }

  void merge(const CentralMoments& other) {
    if (count == 0 || other.count == 0) {
      if (count == 0) *this = other;
      return;
    }
    const double a = count;
    const double b = other.count;
    const double delta = other.mean - mean;
    const double step = delta / (a + b);
    const double cross = delta * step * a * b;
    m4 += other.m4 + (cross * step * step * ((a * a) - (a * b) + (b * b))) +
          (6 * step * step * ((a * a * other.m2) + (b * b * m2))) + (4 * step * ((a * other.m3) - (b * m3)));
    m3 += other.m3 + (cross * step * (a - b)) + (3 * step * ((a * other.m2) - (b * m2)));
    m2 += other.m2 + cross;
    mean += step * b;
    count += b;
  }

  std::optional<double> result() const {
    const double n = count;
    if (n < (kMeasure == ShapeMeasure::kSkewness ? 3 : 4)) return std::nullopt;
    if (kMeasure == ShapeMeasure::kSkewness) return std::sqrt(n) * m3 / std::pow(m2, 1.5);
    return (n - 1) / ((n - 2) * (n - 3)) * ((n * (n + 1) * m4 / (m2 * m2)) - (3 * (n - 1)));
  }
};

enum class Relation : uint8_t { kCorrelation, kPopulationCovariance, kSampleCovariance, kSlope, kIntercept };

template <typename Output, Relation kRelation>
struct CoMoments {
  double count = 0;
  double meanX = 0;
  double meanY = 0;
  double xx = 0;
  double yy = 0;
  double xy = 0;

  /// The spread of one value is zero, or NaN if it is infinite.
  void add(double y, double x) {
    const double spreadX = x * 0;
    const double spreadY = y * 0;
    merge({.count = 1, .meanX = x, .meanY = y, .xx = spreadX, .yy = spreadY, .xy = spreadX + spreadY});
  }

  void merge(const CoMoments& other) {
    if (other.count == 0) return;
    const double share = other.count / (count + other.count);
    const double deltaX = other.meanX - meanX;
    const double deltaY = other.meanY - meanY;
    const double weight = count * share;
    xx += other.xx + (weight * deltaX * deltaX);
    yy += other.yy + (weight * deltaY * deltaY);
    xy += other.xy + (weight * deltaX * deltaY);
    meanX += deltaX * share;
    meanY += deltaY * share;
    count += other.count;
  }

  std::optional<Output> result() const {
    if (kRelation == Relation::kPopulationCovariance || kRelation == Relation::kSampleCovariance) {
      const double freedom = kRelation == Relation::kSampleCovariance ? count - 1 : count;
      if (freedom < 1) return std::nullopt;
      return static_cast<Output>(xy / freedom);
    }
    double value = kRelation == Relation::kCorrelation ? xy / std::sqrt(xx) / std::sqrt(yy) : xy / xx;
    if (kRelation == Relation::kIntercept) value = meanY - (value * meanX);
    if (!std::isfinite(value)) return std::nullopt;
    return static_cast<Output>(value);
  }
};

template <typename Input, typename Output>
struct GeometricMean {
  double count = 0;
  double logarithms = 0;

  void add(Input value) { merge({.count = 1, .logarithms = std::log(static_cast<double>(value))}); }
  void merge(const GeometricMean& other) {
    count += other.count;
    logarithms += other.logarithms;
  }
  std::optional<Output> result() const {
    if (count == 0) return std::nullopt;
    return static_cast<Output>(std::exp(logarithms / count));
  }
};

template <ShapeMeasure kMeasure>
void registerShape(FunctionRegistry& registry, std::string_view name, std::string_view description) {
  registry.aggregate<CentralMoments<int64_t, kMeasure>>(fmt::format("{}(bigint) -> double", name), description);
  registry.aggregate<CentralMoments<double, kMeasure>>(fmt::format("{}(double) -> double", name), description);
}

template <Relation kRelation>
void registerRelation(FunctionRegistry& registry, std::string_view name, std::string_view description) {
  registry.aggregate<CoMoments<double, kRelation>>(fmt::format("{}(double, double) -> double", name), description);
  registry.aggregate<CoMoments<float, kRelation>>(fmt::format("{}(real, real) -> real", name), description);
}

}  // namespace

void registerMoments(FunctionRegistry& registry) {
  using enum Relation;
  registerShape<ShapeMeasure::kSkewness>(registry, "skewness", "How far the distribution leans to one side");
  registerShape<ShapeMeasure::kKurtosis>(registry, "kurtosis", "How much heavier the tails are than normal ones");
  registerRelation<kCorrelation>(registry, "corr", "Pearson's correlation coefficient");
  registerRelation<kPopulationCovariance>(registry, "covar_pop", "The covariance, taking the pairs as the population");
  registerRelation<kSampleCovariance>(registry, "covar_samp", "The covariance, taking the pairs as a sample");
  registerRelation<kSlope>(registry, "regr_slope", "The slope of the least-squares line of y over x");
  registerRelation<kIntercept>(registry, "regr_intercept", "The least-squares line of y over x, at x = 0");
  constexpr std::string_view kRoot = "The n-th root of the product of n values";
  registry.aggregate<GeometricMean<int64_t, double>>("geometric_mean(bigint) -> double", kRoot);
  registry.aggregate<GeometricMean<double, double>>("geometric_mean(double) -> double", kRoot);
  registry.aggregate<GeometricMean<double, float>>("geometric_mean(real) -> real", kRoot);
}

}  // namespace kaon
