#include "analyzer/query/grouping_sets.h"

#include <algorithm>

namespace kaon::analysis {
namespace {

using enum ast::GroupingElement::Kind;

size_t setCount(const NumberedGroupingElement& element) {
  const size_t size = element.sets.size();
  if (element.kind == kCube) return size_t{1} << std::min<size_t>(size, 30);
  return element.kind == kRollup ? size + 1 : size;
}

/// Adds the keys of the element's set number `choice`.
void addKeys(const NumberedGroupingElement& element, size_t choice, GroupingSet& keys) {
  for (size_t i = 0; i < element.sets.size(); ++i) {
    const bool chosen = element.kind == kCube     ? (choice >> i & 1) != 0
                        : element.kind == kRollup ? i < choice
                                                  : i == choice;
    if (chosen) keys.insert(keys.end(), element.sets[i].begin(), element.sets[i].end());
  }
}

template <typename T>
void sortUnique(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
}

}  // namespace

std::vector<GroupingSet> expandGroupingSets(const std::vector<NumberedGroupingElement>& elements,
                                            const ast::GroupBy& groupBy) {
  size_t total = 1;
  for (const NumberedGroupingElement& element : elements) {
    total *= setCount(element);
    if (total <= kMaxGroupingSets) continue;
    throwErrorAt(groupBy.location, ErrorCode::kTooManyGroupingSets, "GROUP BY has more than {} grouping sets",
                 kMaxGroupingSets);
  }
  std::vector<GroupingSet> sets(total);
  for (size_t i = 0; i < total; ++i) {
    // The set's number, written in mixed radix, has one digit for each element.
    size_t digits = i;
    for (const NumberedGroupingElement& element : elements) {
      addKeys(element, digits % setCount(element), sets[i]);
      digits /= setCount(element);
    }
    sortUnique(sets[i]);
  }
  if (groupBy.distinct) sortUnique(sets);
  return sets;
}

}  // namespace kaon::analysis
