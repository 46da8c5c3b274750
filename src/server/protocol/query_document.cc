#include "server/protocol/query_document.h"

#include "base/units.h"

namespace kaon {
namespace {

std::string exactSize(int64_t bytes) { return fmt::format("{}B", bytes); }

std::string instantText(WallTime time) {
  const std::time_t seconds = WallTime::clock::to_time_t(time);
  std::tm utc{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%S", gmtime_r(&seconds, &utc));
  return fmt::format("{}.{:03}Z", text.data(), time.time_since_epoch() / std::chrono::milliseconds(1) % 1000);
}

/// The fields that a query, a stage and a task share.
json::object workFields(const WorkTotals& work) {
  const TaskStats& stats = work.stats;
  return {{"totalDrivers", stats.drivers},
          {"completedDrivers", stats.finishedDrivers},
          {"totalSplits", stats.splits},
          {"completedSplits", stats.finishedSplits},
          {"userMemoryReservation", exactSize(stats.memory)},
          {"peakUserMemoryReservation", exactSize(stats.peakMemory)},
          {"totalScheduledTime", formatDuration(stats.scheduledTime)},
          {"totalCpuTime", formatDuration(stats.cpuTime)},
          {"totalBlockedTime", formatDuration(work.blockedTime)},
          {"physicalInputDataSize", exactSize(stats.physicalBytes)},
          {"physicalInputPositions", stats.scannedRows},
          {"internalNetworkInputPositions", work.exchangedRows},
          {"processedInputDataSize", exactSize(stats.scannedBytes)},
          {"processedInputPositions", stats.scannedRows + work.exchangedRows},
          {"outputPositions", work.outputRows}};
}

json::object fieldsOfTasks(const WorkTotals& work) {
  json::object fields = workFields(work);
  fields["totalTasks"] = std::ranges::fold_left(work.tasks, int64_t{0}, std::plus());
  fields["runningTasks"] = work.tasksIn(TaskState::kRunning);
  fields["completedTasks"] = work.tasksIn(TaskState::kFinished) + work.tasksIn(TaskState::kFailed);
  fields["failedTasks"] = work.tasksIn(TaskState::kFailed);
  return fields;
}

json::array operatorSummaries(size_t stage, size_t pipelineId, const PipelineStats& pipeline) {
  json::array summaries;
  for (const PipelineStats::Entry& entry : pipeline.operators) {
    summaries.emplace_back(json::object{{"stageId", stage},
                                        {"pipelineId", pipelineId},
                                        {"operatorId", summaries.size()},
                                        {"planNodeId", fmt::format("{}.{}", stage, entry.planNode)},
                                        {"operatorType", entry.name + "Operator"},
                                        {"totalDrivers", pipeline.drivers},
                                        {"inputPositions", entry.stats.inputRows},
                                        {"outputPositions", entry.stats.outputRows},
                                        {"outputPages", entry.stats.outputPages},
                                        {"scheduledWall", formatDuration(entry.stats.time)},
                                        {"blockedWall", formatDuration(entry.stats.blockedTime)},
                                        {"peakUserMemoryReservation", exactSize(entry.stats.peakMemory)}});
  }
  return summaries;
}

/// Each operator, summed over the stage's tasks.
json::array operatorSummaries(size_t id, const StageRecord& stage) {
  std::vector<PipelineStats> sums;
  for (const TaskInfo& task : stage.tasks) {
    if (sums.empty()) {
      sums = task.stats.pipelines;
      continue;
    }
    for (const auto& [sum, pipeline] : std::views::zip(sums, task.stats.pipelines)) {
      sum.drivers += pipeline.drivers;
      for (const auto& [total, part] : std::views::zip(sum.operators, pipeline.operators)) total.stats += part.stats;
    }
  }
  json::array summaries;
  for (size_t pipeline = 0; pipeline < sums.size(); ++pipeline) {
    for (json::value& summary : operatorSummaries(id, pipeline, sums[pipeline]))
      summaries.push_back(std::move(summary));
  }
  return summaries;
}

json::object taskReport(const std::string& id, size_t stage, const TaskInfo& task) {
  json::array pipelines;
  for (const PipelineStats& pipeline : task.stats.pipelines) {
    pipelines.emplace_back(json::object{{"pipelineId", pipelines.size()},
                                        {"totalDrivers", pipeline.drivers},
                                        {"processedInputPositions", pipeline.operators.front().stats.outputRows},
                                        {"outputPositions", pipeline.operators.back().stats.inputRows},
                                        {"operatorSummaries", operatorSummaries(stage, pipelines.size(), pipeline)}});
  }
  WorkTotals work;
  work.add(task);
  json::object stats = workFields(work);
  stats["pipelines"] = std::move(pipelines);
  const json::object status{{"taskId", id},
                            {"state", taskStateName(task.state)},
                            {"nodeId", task.node.id},
                            {"memoryReservation", exactSize(task.stats.memory)},
                            {"peakMemoryReservation", exactSize(task.stats.peakMemory)}};
  return {{"taskStatus", status}, {"stats", std::move(stats)}};
}

TaskState stageState(const WorkTotals& work) {
  using enum TaskState;
  if (work.tasksIn(kFailed) > 0) return kFailed;
  if (work.tasksIn(kRunning) > 0) return kRunning;
  if (work.tasksIn(kPlanned) == 0) return kFinished;
  return work.tasksIn(kFinished) > 0 ? kRunning : kPlanned;
}

json::object stageReport(const std::string& queryId, size_t id, const StageRecord& stage) {
  WorkTotals work;
  json::array tasks;
  for (const TaskInfo& task : stage.tasks) {
    work.add(task);
    tasks.emplace_back(taskReport(taskId(queryId, id, tasks.size()), id, task));
  }
  json::array sources;
  for (const uint32_t source : stage.sources) sources.emplace_back(stageId(queryId, source));
  json::object stats = fieldsOfTasks(work);
  stats["operatorSummaries"] = operatorSummaries(id, stage);
  return {{"stageId", stageId(queryId, id)},
          {"state", taskStateName(stageState(work))},
          {"plan", json::object{{"id", std::to_string(id)}, {"distribution", distributionName(stage.distribution)}}},
          {"coordinatorOnly", stage.distribution == Distribution::kCoordinator},
          {"stageStats", std::move(stats)},
          {"tasks", std::move(tasks)},
          {"subStages", std::move(sources)}};
}

json::object dynamicFilterStats(const StagesRecord& record) {
  size_t total = 0;
  int64_t replicated = 0;
  for (const StageRecord& stage : record.stages) {
    total += stage.exportedFilters.size();
    replicated += std::ranges::count_if(stage.exportedFilters, &ExportedFilter::isReplicated);
  }
  json::array domains;
  for (const DynamicFilterInfo& filter : record.dynamicFilters) {
    domains.emplace_back(json::object{{"dynamicFilterId", fmt::format("df_{}", filter.id)},
                                      {"simplifiedDomain", filter.domain},
                                      {"collectionDuration", formatDuration(filter.collectionTime)}});
  }
  return {{"dynamicFilterDomainStats", std::move(domains)},
          {"lazyDynamicFilters", total},
          {"replicatedDynamicFilters", replicated},
          {"totalDynamicFilters", total},
          {"dynamicFiltersCompleted", record.dynamicFilters.size()}};
}

json::object queryStats(const QueryInfo& query, const StagesRecord& record) {
  WorkTotals work;
  int64_t resultRows = 0;
  for (const StageRecord& stage : record.stages) {
    for (const TaskInfo& task : stage.tasks) work.add(task);
    if (&stage == record.stages.data()) resultRows = work.outputRows;
  }
  json::object stats = fieldsOfTasks(work);
  // Rows that pass between stages are neither the query's input nor its output.
  stats["processedInputPositions"] = work.stats.scannedRows;
  stats["outputPositions"] = resultRows;
  stats["createTime"] = instantText(query.created);
  if (query.started) stats["executionStartTime"] = instantText(*query.started);
  stats["lastHeartbeat"] = instantText(query.lastHeartbeat);
  if (query.ended) stats["endTime"] = instantText(*query.ended);
  const std::chrono::nanoseconds elapsed = query.elapsedTime();
  stats["elapsedTime"] = formatDuration(elapsed);
  stats["queuedTime"] = formatDuration(query.started ? query.queuedTime() : elapsed);
  stats["executionTime"] = formatDuration(query.started ? elapsed - query.queuedTime() : std::chrono::nanoseconds());
  stats["analysisTime"] = formatDuration(query.analysisTime);
  stats["planningTime"] = formatDuration(query.planningTime);
  return stats;
}

json::object sessionFields(const Session& session) {
  json::object properties;
  for (const auto& [name, value] : session.properties) properties[name] = value;
  json::object fields{{"queryId", session.queryId},
                      {"user", session.user},
                      {"timeZone", session.timeZone},
                      {"systemProperties", std::move(properties)}};
  if (!session.source.empty()) fields["source"] = session.source;
  if (session.catalog) fields["catalog"] = *session.catalog;
  if (session.schema) fields["schema"] = *session.schema;
  return fields;
}

json::object summaryOf(const QueryInfo& query, const StagesRecord& record, std::string_view origin) {
  const Session& session = query.request->session;
  json::object summary{{"queryId", session.queryId},
                       {"session", sessionFields(session)},
                       {"state", queryStateName(query.state)},
                       {"scheduled", query.progress.scheduled || query.state == QueryState::kFinished},
                       {"self", fmt::format("{}/v1/query/{}", origin, session.queryId)},
                       {"query", query.request->sql},
                       {"queryStats", queryStats(query, record)}};
  summary["resourceGroupId"].emplace_array().emplace_back("global");
  if (query.error) {
    const ErrorCode code = query.error->code();
    summary["errorType"] = errorTypeName(errorType(code));
    summary["errorCode"] = json::object{
        {"code", std::to_underlying(code)}, {"name", errorName(code)}, {"type", errorTypeName(errorType(code))}};
  }
  return summary;
}

}  // namespace

json::object querySummary(const QueryInfo& query, std::string_view origin) {
  return summaryOf(query, query.stages(), origin);
}

json::object queryReport(const QueryInfo& query, std::string_view origin) {
  const std::string& id = query.request->session.queryId;
  const StagesRecord record = query.stages();
  json::object report = summaryOf(query, record, origin);
  if (query.error) {
    report["failureInfo"] = json::object{{"type", "io.trino.spi.TrinoException"},
                                         {"message", query.error->what()},
                                         {"suppressed", json::array()},
                                         {"stack", json::array()}};
  }
  json::array stages;
  json::array operators;
  for (const StageRecord& stage : record.stages) {
    for (json::value& summary : operatorSummaries(stages.size(), stage)) operators.push_back(std::move(summary));
    stages.emplace_back(stageReport(id, stages.size(), stage));
  }
  if (!stages.empty())
    report["stages"] = json::object{{"outputStageId", stageId(id, 0)}, {"stages", std::move(stages)}};
  json::object& stats = report["queryStats"].as_object();
  stats["operatorSummaries"] = std::move(operators);
  stats["dynamicFiltersStats"] = dynamicFilterStats(record);
  return report;
}

}  // namespace kaon
