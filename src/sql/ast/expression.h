#pragma once

#include <functional>
#include <variant>

#include "sql/ast/data_type.h"
#include "sql/ast/window.h"

namespace kaon::ast {

struct JsonCall;

/// Beside each kind: what it keeps in `text`, its `operands` in brackets, and its detail.
/// Negated predicates (NOT IN, IS NOT NULL...) are kNot around the plain one. `||`, POSITION, SUBSTRING and NORMALIZE
/// are calls of concat, strpos, substring and normalize.
enum class ExpressionKind : uint8_t {
  kNull,
  kBoolean,       ///< "true" or "false"
  kInteger,       ///< As written; int64_t
  kDecimal,       ///< Sign, digits and point
  kDouble,        ///< As written
  kString,        ///< The value
  kBinary,        ///< The bytes
  kTypedLiteral,  ///< The value; DataTypePtr
  kInterval,      ///< The value; IntervalLiteral
  kParameter,     ///< int64_t: its position among the statement's parameters, from 0
  kIdentifier,    ///< Identifier
  kDereference,   ///< [base]; Identifier
  kAllColumns,    ///< The `label.*` of count(label.*): [label]
  kSubscript,     ///< [base, index]
  kSign,          ///< "+" or "-"; [value]
  kArithmetic,    ///< One of + - * / %; [left, right]
  kComparison,    ///< One of = <> < <= > >=; [left, right]
  kDistinctFrom,  ///< [left, right]
  kAnd,           ///< [term, term...]
  kOr,            ///< [term, term...]
  kNot,           ///< [value]
  kIsNull,        ///< [value]
  kBetween,       ///< [value, low, high]
  kLike,          ///< [value, pattern, escape?]
  kInList,        ///< [value, item...]
  kInSubquery,    ///< [value]; QueryPtr
  kAny,           ///< The comparison; [value]; QueryPtr
  kAll,           ///< The comparison; [value]; QueryPtr
  kExists,        ///< QueryPtr
  kSubquery,      ///< QueryPtr
  kSearchedCase,  ///< [when, then, when, then..., else?]
  kSimpleCase,    ///< [value, when, then, when, then..., else?]
  kIf,            ///< [condition, then, else?]
  kNullIf,        ///< [first, second]
  kCoalesce,      ///< [value, value...]
  kTry,           ///< [value]
  kFormat,        ///< [format, value...]
  kCast,          ///< [value]; DataTypePtr
  kTryCast,       ///< [value]; DataTypePtr
  kArray,         ///< [element...]
  kRow,           ///< [field...]; Identifiers, with an empty value for each field without a name
  kLambda,        ///< [body]; Identifiers
  kCall,          ///< [argument...]; Call
  kListAgg,       ///< [value, separator, errors on overflow, filler, with count]; Call
  kMeasure,       ///< `name OVER window`; Call
  kCurrent,       ///< "current_date", "localtime", "current_user"...; [precision?]
  kAtTimeZone,    ///< [value, zone]
  kExtract,       ///< The field in lower case; [value]
  kTrim,          ///< "BOTH", "LEADING" or "TRAILING"; [source, characters?]
  kGrouping,      ///< [column...]
  kJson,          ///< JsonCallPtr
};

struct IntervalLiteral {
  bool negative = false;
  IntervalQualifier qualifier;
};

enum class NullTreatment : uint8_t { kUnspecified, kIgnore, kRespect };
enum class ProcessingMode : uint8_t { kUnspecified, kRunning, kFinal };

struct Call {
  QualifiedName name;
  bool distinct = false;
  NullTreatment nullTreatment = NullTreatment::kUnspecified;
  ProcessingMode processingMode = ProcessingMode::kUnspecified;
  SortItems orderBy;
  ExpressionPtr filter;
  WindowPtr window;
};

using JsonCallPtr = std::shared_ptr<const JsonCall>;

struct Expression {
  using Detail = std::variant<std::monostate, int64_t, Identifier, Identifiers, IntervalLiteral, DataTypePtr, QueryPtr,
                              Call, JsonCallPtr>;

  ExpressionKind kind = ExpressionKind::kNull;
  Location location;
  std::string text;
  Expressions operands;
  Detail detail;

  int64_t integer() const { return std::get<int64_t>(detail); }
  const Identifier& identifier() const { return std::get<Identifier>(detail); }
  const Identifiers& identifiers() const { return std::get<Identifiers>(detail); }
  const IntervalLiteral& interval() const { return std::get<IntervalLiteral>(detail); }
  const DataType& type() const { return *std::get<DataTypePtr>(detail); }
  const Query& query() const { return *std::get<QueryPtr>(detail); }
  const Call& call() const { return std::get<Call>(detail); }
  const JsonCall& json() const { return *std::get<JsonCallPtr>(detail); }

  /// The name that a chain such as `a.b.c` spells; nothing for any other expression.
  std::optional<QualifiedName> asQualifiedName() const;
};

ExpressionPtr makeExpression(ExpressionKind kind, Location location, std::string text = {}, Expressions operands = {},
                             Expression::Detail detail = {});

using ExpressionVisitor = std::function<void(const Expression&)>;

/// Visits the expressions directly inside, wherever they are kept, but not those of subqueries.
void forEachChild(const Expression& expression, const ExpressionVisitor& visit);
void forEachChild(const Window& window, const ExpressionVisitor& visit);

}  // namespace kaon::ast
