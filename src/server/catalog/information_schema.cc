#include "server/catalog/information_schema.h"

#include "server/catalog/listing.h"

namespace kaon {
namespace {

// The first three columns of most tables.
constexpr uint32_t kCatalog = 0;
constexpr uint32_t kSchema = 1;
constexpr uint32_t kTable = 2;

Value::List rowFor(const std::string& catalog, const TableName& name, const Value::List& rest) {
  Value::List row{Value::string(catalog), Value::string(name.schema), Value::string(name.table)};
  row.append_range(rest);
  return row;
}

std::vector<TableName> relationNames(const VirtualScan& scan) {
  return listRelationNames(scan.metadata, scan.session, scan.filter.find(kSchema), scan.filter.find(kTable));
}

BoxedRows schemata(const std::string& catalog, const VirtualScan& scan) {
  BoxedRows rows;
  for (const std::string& schema : listSchemas(scan.metadata, scan.session, scan.filter.find(kSchema))) {
    rows.push_back({Value::string(catalog), Value::string(schema)});
  }
  return rows;
}

BoxedRows tables(const std::string& catalog, const VirtualScan& scan) {
  BoxedRows rows;
  for (const TableName& name : relationNames(scan)) {
    rows.push_back(
        rowFor(catalog, name, {Value::string(scan.metadata.findView(scan.session, name) ? "VIEW" : "BASE TABLE")}));
  }
  return rows;
}

BoxedRows views(const std::string& catalog, const VirtualScan& scan) {
  BoxedRows rows;
  for (const TableName& name : relationNames(scan)) {
    const auto view = scan.metadata.findView(scan.session, name);
    if (view) rows.push_back(rowFor(catalog, name, {Value::string(view->sql)}));
  }
  return rows;
}

BoxedRows columns(const std::string& catalog, const VirtualScan& scan) {
  BoxedRows rows;
  for (const Relation& relation :
       listRelations(scan.metadata, scan.session, scan.filter.find(kSchema), scan.filter.find(kTable))) {
    int64_t position = 0;
    for (const ColumnMetadata& column : relation.metadata.columns) {
      if (column.hidden) continue;
      rows.push_back(rowFor(
          catalog, relation.metadata.name,
          {Value::string(column.name), Value::integer(++position), Value::null(),
           Value::string(column.nullable ? "YES" : "NO"), Value::string(column.type->name),
           optionalString(column.comment), column.extraInfo.empty() ? Value::null() : Value::string(column.extraInfo),
           optionalString(column.comment)}));
    }
  }
  return rows;
}

std::vector<ColumnMetadata> columnsOfColumns() {
  auto columns = varcharColumns({"table_catalog", "table_schema", "table_name", "column_name", "ordinal_position",
                                 "column_default", "is_nullable", "data_type"});
  columns[4].type = bigintType();
  // Tools such as dbt read these by name.
  for (const char* name : {"comment", "extra_info", "column_comment"}) {
    columns.push_back({.name = name, .type = varcharType(), .hidden = true});
  }
  return columns;
}

/// No connector has roles or privileges.
BoxedRows grants(const std::string& /*catalog*/, const VirtualScan& /*scan*/) { return {}; }

}  // namespace

std::vector<VirtualTable> informationSchemaTables(const std::string& catalog) {
  const auto table = [&](const char* name, std::vector<ColumnMetadata> columns, decltype(&tables) rows) {
    return VirtualTable{{{"information_schema", name}, std::move(columns)}, [catalog, rows](const VirtualScan& scan) {
                          return allowsName(scan.filter.find(kCatalog), catalog) ? rows(catalog, scan) : BoxedRows();
                        }};
  };
  return {
      table("schemata", varcharColumns({"catalog_name", "schema_name"}), schemata),
      table("tables", varcharColumns({"table_catalog", "table_schema", "table_name", "table_type"}), tables),
      table("views", varcharColumns({"table_catalog", "table_schema", "table_name", "view_definition"}), views),
      table("columns", columnsOfColumns(), columns),
      table("table_privileges",
            varcharColumns({"grantor", "grantor_type", "grantee", "grantee_type", "table_catalog", "table_schema",
                            "table_name", "privilege_type", "is_grantable", "with_hierarchy"}),
            grants),
      table("roles", varcharColumns({"role_name"}), grants),
      table("applicable_roles", varcharColumns({"grantee", "grantee_type", "role_name", "is_grantable"}), grants),
      table("enabled_roles", varcharColumns({"role_name"}), grants),
  };
}

}  // namespace kaon
