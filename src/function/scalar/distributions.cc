#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <numbers>

#include "function/registry.h"

namespace kaon {
namespace {

namespace policies = boost::math::policies;
/// Extreme arguments give NaN or infinity, and no exception.
using Policy =
    policies::policy<policies::domain_error<policies::ignore_error>, policies::pole_error<policies::ignore_error>,
                     policies::overflow_error<policies::ignore_error>, policies::rounding_error<policies::ignore_error>,
                     policies::evaluation_error<policies::ignore_error>, policies::promote_double<false>>;

void require(bool condition, std::string_view message) {
  if (!condition) throwError(ErrorCode::kInvalidFunctionArgument, "{}", message);
}

double normalCdf(double mean, double deviation, double value) {
  require(deviation > 0, "standardDeviation must be > 0");
  return 0.5 * (1 + std::erf((value - mean) / (deviation * std::numbers::sqrt2)));
}

double inverseNormalCdf(double mean, double deviation, double p) {
  require(p > 0 && p < 1, "p must lie between 0 and 1");
  require(deviation > 0, "sd must be > 0");
  return mean + (deviation * std::numbers::sqrt2 * boost::math::erf_inv((2 * p) - 1, Policy()));
}

void checkBetaArguments(double a, double b, double fraction) {
  require(fraction >= 0 && fraction <= 1, "The third argument must be in the interval [0, 1]");
  require(a > 0 && b > 0 && std::isfinite(a + b), "a, b must be > 0 and finite");
}

double betaCdf(double a, double b, double value) {
  checkBetaArguments(a, b, value);
  return boost::math::ibeta(a, b, value, Policy());
}

/// Bisects the doubles by their bits, which takes 62 steps however small the result is.
double inverseBetaCdf(double a, double b, double p) {
  checkBetaArguments(a, b, p);
  if (p == 0 || p == 1) return p;
  uint64_t low = 0;
  auto high = std::bit_cast<uint64_t>(1.0);
  while (high - low > 1) {
    const uint64_t middle = std::midpoint(low, high);
    (betaCdf(a, b, std::bit_cast<double>(middle)) < p ? low : high) = middle;
  }
  return std::bit_cast<double>(high);
}

double checkedFreedom(int64_t degrees) {
  require(degrees > 0, "degrees of freedom must be greater than or equal to 1");
  return static_cast<double>(degrees);
}

double studentPdf(double x, int64_t degrees) {
  const double n = checkedFreedom(degrees);
  return std::exp(-(n + 1) / 2 * std::log1p(x * x / n)) / (std::sqrt(n) * boost::math::beta(0.5, n / 2, Policy()));
}

double studentCdf(double x, int64_t degrees) {
  const double n = checkedFreedom(degrees);
  if (std::isnan(x)) return x;
  const double tail = boost::math::ibeta(n / 2, 0.5, n / (n + (x * x)), Policy()) / 2;
  return x < 0 ? tail : 1 - tail;
}

template <int kSide>
double wilsonBound(int64_t successes, int64_t trials, double z) {
  require(successes >= 0, "number of successes must not be negative");
  require(trials > 0, "number of trials must be positive");
  require(successes <= trials, "number of successes must not be larger than number of trials");
  require(z >= 0, "z-score must not be negative");
  const auto n = static_cast<double>(trials);
  const double p = static_cast<double>(successes) / n;
  const double spread = z * std::sqrt((p * (1 - p) / n) + (z * z / (4 * n * n)));
  return (p + (z * z / (2 * n)) + (kSide * spread)) / (1 + (z * z / n));
}

}  // namespace

void registerDistributions(FunctionRegistry& registry) {
  registry.scalar<normalCdf>("normal_cdf(double, double, double) -> double",
                             "For a mean and a standard deviation, the probability of at most the value");
  registry.scalar<inverseNormalCdf>("inverse_normal_cdf(double, double, double) -> double",
                                    "The value for which normal_cdf gives a probability");
  registry.scalar<betaCdf>("beta_cdf(double, double, double) -> double",
                           "For the beta distribution of a and b, the probability of at most the value");
  registry.scalar<inverseBetaCdf>("inverse_beta_cdf(double, double, double) -> double",
                                  "The value for which beta_cdf gives a probability");
  registry.scalar<studentPdf>("t_pdf(double, bigint) -> double",
                              "Student's density at a value, for degrees of freedom");
  registry.scalar<studentCdf>("t_cdf(double, bigint) -> double",
                              "Student's probability of at most a value, for degrees of freedom");
  registry.scalar<wilsonBound<-1>>("wilson_interval_lower(bigint, bigint, double) -> double",
                                   "Where Wilson's interval starts, for successes, trials and a z-score");
  registry.scalar<wilsonBound<1>>("wilson_interval_upper(bigint, bigint, double) -> double",
                                  "Where Wilson's interval ends, for successes, trials and a z-score");
}

}  // namespace kaon
