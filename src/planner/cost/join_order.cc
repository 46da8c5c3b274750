#include "planner/cost/join_graph.h"

namespace kaon {
namespace {

/// Up to so many relations every order is tried; more are joined greedily.
constexpr size_t kMostForExhaustiveSearch = 11;
/// The costs of building and of putting out a row, where probing with one costs 1.
constexpr double kBuildCost = 4;
constexpr double kOutputCost = 2;

class JoinOrderSearch {
 public:
  explicit JoinOrderSearch(const JoinGraph& graph) : graph_(graph), all_((RelationSet{1} << graph.size()) - 1) {
    for (size_t i = 0; i < graph.size(); ++i) {
      const RelationSet set = RelationSet{1} << i;
      best_[set] = {.rows = graph.rows(set)};
      parts_.push_back(set);
    }
  }

  PlanPtr run(bool keepOrder) {
    if (!keepOrder && graph_.size() <= kMostForExhaustiveSearch) tryAllOrders();
    // Also what is left of a graph that needs cross joins.
    while (!best_.contains(all_)) joinBestPair(keepOrder);
    return build(all_);
  }

 private:
  struct Choice {
    double rows = 0;
    double cost = 0;
    /// None for a single relation.
    RelationSet left = 0;
  };

  Choice price(RelationSet left, RelationSet right, double rows) const {
    const Choice& a = best_.at(left);
    const Choice& b = best_.at(right);
    const double probing = graph_.haveKeys(left, right) ? std::max(a.rows, b.rows) : a.rows * b.rows;
    return {rows, a.cost + b.cost + probing + (kBuildCost * std::min(a.rows, b.rows)) + (kOutputCost * rows), left};
  }

  void tryAllOrders() {
    std::vector<bool> planned(all_ + 1);
    for (RelationSet set = 1; set <= all_; ++set) {
      planned[set] = std::has_single_bit(set);
      for (RelationSet left = (set - 1) & set; left != 0; left = (left - 1) & set) {
        const RelationSet right = set ^ left;
        if (!planned[left] || !planned[right] || !graph_.canJoin(left, right)) continue;
        if ((left < right && graph_.canJoin(right, left)) || !graph_.areLinked(left, right)) continue;
        const Choice choice = price(left, right, planned[set] ? best_.at(set).rows : graph_.rows(set));
        if (!planned[set] || choice.cost < best_.at(set).cost) best_[set] = choice;
        planned[set] = true;
      }
    }
    // The largest sets that have plans are the parts of the graph.
    parts_.clear();
    for (RelationSet rest = all_; rest != 0; rest &= ~parts_.back()) {
      RelationSet largest = 0;
      for (RelationSet set = rest; set != 0; set = (set - 1) & rest) {
        if (planned[set] && std::popcount(set) > std::popcount(largest)) largest = set;
      }
      parts_.push_back(largest);
    }
  }

  void joinBestPair(bool keepOrder) {
    std::optional<std::tuple<bool, double, RelationSet, RelationSet>> best;
    for (const RelationSet left : parts_) {
      for (const RelationSet right : parts_) {
        if (left == right || !graph_.canJoin(left, right) || (keepOrder && (left & 1) == 0)) continue;
        // The join that shrinks its larger input most, or adds least to it, comes first.
        const double growth =
            keepOrder ? 0 : graph_.rows(left | right) - std::max(best_.at(left).rows, best_.at(right).rows);
        const std::tuple candidate(!graph_.areLinked(left, right), growth, left, right);
        if (!best || candidate < *best) best = candidate;
      }
    }
    const auto [isCross, growth, left, right] = best.value();
    best_[left | right] = price(left, right, graph_.rows(left | right));
    std::erase(parts_, right);
    std::ranges::replace(parts_, left, left | right);
  }

  PlanPtr build(RelationSet set) const {
    const RelationSet left = best_.at(set).left;
    if (left == 0) return graph_.leaf(std::countr_zero(set));
    return graph_.join(left, build(left), set ^ left, build(set ^ left));
  }

  const JoinGraph& graph_;
  RelationSet all_;
  std::unordered_map<RelationSet, Choice> best_;
  /// Disjoint sets with plans that together are all relations.
  std::vector<RelationSet> parts_;
};

}  // namespace

PlanPtr orderJoins(const JoinGraph& graph, bool keepOrder) { return JoinOrderSearch(graph).run(keepOrder); }

}  // namespace kaon
