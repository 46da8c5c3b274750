#include "plan/columns.h"
#include "plan/serial.h"
#include "planner/passes/passes.h"

namespace kaon {
namespace {

bool aggregates(const PlanPtr& plan) { return plan->is<AggregationNode>() || plan->is<WindowNode>(); }

size_t countAggregations(const PlanPtr& plan) {
  size_t count = aggregates(plan) ? 1 : 0;
  for (const PlanPtr& source : plan->sources()) count += countAggregations(source);
  return count;
}

class SubplanSharer {
 public:
  explicit SubplanSharer(PlanningContext& context) : context_(context) {}

  PlanPtr run(const PlanPtr& root) {
    classify(root);
    count(root);
    PlanPtr body = rewrite(root->source());
    // Inner definitions were made first, and must enclose those that read them.
    for (const auto& [id, definition] : definitions_ | std::views::reverse)
      body = makePlan(ShareNode{id}, {definition, body});
    return withSources(root, {body});
  }

 private:
  /// Plans that differ only in their columns' ids.
  struct Shape {
    uint32_t id = 0;
    /// Scans and joins alone are better repeated, since filters and keys from each reader then reach their scans.
    bool isWorthSharing = false;
    size_t uses = 0;
    std::optional<SharedScanNode> scan;
  };

  /// Null for a plan that cannot be shared.
  Shape* classify(const PlanPtr& plan) {
    bool canShare = !plan->is<ShareNode>() && !plan->is<SharedScanNode>();
    bool isWorthSharing = aggregates(plan);
    std::string text;
    ColumnMapping numbered;
    const auto number = [&](const Column& column) { numbered.try_emplace(column.id, numbered.size(), column.type); };
    for (const PlanPtr& source : plan->sources()) {
      const Shape* shape = classify(source);
      canShare &= shape != nullptr;
      if (shape == nullptr) continue;
      isWorthSharing |= shape->isWorthSharing;
      writeSerial(text, shape->id);
      std::ranges::for_each(source->outputs(), number);
    }
    forEachExpression(plan->spec(), [&](const ExprPtr& expr) {
      canShare &= expr->deterministic;
      forEachColumn(expr, [&](const Column& column) { canShare &= numbered.contains(column.id); });
    });
    if (!canShare) return nullptr;
    std::ranges::for_each(plan->outputs(), number);
    writeSerial(text, renameColumns(plan->spec(), numbered));
    Shape& shape = shapes_.try_emplace(std::move(text), shapes_.size(), isWorthSharing).first->second;
    return shapeOf_[plan] = &shape;
  }

  Shape* sharable(const PlanPtr& plan) const {
    const auto found = shapeOf_.find(plan);
    return found != shapeOf_.end() && found->second->isWorthSharing ? found->second : nullptr;
  }

  /// What lies inside a repeat does not count, since the repeat will be gone.
  void count(const PlanPtr& plan) {
    if (Shape* shape = sharable(plan); shape != nullptr && shape->uses++ > 0) return;
    for (const PlanPtr& source : plan->sources()) count(source);
  }

  PlanPtr rewrite(const PlanPtr& plan) {
    const auto inside = [&] { return mapSources(plan, [this](const PlanPtr& source) { return rewrite(source); }); };
    Shape* shape = sharable(plan);
    if (shape == nullptr || shape->uses < 2) return inside();
    if (!shape->scan) {
      const PlanPtr definition = inside();
      shape->scan = {.shareId = context_.nextShareId++,
                     .shared = {std::from_range, std::views::transform(plan->outputs(), &Column::id)}};
      definitions_.emplace_back(shape->scan->shareId, definition);
    }
    SharedScanNode scan = *shape->scan;
    scan.columns = plan->outputs();
    return makePlan(std::move(scan));
  }

  PlanningContext& context_;
  std::unordered_map<std::string, Shape> shapes_;
  std::unordered_map<PlanPtr, Shape*> shapeOf_;
  std::vector<std::pair<uint32_t, PlanPtr>> definitions_;
};

}  // namespace

PlanPtr shareCommonSubplans(const PlanPtr& plan, PlanningContext& context) {
  return countAggregations(plan) < 2 ? plan : SubplanSharer(context).run(plan);
}

}  // namespace kaon
