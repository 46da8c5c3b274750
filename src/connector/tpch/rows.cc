#include "connector/tpch/rows.h"

namespace kaon::tpch {

Numbers Rows::draw(Stream stream, int64_t low, int64_t high) const {
  Numbers numbers(list.size());
  if (stream.rowsPerEntity == 1) {
    // An entity's own stream gives all its rows the same value.
    const Random start = Random(stream.seed).after(firstEntity);
    for (size_t i = 0; i < list.size(); ++i) numbers[i] = start.afterFew(list[i].entity).between(low, high);
  } else {
    forEach(stream, [&](size_t i, Random random) { numbers[i] = random.between(low, high); });
  }
  return numbers;
}

Numbers Rows::ordinals(int64_t first) const {
  Numbers numbers(list.size());
  for (size_t i = 0; i < list.size(); ++i) numbers[i] = first + firstEntity + list[i].entity;
  return numbers;
}

}  // namespace kaon::tpch
