#pragma once

#include "analyzer/context.h"
#include "sql/ast/statement.h"

namespace kaon::analysis {

/// These leave the subqueries in the context.
Analysis analyzeInsert(Context& context, const ast::Insert& insert, Location location);
/// With IF NOT EXISTS and an existing table there is no target, and the query gives the count of 0 rows.
Analysis analyzeCreateTableAs(Context& context, const ast::CreateTableAsSelect& create, Location location);

/// The values of a WITH clause. A name that is not `declared` or a value of another type is the error `invalid`.
/// `kind` is such as "table".
PropertyValues analyzeProperties(Context& context, const ast::Properties& properties,
                                 std::span<const ObjectProperty> declared, std::string_view catalog,
                                 std::string_view kind, ErrorCode invalid);

}  // namespace kaon::analysis
