#include "expression/evaluator.h"

#include "data/block_ops.h"
#include "expression/eval/node.h"

namespace kaon {
namespace {

using eval::NodeList;
using eval::NodePtr;

bool isLeaf(const Expr& expr) {
  if (expr.is(ExprKind::kRetype)) return isLeaf(*expr.arguments[0]);
  return expr.is(ExprKind::kColumn) || expr.is(ExprKind::kConstant);
}

/// A comparison of numbers that vectorises.
bool isCheap(const ExprPtr& term) {
  return term->is(ExprKind::kCompare) && term->comparison != Comparison::kIdentical &&
         term->arguments[0]->type->physical < Physical::kString && isLeaf(*term->arguments[0]) &&
         isLeaf(*term->arguments[1]);
}

class Compiler {
 public:
  Compiler(std::span<const Column> layout, const Session& session) : session_(session) {
    for (uint32_t channel = 0; channel < layout.size(); ++channel) channels_.try_emplace(layout[channel].id, channel);
  }

  NodeList compileAll(std::span<const ExprPtr> expressions) {
    for (const ExprPtr& expr : expressions) countUses(expr);
    NodeList nodes;
    for (const ExprPtr& expr : expressions) nodes.push_back(compile(expr, false));
    return nodes;
  }

 private:
  static constexpr ColumnId kNoColumn = UINT32_MAX;
  static constexpr ColumnId kSeveralColumns = UINT32_MAX - 1;

  struct Usage {
    int count = 0;
    ColumnId soleColumn = kNoColumn;
    NodePtr shared;
  };

  static ColumnId merge(ColumnId left, ColumnId right) {
    if (left == kNoColumn || right == kNoColumn) return std::min(left, right);
    return left == right ? left : kSeveralColumns;
  }

  /// Returns the only column that the expression reads.
  ColumnId countUses(const ExprPtr& expr) {
    if (expr->is(ExprKind::kConstant)) return kNoColumn;
    if (expr->is(ExprKind::kColumn)) return expr->column;
    Usage& usage = usages_[expr];
    if (usage.count++ > 0) return usage.soleColumn;
    if (expr->variables.empty()) {
      for (const ExprPtr& argument : expr->arguments) usage.soleColumn = merge(usage.soleColumn, countUses(argument));
    } else {
      if (expr->is(ExprKind::kLet)) countUses(expr->arguments[0]);
      forEachColumn(expr, [&](const Column& column) { usage.soleColumn = merge(usage.soleColumn, column.id); });
    }
    return usage.soleColumn;
  }

  uint32_t channelOf(ColumnId column) const {
    const auto found = channels_.find(column);
    KAON_CHECK(found != channels_.end());
    return found->second;
  }

  NodePtr compile(const ExprPtr& expr, bool insideDictionary) {
    if (expr->is(ExprKind::kConstant)) return eval::constantNode(*expr);
    if (expr->is(ExprKind::kColumn)) return eval::columnNode(channelOf(expr->column));
    if (expr->is(ExprKind::kRetype)) return compile(expr->arguments[0], insideDictionary);
    Usage& usage = usages_[expr];
    if (usage.shared) return usage.shared;
    const bool peels = !insideDictionary && expr->deterministic && usage.soleColumn < kSeveralColumns;
    NodePtr node = compileOperation(expr, insideDictionary || peels);
    if (peels) node = eval::dictionaryNode(std::move(node), channelOf(usage.soleColumn));
    if (usage.count > 1 && expr->deterministic) node = usage.shared = eval::sharedNode(std::move(node));
    return node;
  }

  NodeList compileEach(std::span<const ExprPtr> arguments, bool insideDictionary) {
    NodeList nodes;
    for (const ExprPtr& argument : arguments) {
      nodes.push_back(argument->is(ExprKind::kLambda) ? nullptr : compile(argument, insideDictionary));
    }
    return nodes;
  }

  NodePtr compileOperation(const ExprPtr& expr, bool insideDictionary) {
    const ExprList& arguments = expr->arguments;
    const auto all = [&] { return compileEach(arguments, insideDictionary); };
    const auto argument = [&](size_t index) { return compile(arguments[index], insideDictionary); };
    switch (expr->kind) {
      case ExprKind::kCall: {
        std::vector<eval::Body> lambdas;
        for (const ExprPtr& lambda : arguments) {
          if (lambda->is(ExprKind::kLambda)) lambdas.push_back(compileBody(*lambda));
        }
        return eval::callNode(expr, all(), std::move(lambdas), session_);
      }
      case ExprKind::kCompare:
        return eval::comparisonNode(expr->comparison, arguments[0]->type, argument(0), argument(1));
      case ExprKind::kAnd:
      case ExprKind::kOr: {
        ExprList terms = arguments;
        const size_t cheapTerms = terms.size() - std::ranges::stable_partition(terms, isCheap).size();
        return eval::logicalNode(expr->kind, compileEach(terms, insideDictionary), cheapTerms);
      }
      case ExprKind::kNot:
        return eval::notNode(argument(0));
      case ExprKind::kIsNull:
        return eval::isNullNode(argument(0));
      case ExprKind::kIn:
        return compileIn(arguments, insideDictionary);
      case ExprKind::kCase:
        return eval::caseNode(expr->type, all());
      case ExprKind::kCoalesce:
        return eval::coalesceNode(expr->type, all());
      case ExprKind::kTry:
        return eval::tryNode(argument(0));
      case ExprKind::kRow:
        return eval::rowNode(expr->type, all());
      case ExprKind::kField:
        return eval::fieldNode(argument(0), expr->field);
      case ExprKind::kLet:
        return eval::letNode(argument(0), compileBody(*expr));
      default:
        KAON_UNREACHABLE();
    }
  }

  NodePtr compileIn(const ExprList& arguments, bool insideDictionary) {
    const TypeRef type = arguments[0]->type;
    const NodePtr value = eval::sharedNode(compile(arguments[0], insideDictionary));
    std::vector<Value> constants;
    NodeList tests;
    for (const ExprPtr& candidate : std::span(arguments).subspan(1)) {
      if (candidate->is(ExprKind::kConstant) && !type->isNested() && !type->isZoned()) {
        constants.push_back(candidate->value);
      } else {
        tests.push_back(eval::comparisonNode(Comparison::kEqual, type, value, compile(candidate, insideDictionary)));
      }
    }
    if (!constants.empty()) tests.insert(tests.begin(), eval::constantSetNode(value, type, constants));
    return tests.size() == 1 ? tests.front() : eval::logicalNode(ExprKind::kOr, std::move(tests), 0);
  }

  /// Of a lambda or Let.
  eval::Body compileBody(const Expr& binder) const {
    const ExprPtr& expr = binder.arguments.back();
    eval::Body body{.type = expr->type};
    std::vector<Column> layout = binder.variables;
    for (const Column& column : columnsOf(expr)) {
      if (std::ranges::contains(binder.variables, column.id, &Column::id)) continue;
      layout.push_back(column);
      body.captures.push_back(channelOf(column.id));
    }
    body.node = Compiler(layout, session_).compileAll({&expr, 1}).front();
    return body;
  }

  const Session& session_;
  std::unordered_map<ColumnId, uint32_t> channels_;
  ExprMap<Usage> usages_;
};

void throwFirst(const RowErrors& errors) {
  if (errors.empty()) return;
  const RowError& first = *std::ranges::min_element(errors, {}, &RowError::row);
  throw Error(first.code, first.message);
}

}  // namespace

struct Evaluator::Program {
  NodeList roots;
};

Evaluator::Evaluator(const ExprList& expressions, std::span<const Column> layout, const Session& session)
    : program_(std::make_unique<Program>(Compiler(layout, session).compileAll(expressions))) {}

Evaluator::Evaluator(Evaluator&&) noexcept = default;
Evaluator& Evaluator::operator=(Evaluator&&) noexcept = default;
Evaluator::~Evaluator() = default;

std::vector<BlockPtr> Evaluator::evaluate(const Page& page) {
  KAON_CHECK(page.rows > 0);
  const eval::Batch batch = eval::makeBatch(page.columns, page.rows);
  std::vector<BlockPtr> results;
  results.reserve(program_->roots.size());
  RowErrors errors;
  for (const NodePtr& root : program_->roots) {
    results.push_back(root->evaluate(batch, Selection::all(page.rows), errors));
    throwFirst(errors);
  }
  return results;
}

uint32_t Evaluator::select(const Page& page, uint32_t* out) {
  if (page.rows == 0) return 0;
  RowErrors errors;
  const uint32_t count =
      program_->roots.front()->select(eval::makeBatch(page.columns, page.rows), Selection::all(page.rows), out, errors);
  throwFirst(errors);
  return count;
}

}  // namespace kaon
