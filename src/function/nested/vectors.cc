#include "function/nested/entries.h"

/// Distances between vectors: dense ones are arrays, and sparse ones maps.
namespace kaon {
namespace {

struct Products {
  double dot = 0;
  double leftSquares = 0;
  double rightSquares = 0;
  double differenceSquares = 0;

  double cosine() const { return dot / std::sqrt(leftSquares * rightSquares); }
};

/// Nothing if an element is null.
std::optional<Products> denseProducts(Entries left, Entries right) {
  if (left.size != right.size)
    throwError(ErrorCode::kInvalidFunctionArgument, "The arguments must have the same length");
  const double* xs = left.elements().values<double>() + left.offset;
  const double* ys = right.elements().values<double>() + right.offset;
  Products sums;
  for (uint32_t i = 0; i < left.size; ++i) {
    if (left.elements().isNull(left.offset + i) || right.elements().isNull(right.offset + i)) return std::nullopt;
    sums.dot += xs[i] * ys[i];
    sums.leftSquares += xs[i] * xs[i];
    sums.rightSquares += ys[i] * ys[i];
    sums.differenceSquares += (xs[i] - ys[i]) * (xs[i] - ys[i]);
  }
  return sums;
}

std::optional<double> euclideanDistance(Entries left, Entries right) {
  return denseProducts(left, right).transform([](const Products& sums) { return std::sqrt(sums.differenceSquares); });
}

std::optional<double> dotProduct(Entries left, Entries right) {
  return denseProducts(left, right).transform([](const Products& sums) { return sums.dot; });
}

std::optional<double> denseCosine(Entries left, Entries right) {
  const std::optional<Products> sums = denseProducts(left, right);
  if (sums && (sums->leftSquares == 0 || sums->rightSquares == 0)) {
    throwError(ErrorCode::kInvalidFunctionArgument, "Vector magnitude cannot be zero");
  }
  return sums.transform(&Products::cosine);
}

std::optional<double> magnitudeOf(Entries map) {
  double squares = 0;
  for (uint32_t i = map.offset; i < map.end(); ++i) {
    if (map.values().isNull(i)) return std::nullopt;
    squares += map.values().at<double>(i) * map.values().at<double>(i);
  }
  return std::sqrt(squares);
}

std::optional<double> sparseCosine(Entries left, Entries right) {
  const std::optional<double> leftMagnitude = magnitudeOf(left);
  const std::optional<double> rightMagnitude = magnitudeOf(right);
  if (!leftMagnitude || !rightMagnitude) return std::nullopt;
  DistinctValues rightKeys(varcharType(), right.size);
  rightKeys.addAll(right);
  double dot = 0;
  for (uint32_t i = left.offset; i < left.end(); ++i) {
    const uint32_t number = rightKeys.find(left.keys(), i);
    if (number != kNoEntry) dot += left.values().at<double>(i) * right.values().at<double>(rightKeys[number].row);
  }
  return dot / (*leftMagnitude * *rightMagnitude);
}

template <auto kCosine>
std::optional<double> cosineDistance(Entries left, Entries right) {
  return kCosine(left, right).transform([](double cosine) { return 1 - cosine; });
}

}  // namespace

void registerVectorFunctions(FunctionRegistry& registry) {
  registry.scalar<euclideanDistance>("euclidean_distance(array(double), array(double)) -> double",
                                     "The length of the line between two points");
  registry.scalar<dotProduct>("dot_product(array(double), array(double)) -> double",
                              "The sum of the products of the elements at each place");
  constexpr std::string_view kCosine = "The cosine of the angle between two vectors";
  registry.scalar<denseCosine>("cosine_similarity(array(double), array(double)) -> double", kCosine);
  registry.scalar<sparseCosine>("cosine_similarity(map(varchar,double), map(varchar,double)) -> double", kCosine);
  constexpr std::string_view kDistance = "One minus the cosine of the angle between two vectors";
  registry.scalar<cosineDistance<denseCosine>>("cosine_distance(array(double), array(double)) -> double", kDistance);
  registry.scalar<cosineDistance<sparseCosine>>("cosine_distance(map(varchar,double), map(varchar,double)) -> double",
                                                kDistance);
}

}  // namespace kaon
