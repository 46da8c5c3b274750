#include "analyzer/write_analyzer.h"

#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/query_analyzer.h"
#include "analyzer/query/relation_analyzer.h"
#include "base/text.h"
#include "expression/builders.h"
#include "expression/simplifier.h"
#include "sql/formatter.h"

namespace kaon::analysis {
namespace {

bool isBoundedText(TypeRef type) { return type->isText() && type->length != kUnboundedLength; }

bool nestsBoundedText(TypeRef type) {
  return std::ranges::any_of(type->children,
                             [](TypeRef child) { return isBoundedText(child) || nestsBoundedText(child); });
}

/// A value may be narrowed on its way into a column, where a check at run time can tell whether it fits.
bool canStore(TypeRef from, TypeRef to) {
  return nestsBoundedText(to) ? canCoerce(from, to) : commonSupertype(from, to) != nullptr;
}

/// A cast that fails where a plain one would cut off anything but spaces.
ExprPtr castForStorage(Context& context, const ExprPtr& value, TypeRef type) {
  if (!isBoundedText(type) || !value->type->isText() || value->type->length <= type->length) {
    return expr::cast(value, type);
  }
  const ExprPtr trimmed = context.call("rtrim", {expr::cast(value, varcharType()), expr::varchar(" ")}, {});
  const ExprPtr tooLong =
      expr::compare(Comparison::kGreater, context.call("length", {trimmed}, {}), expr::bigint(type->length));
  std::string message = fmt::format("Cannot truncate non-space characters when casting from {} to {} on INSERT",
                                    value->type->name, type->name);
  return expr::ifThen(tooLong, context.failure(type, ErrorCode::kInvalidCastArgument, std::move(message)),
                      expr::cast(value, type));
}

/// For each column of the query, the index of the table's column that it goes to.
std::vector<size_t> insertPositions(const ast::Identifiers& names, const std::vector<std::string>& tableColumns) {
  checkDistinctNames(names);
  std::vector<size_t> positions(names.empty() ? tableColumns.size() : 0);
  std::iota(positions.begin(), positions.end(), 0);
  for (const ast::Identifier& name : names) {
    const auto column = std::ranges::find(tableColumns, name.lower());
    if (column == tableColumns.end()) {
      throwErrorAt(name.location, ErrorCode::kColumnNotFound, "Insert column name does not exist in target table: {}{}",
                   name.lower(), suggestion(name.lower(), tableColumns));
    }
    positions.push_back(column - tableColumns.begin());
  }
  return positions;
}

Relation fitToTable(Context& context, Relation query, const ast::Identifiers& names, const TableMetadata& table,
                    Location location) {
  std::vector<std::string> columnNames;
  Fields labels;
  ExprList values;
  for (const ColumnMetadata& column : table.columns) {
    if (column.hidden) continue;
    columnNames.push_back(column.name);
    labels.push_back({column.name});
    values.push_back(expr::null(column.type));
  }
  const std::vector<size_t> positions = insertPositions(names, columnNames);
  const auto fits = [&](size_t position, const Field& field) {
    return canStore(field.column.type, values[position]->type);
  };
  if (!std::ranges::equal(positions, query.fields, fits)) {
    std::vector<std::string> wanted;
    std::vector<std::string> given;
    for (size_t position : positions) wanted.push_back(values[position]->type->name);
    for (const Field& field : query.fields) given.push_back(field.column.type->name);
    throwErrorAt(location, ErrorCode::kTypeMismatch,
                 "Insert query has mismatched column types: Table: [{}], Query: [{}]", fmt::join(wanted, ", "),
                 fmt::join(given, ", "));
  }
  for (size_t i = 0; i < positions.size(); ++i) {
    ExprPtr& value = values[positions[i]];
    value = castForStorage(context, expr::column(query.fields[i].column), value->type);
  }
  return projectRelation(context, std::move(query), values, std::move(labels));
}

std::vector<ColumnMetadata> newColumns(const Fields& fields, const ast::Identifiers& aliases, Location location) {
  if (!aliases.empty() && aliases.size() != fields.size()) {
    throwErrorAt(aliases[0].location, ErrorCode::kMismatchedColumnAliases,
                 "Column alias list has {} entries but relation has {} columns", aliases.size(), fields.size());
  }
  ast::Identifiers names = aliases;
  std::vector<ColumnMetadata> columns;
  for (size_t i = 0; i < fields.size(); ++i) {
    if (aliases.empty()) names.push_back({fields[i].name, false, location});
    if (names[i].value.empty()) {
      throwErrorAt(location, ErrorCode::kMissingColumnName, "Column name not specified at position {}", i + 1);
    }
    if (fields[i].column.type == unknownType()) {
      throwErrorAt(location, ErrorCode::kColumnTypeUnknown, "Column type is unknown: {}", names[i].value);
    }
    columns.push_back({names[i].lower(), fields[i].column.type});
  }
  checkDistinctNames(names);
  return columns;
}

}  // namespace

Analysis analyzeInsert(Context& context, const ast::Insert& insert, Location location) {
  const Session& session = context.session;
  if (insert.target.branch) {
    throwErrorAt(insert.target.branch->location, ErrorCode::kNotSupported, "This connector does not support branches");
  }
  const FullTableName table = qualifyTableName(context, insert.target.name);
  const std::shared_ptr<Connector> connector = context.catalogs.get(table.catalog, location);
  Metadata& metadata = connector->metadata();
  Relation query = analyzeQuery(context, *insert.query, Scope());
  const std::optional<Handle> handle = metadata.findTable(session, table.name);
  if (!handle && metadata.findView(session, table.name)) {
    throwErrorAt(location, ErrorCode::kNotSupported, "Inserting into views is not supported");
  }
  if (!handle) throwErrorAt(location, ErrorCode::kTableNotFound, "Table '{}' does not exist", table.toString());
  WriteTarget target{table.catalog, metadata.tableMetadata(session, *handle), handle};
  return {fitToTable(context, std::move(query), insert.columns, target.metadata, location), std::move(target)};
}

Analysis analyzeCreateTableAs(Context& context, const ast::CreateTableAsSelect& create, Location location) {
  const Session& session = context.session;
  if (create.mode == ast::SaveMode::kReplace) {
    throwErrorAt(location, ErrorCode::kNotSupported, "This connector does not support replacing tables");
  }
  const FullTableName table = qualifyTableName(context, create.name);
  const std::shared_ptr<Connector> connector = context.catalogs.get(table.catalog, location);
  Metadata& metadata = connector->metadata();
  if (metadata.findTable(session, table.name) || metadata.findView(session, table.name)) {
    if (create.mode == ast::SaveMode::kFail) {
      throwErrorAt(location, ErrorCode::kTableAlreadyExists, "Destination table '{}' already exists", table.toString());
    }
    const Column rows = context.columns.make("rows", bigintType());
    return {makeRelation({{"rows", rows}}, {ValuesNode{{rows}, {{expr::bigint(0)}}}})};
  }

  PropertyValues properties = analyzeProperties(context, create.properties, metadata.tableProperties(), table.catalog,
                                                "table", ErrorCode::kInvalidTableProperty);
  Relation query = analyzeQuery(context, *create.query, Scope());
  TableMetadata created{table.name, newColumns(query.fields, create.columns, location), std::move(properties),
                        create.comment};
  if (!metadata.schemaExists(session, table.name.schema)) {
    throwErrorAt(location, ErrorCode::kNotFound, "Schema {} not found", table.name.schema);
  }
  if (!create.withData) query = makeRelation(query.fields, {Select{.from = query, .limit = LimitNode{.count = 0}}});
  return {std::move(query), WriteTarget{table.catalog, std::move(created)}};
}

PropertyValues analyzeProperties(Context& context, const ast::Properties& properties,
                                 std::span<const ObjectProperty> declared, std::string_view catalog,
                                 std::string_view kind, ErrorCode invalid) {
  std::vector<std::string> declaredNames;
  for (const ObjectProperty& property : declared) declaredNames.push_back(property.name);
  std::unordered_set<std::string> seen;
  PropertyValues values;
  for (const ast::Property& property : properties) {
    const std::string name = property.name.lower();
    const Location location = property.name.location;
    if (!seen.insert(name).second)
      throwErrorAt(location, ErrorCode::kDuplicateProperty, "Duplicate property: {}", name);
    const auto declaration = std::ranges::find(declared, name, &ObjectProperty::name);
    if (declaration == declared.end()) {
      throwErrorAt(location, invalid, "Catalog '{}' {} property '{}' does not exist{}", catalog, kind, name,
                   suggestion(name, declaredNames));
    }
    if (!property.value) continue;
    const ExprPtr value = analyzeConstant(context, *property.value, "A property's value");
    if (canCoerce(value->type, declaration->type)) {
      values[name] = evaluateConstant(context.coerce(value, declaration->type), context.session);
    }
    if (values[name].isNull() && !context.isInferringParameters()) {
      throwErrorAt(location, invalid, "Invalid value for catalog '{}' {} property '{}': Cannot convert [{}] to {}",
                   catalog, kind, name, formatSql(*property.value), declaration->type->name);
    }
  }
  return values;
}

}  // namespace kaon::analysis
