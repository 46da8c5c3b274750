#include "base/text.h"
#include "data/value_text.h"
#include "server/catalog/listing.h"
#include "server/statement/targets.h"
#include "sql/formatter.h"

namespace kaon::statements {
namespace {

std::string literalSql(TypeRef type, const Value& value) {
  if (value.isNull()) return "NULL";
  if (type->isText()) return quoteWith(value.asString(), '\'');
  if (type->isNumeric() || type->is(TypeKind::kBoolean)) return valueText(type, value);
  if (!type->isNested())
    return fmt::format("CAST({} AS {})", quoteWith(valueText(type, value), '\''), typeSql(type, "ROW"));
  // A map's list alternates keys and values.
  const size_t period = type->children.size();
  std::vector<std::vector<std::string>> lists(type->is(TypeKind::kMap) ? 2 : 1);
  for (size_t i = 0; i < value.asList().size(); ++i) {
    lists[i % lists.size()].push_back(literalSql(type->children[i % period], value.asList()[i]));
  }
  if (type->is(TypeKind::kRow)) return fmt::format("ROW({})", fmt::join(lists[0], ", "));
  if (type->is(TypeKind::kArray)) return fmt::format("ARRAY[{}]", fmt::join(lists[0], ","));
  return fmt::format("MAP(ARRAY[{}], ARRAY[{}])", fmt::join(lists[0], ","), fmt::join(lists[1], ","));
}

std::string withClause(const PropertyValues& values, const std::vector<ObjectProperty>& declared) {
  std::vector<std::string> lines;
  for (const auto& [name, value] : values) {
    const auto property = std::ranges::find(declared, name, &ObjectProperty::name);
    KAON_CHECK(property != declared.end());
    lines.push_back(fmt::format("   {} = {}", formatName(name), literalSql(property->type, value)));
  }
  return lines.empty() ? "" : fmt::format("\nWITH (\n{}\n)", fmt::join(lines, ",\n"));
}

std::string commentClause(std::string_view separator, const std::optional<std::string>& comment) {
  return comment ? fmt::format("{}COMMENT {}", separator, quoteWith(*comment, '\'')) : "";
}

std::string schemaSql(const SchemaTarget& target) {
  return formatName(target.catalog) + "." + formatName(target.schema);
}

std::string tableSql(const TableTarget& target, const TableMetadata& table) {
  std::vector<std::string> columns;
  for (const ColumnMetadata& column : table.columns) {
    if (column.hidden) continue;
    columns.push_back(fmt::format("   {} {}{}{}", formatName(column.name), typeSql(column.type, "ROW"),
                                  column.nullable ? "" : " NOT NULL", commentClause(" ", column.comment)));
  }
  return fmt::format("CREATE TABLE {}.{} (\n{}\n){}{}", schemaSql(target), formatName(target.name.table),
                     fmt::join(columns, ",\n"), commentClause("\n", table.comment),
                     withClause(table.properties, target.metadata().tableProperties()));
}

std::string viewSql(const TableTarget& target, const ViewDefinition& view) {
  return fmt::format("CREATE VIEW {}.{}{} SECURITY {} AS\n{}", schemaSql(target), formatName(target.name.table),
                     commentClause(" ", view.comment), view.runAsInvoker ? "INVOKER" : "DEFINER", trim(view.sql));
}

StatementResult showCreateSchema(const ast::ShowCreate& show, const Call& call) {
  const SchemaTarget target = schemaTarget(show.name, call);
  target.requireSchema(call.session());
  Metadata& metadata = target.metadata();
  return textResult("Create Schema", "CREATE SCHEMA " + schemaSql(target) +
                                         withClause(metadata.schemaPropertyValues(call.session(), target.schema),
                                                    metadata.schemaProperties()));
}

StatementResult showCreateRelation(const ast::ShowCreate& show, const Call& call) {
  const TableTarget target = tableTarget(show.name, call);
  const bool wantsView = show.kind == ast::ObjectKind::kView;
  const auto relation = target.connector ? findRelation(target.metadata(), call.session(), target.name) : std::nullopt;
  if (!relation) {
    throwErrorAt(call.location(), ErrorCode::kTableNotFound, "{} '{}' does not exist", wantsView ? "View" : "Table",
                 target.text());
  }
  if (wantsView != relation->view.has_value()) {
    throwErrorAt(call.location(), ErrorCode::kNotSupported, "Relation '{}' is {}", target.text(),
                 wantsView ? "a table, not a view" : "a view, not a table");
  }
  return wantsView ? textResult("Create View", viewSql(target, *relation->view))
                   : textResult("Create Table", tableSql(target, relation->metadata));
}

}  // namespace

StatementResult handle(const ast::ShowCreate& show, const Call& call) {
  if (show.kind == ast::ObjectKind::kSchema) return showCreateSchema(show, call);
  if (show.kind == ast::ObjectKind::kTable || show.kind == ast::ObjectKind::kView)
    return showCreateRelation(show, call);
  throwErrorAt(call.location(), ErrorCode::kNotSupported, "SHOW CREATE supports only schemas, tables and views");
}

}  // namespace kaon::statements
