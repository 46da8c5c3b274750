#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "data/value.h"
#include "function/function.h"

namespace kaon {

/// Unique within a query, for the columns of plan nodes, lambda parameters and Let variables alike.
using ColumnId = uint32_t;
using ColumnSet = std::unordered_set<ColumnId>;

struct Column {
  ColumnId id = 0;
  TypeRef type = nullptr;

  bool operator==(const Column&) const = default;
};

/// Hands out a query's column ids and remembers their names, which only EXPLAIN shows.
class ColumnAllocator {
 public:
  Column make(std::string_view name, TypeRef type);
  /// A new column with the name and type of `column`.
  Column copy(const Column& column) { return make(std::string(names_[column.id]), column.type); }
  const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_;
};

enum class ExprKind : uint8_t {
  kConstant,  ///< `value`.
  kColumn,    ///< `column`.
  kCall,      ///< `function` of the arguments. A cast is a call too.
  kRetype,    ///< The argument's blocks, unchanged, as another type.
  kCompare,   ///< `comparison` of two arguments of one type.
  kAnd,       ///< Two or more arguments.
  kOr,
  kNot,
  kIsNull,
  kIn,        ///< The first argument among the others, all of one type.
  kCase,      ///< Condition, result, condition, result..., and last the default.
  kCoalesce,  ///< The first argument that is not null.
  kTry,       ///< Null where the argument fails with an error that TRY catches.
  kRow,       ///< A row of the arguments.
  kField,     ///< `field` of the row that is the argument.
  kLambda,    ///< `variables` and a body. Only as the argument of a call.
  kLet,       ///< The second argument, with the one of `variables` bound to the first.
};

enum class Comparison : uint8_t { kEqual, kNotEqual, kLess, kLessOrEqual, kGreater, kGreaterOrEqual, kIdentical };

/// The comparison with its operands swapped.
Comparison flip(Comparison comparison);

struct Expr;
using ExprPtr = std::shared_ptr<const Expr>;
using ExprList = std::vector<ExprPtr>;

/// A typed, immutable expression. Build it with the functions in expression/builders.h.
struct Expr {
  ExprKind kind = ExprKind::kConstant;
  TypeRef type = nullptr;
  ExprList arguments;
  Value value;
  ColumnId column = 0;
  FunctionRef function;
  Comparison comparison = Comparison::kEqual;
  uint32_t field = 0;
  std::vector<Column> variables;

  // Derived from the above by makeExpr().
  size_t hash = 0;
  bool deterministic = true;
  bool mayFail = false;

  bool is(ExprKind other) const { return kind == other; }
  bool isNullConstant() const { return is(ExprKind::kConstant) && value.isNull(); }
  bool isBoolean(bool truth) const { return is(ExprKind::kConstant) && value == Value::boolean(truth); }
  Column asColumn() const { return {column, type}; }
};

ExprPtr makeExpr(Expr expr);
ExprPtr withArguments(const ExprPtr& expr, ExprList arguments);

/// Structural equality. Null equals null.
bool sameExpr(const ExprPtr& left, const ExprPtr& right);

struct ExprHash {
  size_t operator()(const ExprPtr& expr) const { return expr->hash; }
  bool operator()(const ExprPtr& left, const ExprPtr& right) const { return sameExpr(left, right); }
};
template <typename T>
using ExprMap = std::unordered_map<ExprPtr, T, ExprHash, ExprHash>;
using ExprSet = std::unordered_set<ExprPtr, ExprHash, ExprHash>;

/// Visits each reference to a column that no lambda or Let inside `expr` binds. `expr` may be null.
void forEachColumn(const ExprPtr& expr, const std::function<void(const Column&)>& visit);
/// Those columns once each, in order of appearance.
std::vector<Column> columnsOf(const ExprPtr& expr);
void collectColumns(const ExprPtr& expr, ColumnSet& columns);
bool usesOnly(const ExprPtr& expr, const ColumnSet& columns);
bool usesAny(const ExprPtr& expr, const ColumnSet& columns);

/// `expr` with `rewrite` applied to each argument; the same pointer if none changes.
ExprPtr mapArguments(const ExprPtr& expr, const std::function<ExprPtr(const ExprPtr&)>& rewrite);

using Substitution = std::unordered_map<ColumnId, ExprPtr>;
/// Replaces columns. `expr` may be null.
ExprPtr substitute(const ExprPtr& expr, const Substitution& substitution);

/// SQL-like text, with columns named by a ColumnAllocator's names.
std::string toText(const ExprPtr& expr, std::span<const std::string> columnNames);

}  // namespace kaon
