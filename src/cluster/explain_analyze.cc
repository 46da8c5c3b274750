#include "cluster/explain_analyze.h"

#include "base/units.h"
#include "data/block_ops.h"
#include "plan/printer.h"

namespace kaon {
namespace {

using std::chrono::nanoseconds;

std::string rowsText(int64_t rows) { return fmt::format("{} row{}", rows, rows == 1 ? "" : "s"); }

/// How evenly the tasks shared some rows.
std::string skewText(const std::vector<int64_t>& rows) {
  const auto count = static_cast<double>(rows.size());
  const double mean = std::ranges::fold_left(rows, 0.0, std::plus()) / count;
  double squares = 0;
  for (const int64_t part : rows) squares += std::pow(static_cast<double>(part) - mean, 2);
  return fmt::format("Input avg.: {:.2f} rows, Input std.dev.: {:.2f}%", mean,
                     mean == 0 ? 0 : 100 * std::sqrt(squares / count) / mean);
}

/// The work that one stage's tasks did for each plan node.
class StageAnnotator {
 public:
  StageAnnotator(std::span<const TaskInfo> tasks, const ExecutionDetails& query, nanoseconds queryTime, bool verbose)
      : tasks_(tasks), query_(query), queryTime_(queryTime), verbose_(verbose) {
    for (size_t task = 0; task < tasks.size(); ++task) {
      for (const auto& [pipelineId, pipeline] : std::views::enumerate(tasks[task].stats.pipelines)) {
        for (const auto& [place, entry] : std::views::enumerate(pipeline.operators)) {
          Work& work = work_[entry.planNode];
          Operator& summed = work.operators[{pipelineId, place}];
          summed.name = entry.name;
          summed.drivers += pipeline.drivers;
          summed.stats += entry.stats;
          // A node's operators come in the order of the rows, so the last that passes any on gives its output.
          work.outputByTask.resize(tasks.size());
          if (&entry != &pipeline.operators.back()) work.outputByTask[task] = entry.stats.outputRows;
        }
      }
    }
  }

  void annotate(FragmentDescription& fragment) {
    const std::vector<int64_t> output = annotate(fragment.root, false);
    TaskStats sum;
    nanoseconds blocked{};
    std::vector<int64_t> input;
    for (const TaskInfo& task : tasks_) {
      sum.cpuTime += task.stats.cpuTime;
      sum.scheduledTime += task.stats.scheduledTime;
      sum.peakMemory += task.stats.peakMemory;
      sum.splits += task.stats.splits;
      input.push_back(task.stats.scannedRows);
      for (const PipelineStats& pipeline : task.stats.pipelines) {
        for (const auto& [name, planNode, stats] : pipeline.operators) {
          blocked += stats.blockedTime;
          if (name == "Exchange") input.back() += stats.outputRows;
        }
      }
    }
    fragment.details.insert_range(
        fragment.details.begin(),
        std::array{fmt::format("CPU: {}, Scheduled: {}, Blocked: {}, Input: {}, Output: {}",
                               formatDuration(sum.cpuTime), formatDuration(sum.scheduledTime), formatDuration(blocked),
                               rowsText(total(input)), rowsText(total(output))),
                   fmt::format("Peak Memory: {}, Tasks count: {}, Splits: {}; per task: {}",
                               formatDataSize(sum.peakMemory), tasks_.size(), sum.splits, skewText(input))});
  }

 private:
  struct Operator {
    std::string name;
    uint32_t drivers = 0;
    OperatorStats stats;
  };
  struct Work {
    /// By pipeline and place in it.
    std::map<std::pair<int64_t, int64_t>, Operator> operators;
    std::vector<int64_t> outputByTask;
  };

  static int64_t total(const std::vector<int64_t>& rows) {
    return std::ranges::fold_left(rows, int64_t{0}, std::plus());
  }

  /// Returns the rows that the node output in each task.
  std::vector<int64_t> annotate(NodeDescription& node, bool underFilter) {
    std::vector<int64_t> input(tasks_.size());
    std::vector<int64_t> output;
    for (NodeDescription& source : node.sources) {
      output = annotate(source, node.node->is<FilterNode>());
      std::ranges::transform(input, output, input.begin(), std::plus());
    }
    std::vector<std::string> lines;
    const auto found = work_.find(node.id);
    if (found != work_.end()) {
      if (!node.node->is<OutputNode>() && !node.node->is<ShareNode>()) output = found->second.outputByTask;
      lines = describe(found->second, total(output));
    } else if (!underFilter) {
      lines.push_back("Output: " + rowsText(total(output)));
    }
    output.resize(tasks_.size());
    if (tasks_.size() > 1 && total(input) > 0) lines.push_back(skewText(input));
    if (const auto* scan = node.node->as<TableScanNode>()) describeFilters(*scan, node.details);
    node.details.insert_range(node.details.begin(), lines);
    return output;
  }

  std::vector<std::string> describe(const Work& work, int64_t outputRows) const {
    OperatorStats sum;
    std::vector<std::string> lines(1);
    for (const auto& [name, drivers, stats] : std::views::values(work.operators)) {
      sum += stats;
      if (name == "TableScan") lines.push_back("Input: " + rowsText(stats.inputRows));
      if (!verbose_) continue;
      lines.push_back(
          fmt::format("{}: drivers: {}, time: {}, blocked: {}, input: {}, output: {}, pages: {}, memory: {}", name,
                      drivers, formatDuration(stats.time), formatDuration(stats.blockedTime), rowsText(stats.inputRows),
                      rowsText(stats.outputRows), stats.outputPages, formatDataSize(stats.peakMemory)));
    }
    lines.front() =
        fmt::format("Scheduled: {} ({:.2f}%), Blocked: {}, Peak Memory: {}, Output: {}", formatDuration(sum.time),
                    100 * std::chrono::duration<double>(sum.time) / std::max(queryTime_, nanoseconds(1)),
                    formatDuration(sum.blockedTime), formatDataSize(sum.peakMemory), rowsText(outputRows));
    return lines;
  }

  void describeFilters(const TableScanNode& scan, std::vector<std::string>& lines) const {
    for (const auto& [id, domain, collectionTime] : query_.dynamicFilters) {
      if (!std::ranges::contains(scan.dynamicFilters, id, &DynamicFilterTarget::filterId)) continue;
      lines.push_back(
          fmt::format("Dynamic filter df_{}: {}, collection time: {}", id, domain, formatDuration(collectionTime)));
    }
  }

  std::span<const TaskInfo> tasks_;
  const ExecutionDetails& query_;
  nanoseconds queryTime_;
  bool verbose_;
  std::map<uint32_t, Work> work_;
};

class AnalyzedExecution : public Execution {
 public:
  AnalyzedExecution(std::unique_ptr<Execution> query, bool verbose) : query_(std::move(query)), verbose_(verbose) {}

  ResultPoll poll() override {
    // The caller's thread serves other queries too, so it is handed back now and then.
    constexpr int kPagesInTurn = 256;
    for (int pages = 0; pages < kPagesInTurn; ++pages) {
      ResultPoll next = query_->poll();
      if (next.blocked) return next;
      if (next.page) continue;
      if (std::exchange(reported_, true)) return {};
      return {.page = Page{1, {constantBlock(varcharType(), Value::string(report()), 1)}}};
    }
    return {.blocked = Signal::fired()};
  }

  bool cancel(const Error& reason) override { return query_->cancel(reason); }
  ExecutionProgress progress() const override { return query_->progress(); }
  ExecutionDetails details() const override { return query_->details(); }
  SignalPtr stopped() const override { return query_->stopped(); }

 private:
  std::string report() const {
    const ExecutionDetails details = query_->details();
    const ExecutionProgress progress = query_->progress();
    std::vector<FragmentDescription> fragments = describePlan(*details.plan);
    for (const auto& [fragment, tasks] : std::views::zip(fragments, details.stages)) {
      StageAnnotator(tasks, details, progress.scheduledTime, verbose_).annotate(fragment);
    }
    return fmt::format("Execution: {}, CPU: {}, Peak Memory: {}, Nodes: {}\n{}", formatDuration(Clock::now() - start_),
                       formatDuration(progress.cpuTime), formatDataSize(progress.peakMemoryBytes), progress.nodes,
                       planText(fragments));
  }

  std::unique_ptr<Execution> query_;
  bool verbose_;
  Clock::time_point start_ = Clock::now();
  bool reported_ = false;
};

}  // namespace

std::unique_ptr<Execution> explainAnalyze(std::unique_ptr<Execution> query, bool verbose) {
  return std::make_unique<AnalyzedExecution>(std::move(query), verbose);
}

}  // namespace kaon
