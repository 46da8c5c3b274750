#include "server/catalog/system_tables.h"

#include "base/text.h"
#include "server/catalog/listing.h"
#include "server/query/query_manager.h"

namespace kaon {
namespace {

Value utcTimestamp(const std::optional<WallTime>& time) {
  if (!time) return Value::null();
  const Int128 milliseconds = std::chrono::floor<std::chrono::milliseconds>(*time).time_since_epoch().count();
  return Value::wide(milliseconds * 1'000'000'000 << kZoneBits);
}

Value milliseconds(std::chrono::nanoseconds time) { return Value::integer(time / std::chrono::milliseconds(1)); }

Value::List queryRow(const QueryInfo& query) {
  const Session& session = query.request->session;
  const auto text = [](std::string_view view) { return Value::string(std::string(view)); };
  return {text(session.queryId),
          text(queryStateName(query.state)),
          text(session.user),
          session.source.empty() ? Value::null() : text(session.source),
          text(query.request->sql),
          Value::list({text("global")}),
          milliseconds(query.queuedTime()),
          milliseconds(query.analysisTime),
          milliseconds(query.planningTime),
          utcTimestamp(query.created),
          utcTimestamp(query.started),
          utcTimestamp(query.lastHeartbeat),
          utcTimestamp(query.ended),
          query.error ? text(errorTypeName(errorType(query.error->code()))) : Value::null(),
          query.error ? text(errorName(query.error->code())) : Value::null()};
}

VirtualTable queriesTable(const QueryManager& queries) {
  auto columns = varcharColumns({"query_id", "state", "user", "source", "query"});
  columns.push_back({"resource_group_id", arrayType(varcharType())});
  for (const char* name : {"queued_time_ms", "analysis_time_ms", "planning_time_ms"}) {
    columns.push_back({name, bigintType()});
  }
  for (const char* name : {"created", "started", "last_heartbeat", "end"}) {
    columns.push_back({name, temporalType(TypeKind::kTimestampWithTimeZone, 3)});
  }
  columns.append_range(varcharColumns({"error_type", "error_code"}));
  return {{{"runtime", "queries"}, columns}, [&queries](const VirtualScan&) {
            BoxedRows rows;
            for (const QueryInfo& query : queries.list()) rows.push_back(queryRow(query));
            return rows;
          }};
}

VirtualTable nodesTable(const ClusterNode& cluster) {
  auto columns = varcharColumns({"node_id", "http_uri", "node_version"});
  columns.append_range(std::vector<ColumnMetadata>{{"coordinator", booleanType()}, {"state", varcharType()}});
  return {
      {{"runtime", "nodes"}, columns}, [&cluster](const VirtualScan&) {
        BoxedRows rows;
        for (const NodeInfo& node : cluster.nodes()) {
          rows.push_back({Value::string(node.id), Value::string(node.uri), Value::string(node.version),
                          Value::boolean(node.isCoordinator), Value::string(toLowerAscii(nodeStateName(node.state)))});
        }
        return rows;
      }};
}

VirtualTable catalogsTable(const CatalogRegistry& catalogs) {
  return {{{"metadata", "catalogs"}, varcharColumns({"catalog_name", "connector_id", "connector_name", "state"})},
          [&catalogs](const VirtualScan&) {
            BoxedRows rows;
            for (const auto& [name, entry] : catalogs.entries()) {
              rows.push_back({Value::string(name), Value::string(name), Value::string(entry.connectorName),
                              Value::string(entry.connector ? "OPERATIONAL" : "FAILING")});
            }
            return rows;
          }};
}

VirtualTable tableCommentsTable(const CatalogRegistry& catalogs) {
  return {{{"metadata", "table_comments"}, varcharColumns({"catalog_name", "schema_name", "table_name", "comment"})},
          [&catalogs](const VirtualScan& scan) {
            BoxedRows rows;
            for (const auto& [name, entry] : catalogs.entries()) {
              if (!entry.connector || !allowsName(scan.filter.find(0), name)) continue;
              for (const auto& [table, view] :
                   listRelations(entry.connector->metadata(), scan.session, scan.filter.find(1), scan.filter.find(2))) {
                rows.push_back({Value::string(name), Value::string(table.name.schema), Value::string(table.name.table),
                                optionalString(table.comment)});
              }
            }
            return rows;
          }};
}

}  // namespace

std::vector<VirtualTable> systemTables(const CatalogRegistry& catalogs, const QueryManager& queries,
                                       const ClusterNode& cluster) {
  return {queriesTable(queries), nodesTable(cluster), catalogsTable(catalogs), tableCommentsTable(catalogs)};
}

}  // namespace kaon
