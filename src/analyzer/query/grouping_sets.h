#pragma once

#include <cstdint>
#include <vector>

#include "sql/ast/query.h"

namespace kaon::analysis {

inline constexpr size_t kMaxGroupingSets = 2048;

/// Numbers of grouping keys, sorted and each once.
using GroupingSet = std::vector<uint32_t>;

/// An element of GROUP BY whose expressions have become key numbers.
struct NumberedGroupingElement {
  ast::GroupingElement::Kind kind;
  std::vector<GroupingSet> sets;
};

/// The plain grouping sets that the elements of `groupBy` multiply out to. Throws TOO_MANY_GROUPING_SETS.
std::vector<GroupingSet> expandGroupingSets(const std::vector<NumberedGroupingElement>& elements,
                                            const ast::GroupBy& groupBy);

}  // namespace kaon::analysis
