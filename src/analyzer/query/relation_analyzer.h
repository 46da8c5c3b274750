#pragma once

#include "analyzer/context.h"
#include "analyzer/scope.h"
#include "sql/ast/relation.h"

namespace kaon::analysis {

/// An item of a FROM clause. `outer` does not hold the items beside it, unless it is lateral.
Relation analyzeRelation(Context& context, const ast::Relation& relation, const Scope& outer);
Relation analyzeJoin(Context& context, const ast::Join& join, Location location, const Scope& outer);
/// A WITH query, view or table.
Relation analyzeTable(Context& context, const ast::Table& table, const Scope& outer);

/// `relation AS alias (columns)`.
Relation withAlias(Relation relation, const ast::Identifier& alias, const ast::Identifiers& columns, Location location);
/// Throws DUPLICATE_COLUMN_NAME.
void checkDistinctNames(const ast::Identifiers& columns);

struct FullTableName {
  std::string catalog;
  TableName name;

  std::string toString() const;
};

/// Completes a name with the default catalog and schema.
FullTableName qualifyTableName(const Context& context, const ast::QualifiedName& name);

}  // namespace kaon::analysis
