#pragma once

#include "analyzer/analysis.h"
#include "base/session.h"
#include "spi/connector.h"
#include "sql/ast/name.h"

namespace kaon::analysis {

/// Views and WITH queries are expanded at each use, so a short text can make a tree of any size. These bound it.
inline constexpr int kMaxRelationDepth = 4000;
inline constexpr int kMaxRelations = 200'000;
inline constexpr size_t kMaxColumns = 2'000'000;

/// How a part of the tree relates to what is around it.
struct Footprint {
  ColumnSet outerColumns;
  int height = 0;
};

/// What the parts of the analysis of one statement share.
class Context {
 public:
  Context(const Session& session, const Catalogs& catalogs, ColumnAllocator& columns);

  /// One level of relations, for as long as it lives.
  class Nesting {
   public:
    Nesting(Context& context, Location location);
    ~Nesting() { --context_.depth_; }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;

   private:
    Context& context_;
  };

  /// Runs `analyze` and tells what it used.
  Footprint measure(const std::function<void()>& analyze);
  /// Accounts for a part that was analysed earlier and is placed here.
  void place(const Footprint& footprint, Location location);
  /// Makes a column that was analysed earlier count as made here, so that it is not taken for an outer one.
  void adopt(ColumnId column);
  void noteUse(const Column& column) { usedColumns_.push_back(column.id); }

  void setParameters(ExprList values);
  const ExprPtr& parameter(const ast::Expression& parameter) const;
  /// Stands a null in for each parameter, and notes the types that they are coerced to.
  void inferParameters(size_t count);
  bool isInferringParameters() const { return !inferredTypes_.empty(); }
  const std::vector<TypeRef>& inferredParameterTypes() const { return inferredTypes_; }

  /// An implicit cast.
  ExprPtr coerce(const ExprPtr& value, TypeRef type);
  /// Resolves a scalar function or operator, and coerces the arguments.
  ExprPtr call(std::string_view name, ExprList arguments, Location location);
  /// An expression of `type` that fails each row that reaches it.
  ExprPtr failure(TypeRef type, ErrorCode code, std::string message);

  const Session& session;
  const Catalogs& catalogs;
  ColumnAllocator& columns;
  Subqueries subqueries;
  /// What unqualified table names refer to: the session's, or inside a view that view's.
  std::optional<std::string> defaultCatalog;
  std::optional<std::string> defaultSchema;
  std::vector<std::string> openViews;

 private:
  void checkSize(Location location) const;

  ExprList parameters_;
  std::unordered_map<const Expr*, size_t> untypedParameters_;
  std::vector<TypeRef> inferredTypes_;
  std::vector<ColumnId> usedColumns_;
  std::unordered_map<ColumnId, ColumnId> placedAt_;
  int depth_ = 0;
  int deepest_ = 0;
  int relations_ = 0;
};

/// Gives each expression that an operator needs a column, computing equal ones once.
class Inputs {
 public:
  /// The operator's source has the `available` columns, which need no copy.
  Inputs(ColumnAllocator& columns, const ColumnSet& available) : columns_(columns), available_(available) {}

  Column columnFor(const ExprPtr& value, std::string_view name = "expr");
  Assignments take() { return std::move(assignments_); }

 private:
  ColumnAllocator& columns_;
  const ColumnSet& available_;
  ExprMap<Column> known_;
  Assignments assignments_;
};

/// The relation whose fields are `values`, computed from `source`, in new columns and with the names of `labels`.
Relation projectRelation(Context& context, Relation source, const ExprList& values, Fields labels);
/// The relation's fields as new columns of the given types.
Relation coerceRelation(Context& context, Relation source, std::span<const TypeRef> types);

}  // namespace kaon::analysis
