#include "function/registry.h"

namespace kaon {
namespace {

enum class Scope : uint8_t { kPopulation, kSample };
enum class Measure : uint8_t { kVariance, kDeviation };

/// Welford's running mean and sum of squared deviations, which do not cancel as sums of squares do.
template <typename Input, Scope kScope, Measure kMeasure>
struct Spread {
  double count = 0;
  double mean = 0;
  double squares = 0;

  void add(Input input) {
    const auto value = static_cast<double>(input);
    const double delta = value - mean;
    count += 1;
    mean += delta / count;
    squares += delta * (value - mean);
  }

  void merge(const Spread& other) {
    if (count == 0 || other.count == 0) {
      if (count == 0) *this = other;
      return;
    }
    const double total = count + other.count;
    const double delta = other.mean - mean;
    squares += other.squares + (delta * delta * other.count * count / total);
    mean += delta * other.count / total;
    count = total;
  }

  std::optional<double> result() const {
    const double freedom = kScope == Scope::kSample ? count - 1 : count;
    if (freedom < 1) return std::nullopt;
    return kMeasure == Measure::kDeviation ? std::sqrt(squares / freedom) : squares / freedom;
  }
};

template <Scope kScope, Measure kMeasure>
void registerSpread(FunctionRegistry& registry, std::string_view name, std::string_view description,
                    std::string_view alias = {}) {
  const auto named = [&](Declaration declaration) {
    if (!alias.empty()) declaration.alias(alias);
  };
  named(registry.aggregate<Spread<int64_t, kScope, kMeasure>>(fmt::format("{}(bigint) -> double", name), description));
  named(registry.aggregate<Spread<double, kScope, kMeasure>>(fmt::format("{}(double) -> double", name), description));
}

}  // namespace

void registerVariances(FunctionRegistry& registry) {
  using enum Scope;
  using enum Measure;
  registerSpread<kSample, kVariance>(registry, "var_samp", "The variance, taking the values as a sample", "variance");
  registerSpread<kPopulation, kVariance>(registry, "var_pop",
                                         "The variance, taking the values as the whole population");
  registerSpread<kSample, kDeviation>(registry, "stddev_samp", "The square root of var_samp", "stddev");
  registerSpread<kPopulation, kDeviation>(registry, "stddev_pop", "The square root of var_pop");
}

}  // namespace kaon
