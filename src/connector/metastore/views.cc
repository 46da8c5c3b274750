#include "connector/metastore/views.h"

#include "base/text.h"
#include "connector/metastore/json_reading.h"
#include "net/encoding.h"
#include "sql/parser.h"
#include "sql/type_resolver.h"

namespace kaon::metastore {
namespace {

constexpr std::string_view kPrefix = "/* Presto View: ";
constexpr std::string_view kSuffix = " */";

/// The type's name, with the names of fields quoted so that it can be parsed.
std::string typeSql(TypeRef type) {
  if (!type->isNested()) return type->name;
  std::vector<std::string> parts;
  for (const TypeRef child : type->children) {
    const bool isNamed = type->is(TypeKind::kRow) && !type->fieldNames[parts.size()].empty();
    parts.push_back((isNamed ? quoteWith(type->fieldNames[parts.size()], '"') + " " : "") + typeSql(child));
  }
  return fmt::format("{}({})", baseName(type->kind), fmt::join(parts, ","));
}

}  // namespace

Table viewTable(const TableName& name, const ViewDefinition& view) {
  json::array columns;
  for (const ColumnMetadata& column : view.columns) {
    json::object object{{"name", column.name}, {"type", typeSql(column.type)}};
    if (column.comment) object["comment"] = *column.comment;
    columns.push_back(std::move(object));
  }
  json::object object{{"originalSql", view.sql},
                      {"columns", std::move(columns)},
                      {"runAsInvoker", view.runAsInvoker},
                      {"path", json::array()}};
  if (view.catalog) object["catalog"] = *view.catalog;
  if (view.schema) object["schema"] = *view.schema;
  if (view.comment) object["comment"] = *view.comment;
  if (!view.runAsInvoker) object["owner"] = view.owner;

  std::string text(kPrefix);
  appendBase64(text, json::serialize(object));
  return {.name = name,
          .kind = TableKind::kView,
          .owner = view.owner,
          .dataColumns = {{"dummy", "string"}},
          .parameters = {{"comment", "Presto View"}, {"presto_view", "true"}},
          .viewText = text.append(kSuffix)};
}

ViewDefinition viewDefinition(const Table& table) {
  const std::string subject = fmt::format("view {}.{}", table.name.schema, table.name.table);
  const std::string text = table.viewText.value_or("");
  if (!text.starts_with(kPrefix) || !std::string_view(text).substr(kPrefix.size()).ends_with(kSuffix)) {
    throwError(ErrorCode::kNotSupported, "The {} is a Hive view or a materialized view, which are not supported",
               subject);
  }
  const auto decoded = decodeBase64(text.substr(kPrefix.size(), text.size() - kPrefix.size() - kSuffix.size()));
  return readDocument(decoded.value_or(""), subject, [&](const json::object& object) {
    ViewDefinition view{.sql = std::string(object.at("originalSql").as_string()),
                        .catalog = optionalText(object, "catalog"),
                        .schema = optionalText(object, "schema"),
                        .comment = optionalText(object, "comment"),
                        .owner = optionalText(object, "owner").value_or(table.owner),
                        .runAsInvoker = object.contains("runAsInvoker") && object.at("runAsInvoker").as_bool()};
    for (const json::value& column : object.at("columns").as_array()) {
      view.columns.push_back({.name = std::string(column.at("name").as_string()),
                              .type = resolveType(*parseDataType(column.at("type").as_string())),
                              .comment = optionalText(column.as_object(), "comment")});
    }
    return view;
  });
}

}  // namespace kaon::metastore
