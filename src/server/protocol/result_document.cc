#include "server/protocol/result_document.h"

#include "server/protocol/json_text.h"
#include "server/statement/client_types.h"

namespace kaon {
namespace {

int64_t milliseconds(std::chrono::nanoseconds time) { return time / std::chrono::milliseconds(1); }

void appendSignature(std::string& out, TypeRef type, const ClientCapabilities& client) {
  out += fmt::format(R"({{"rawType":"{}","arguments":[)", baseName(type->kind));
  for (const int32_t number : numericParameters(type, client))
    out += fmt::format(R"({{"kind":"LONG","value":{}}},)", number);
  for (size_t i = 0; i < type->children.size(); ++i) {
    const bool isField = type->is(TypeKind::kRow);
    out += isField ? R"({"kind":"NAMED_TYPE","value":{)" : R"({"kind":"TYPE","value":)";
    if (isField && !type->fieldNames[i].empty()) {
      out += fmt::format(R"("fieldName":{{"name":{}}},)", jsonString(type->fieldNames[i]));
    }
    if (isField) out += R"("typeSignature":)";
    appendSignature(out, type->children[i], client);
    out += isField ? "}}," : "},";
  }
  if (out.back() == ',') out.pop_back();
  out += "]}";
}

void appendColumns(std::string& out, std::span<const ResultColumn> columns, const ClientCapabilities& client) {
  out += R"(,"columns":[)";
  for (const ResultColumn& column : columns) {
    if (&column != columns.data()) out += ',';
    out += fmt::format(R"({{"name":{},"type":{},"typeSignature":)", jsonString(column.name),
                       jsonString(typeSql(column.type, "row", client)));
    appendSignature(out, column.type, client);
    out += '}';
  }
  out += ']';
}

void appendStats(std::string& out, const QueryInfo& query) {
  const ExecutionProgress& progress = query.progress;
  const bool finished = query.state == QueryState::kFinished;
  const bool scheduled = progress.scheduled || finished;
  out += fmt::format(
      R"(,"stats":{{"state":"{}","queued":{},"scheduled":{},"nodes":{},"totalSplits":{},"queuedSplits":{},)"
      R"("runningSplits":{},"completedSplits":{},"planningTimeMillis":{},"analysisTimeMillis":{},"cpuTimeMillis":{},)"
      R"("wallTimeMillis":{},"queuedTimeMillis":{},"elapsedTimeMillis":{},"finishingTimeMillis":0,)"
      R"("physicalInputTimeMillis":0,"processedRows":{},"processedBytes":{},"physicalInputBytes":{},)"
      R"("physicalWrittenBytes":0,"internalNetworkInputBytes":0,"peakMemoryBytes":{},"spilledBytes":0)",
      queryStateName(query.state), query.state == QueryState::kQueued, scheduled, progress.nodes, progress.totalSplits,
      std::max<int64_t>(progress.totalSplits - progress.runningSplits - progress.completedSplits, 0),
      progress.runningSplits, progress.completedSplits, milliseconds(query.planningTime),
      milliseconds(query.analysisTime), milliseconds(progress.cpuTime), milliseconds(progress.scheduledTime),
      milliseconds(query.queuedTime()), milliseconds(query.elapsedTime()), progress.processedRows,
      progress.processedBytes, progress.physicalInputBytes, progress.peakMemoryBytes);
  if (scheduled) {
    const double share = 100.0 / static_cast<double>(std::max<int64_t>(progress.totalSplits, 1));
    out += fmt::format(R"(,"progressPercentage":{:.1f},"runningPercentage":{:.1f})",
                       finished ? 100.0 : share * static_cast<double>(progress.completedSplits),
                       finished ? 0.0 : share * static_cast<double>(progress.runningSplits));
  }
  out += '}';
}

void appendError(std::string& out, const Error& error) {
  std::string shared = R"("message":)" + jsonString(error.what());
  if (const Location location = error.location(); location.line > 0) {
    shared += fmt::format(R"(,"errorLocation":{{"lineNumber":{},"columnNumber":{}}})", location.line,
                          std::max(location.column, 1U));
  }
  out += fmt::format(R"(,"error":{{{0},"errorCode":{1},"errorName":"{2}","errorType":"{3}",)"
                     R"("failureInfo":{{"type":"io.trino.spi.TrinoException",{0},"suppressed":[],"stack":[]}}}})",
                     shared, static_cast<int32_t>(error.code()), errorName(error.code()),
                     errorTypeName(errorType(error.code())));
}

}  // namespace

std::string ResultDocument::toJson() const {
  const std::string& id = query.request->session.queryId;
  std::string out =
      fmt::format(R"({{"id":"{}","infoUri":{})", id, jsonString(fmt::format("{}/ui/query.html?{}", origin, id)));
  if (!nextPath.empty()) out += R"(,"nextUri":)" + jsonString(std::string(origin) + nextPath);
  if (output != nullptr) appendColumns(out, output->columns, query.request->capabilities);
  out.reserve(out.size() + rows.size() + 1024);
  if (!rows.empty()) out.append(R"(,"data":[)").append(rows) += ']';
  appendStats(out, query);
  if (query.error && nextPath.empty()) appendError(out, *query.error);
  if (output != nullptr && !output->updateType.empty()) out += R"(,"updateType":)" + jsonString(output->updateType);
  if (output != nullptr && updateCount) out += fmt::format(R"(,"updateCount":{})", *updateCount);
  out += R"(,"warnings":[]})";
  return out;
}

}  // namespace kaon
