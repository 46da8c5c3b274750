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

Value::List taskRow(const std::string& queryId, size_t stage, size_t index, const TaskInfo& task) {
  WorkTotals work;
  work.add(task);
  const TaskStats& stats = task.stats;
  // As in the protocol's statistics, a driver counts as a split.
  const int64_t splits = stats.splits + stats.drivers;
  const int64_t completed = stats.finishedSplits + stats.finishedDrivers;
  const Value unmeasured = Value::null();
  return {Value::string(task.node.id),
          Value::string(taskId(queryId, stage, index)),
          Value::string(stageId(queryId, stage)),
          Value::string(queryId),
          Value::string(std::string(taskStateName(task.state))),
          Value::integer(splits),
          unmeasured,
          Value::integer(task.state == TaskState::kRunning ? splits - completed : 0),
          Value::integer(completed),
          milliseconds(stats.scheduledTime),
          milliseconds(stats.cpuTime),
          milliseconds(work.blockedTime),
          unmeasured,
          Value::integer(stats.scannedBytes),
          Value::integer(stats.scannedRows + work.exchangedRows),
          unmeasured,
          Value::integer(work.outputRows),
          Value::integer(stats.physicalBytes)};
}

VirtualTable tasksTable(const QueryManager& queries) {
  constexpr uint32_t kQueryIdColumn = 3;
  auto columns = varcharColumns({"node_id", "task_id", "stage_id", "query_id", "state"});
  for (const char* name :
       {"splits", "queued_splits", "running_splits", "completed_splits", "split_scheduled_time_ms", "split_cpu_time_ms",
        "split_blocked_time_ms", "internal_network_input_bytes", "processed_input_bytes", "processed_input_rows",
        "output_bytes", "output_rows", "physical_input_bytes", "physical_written_bytes"}) {
    columns.push_back({name, bigintType()});
  }
  for (const char* name : {"created", "start", "last_heartbeat", "end"}) {
    columns.push_back({name, temporalType(TypeKind::kTimestampWithTimeZone, 3)});
  }
  return {{{"runtime", "tasks"}, columns}, [&queries, width = columns.size()](const VirtualScan& scan) {
            BoxedRows rows;
            for (const QueryInfo& query : queries.list()) {
              const std::string& id = query.request->session.queryId;
              if (!allowsName(scan.filter.find(kQueryIdColumn), id)) continue;
              const StagesRecord record = query.stages();
              for (const auto& [stageIndex, stage] : std::views::enumerate(record.stages)) {
                // The remaining columns are not measured.
                for (const auto& [index, task] : std::views::enumerate(stage.tasks))
                  rows.emplace_back(taskRow(id, stageIndex, index, task)).resize(width);
              }
            }
            return rows;
          }};
}

void killQuery(const QueryManager& queries, const Value& id, const Value& message) {
  if (id.isNull()) throwError(ErrorCode::kInvalidProcedureArgument, "query_id cannot be null");
  if (const auto query = queries.find(id.asString())) {
    const bool hasMessage = !message.isNull() && !message.asString().empty();
    query->cancel({ErrorCode::kAdministrativelyKilled,
                   hasMessage ? "Query killed. Message: " + message.asString() : "Query killed. No message provided."});
    // It may have ended by itself meanwhile.
    if (const auto error = query->info().error; error && error->code() == ErrorCode::kAdministrativelyKilled) return;
  } else if (!queries.info(id.asString())) {
    throwError(ErrorCode::kNotFound, "Target query not found: {}", id.asString());
  }
  throwError(ErrorCode::kNotSupported, "Target query is not running: {}", id.asString());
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
  return {queriesTable(queries), tasksTable(queries), nodesTable(cluster), catalogsTable(catalogs),
          tableCommentsTable(catalogs)};
}

std::vector<Procedure> systemProcedures(const QueryManager& queries) {
  return {{.schema = "runtime",
           .name = "kill_query",
           .parameters = {{"query_id", varcharType()}, {"message", varcharType(), Value::null()}},
           .run = [&queries](const Session&, const Value::List& arguments) {
             killQuery(queries, arguments[0], arguments[1]);
           }}};
}

}  // namespace kaon
