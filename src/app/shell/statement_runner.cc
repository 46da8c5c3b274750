#include "app/shell/statement_runner.h"

#include <unistd.h>

#include "app/shell/output/progress.h"
#include "app/shell/output/result_writer.h"
#include "app/shell/terminal.h"
#include "base/text.h"
#include "data/scalar/utf8.h"

namespace kaon::shell {
namespace {

std::string choosePager(const Options& options) {
  if (isatty(STDOUT_FILENO) == 0) return "";
  if (options.pager) return *options.pager;
  if (const char* pager = std::getenv("TRINO_PAGER")) return pager;
  const char* path = std::getenv("PATH");
  for (const std::string_view folder : split(path != nullptr ? path : "", ':')) {
    if (access(fmt::format("{}/less", folder).c_str(), X_OK) == 0) return "less -FXRSn";
  }
  return "";
}

/// The line of `sql` that holds `location`, or of a long one the part around it, with a caret beneath.
std::string pointAt(std::string_view sql, Location location) {
  constexpr size_t kBefore = 60;
  constexpr size_t kAfter = 40;
  const std::vector<std::string_view> lines = split(sql, '\n');
  if (location.line == 0 || location.line > lines.size() || location.column == 0) return "";
  std::string_view line = lines[location.line - 1];
  if (line.ends_with('\r')) line.remove_suffix(1);
  const std::string_view head = utf8::prefix(line, location.column - 1);
  const std::string_view tail = line.substr(head.size());
  const size_t cut = utf8::prefix(head, std::max(utf8::length(head), kBefore) - kBefore).size();
  const std::string_view shownTail = utf8::prefix(tail, kAfter);
  const std::string before =
      fmt::format("LINE {}: {}{}", location.line, cut > 0 ? "..." : "", withoutControls(head.substr(cut)));
  return fmt::format("{}{}{}\n{}^\n", before, withoutControls(shownTail), shownTail.size() < tail.size() ? "..." : "",
                     std::string(displayWidth(before), ' '));
}

void reportFailure(const QueryStatus& status, std::string_view sql, bool debug) {
  const QueryStatus::Failure& failure = *status.failure;
  std::string text = fmt::format("Query {} failed: {}\n{}", status.id, failure.message, pointAt(sql, failure.location));
  if (debug) {
    text += failure.name + "\n";
    for (const std::string& frame : failure.stack) text += fmt::format("  at {}\n", frame);
  }
  fmt::print(stderr, "{}", withoutControls(text));
}

/// Whether the rows, if any, only repeat what the update type and count say.
bool isPlainUpdate(const RemoteQuery& query) {
  const std::vector<Field>& columns = query.columns();
  if (query.status().updateType.empty()) return false;
  return columns.empty() || (columns.size() == 1 && (columns[0].name == "rows" || columns[0].name == "result"));
}

}  // namespace

StatementRunner::StatementRunner(const Endpoint& endpoint, const Options& options, bool interactive)
    : endpoint_(endpoint),
      options_(options),
      interactive_(interactive),
      format_(interactive ? options.interactiveFormat : options.batchFormat),
      pager_(interactive ? choosePager(options) : ""),
      session_(options.session) {}

StatementRunner::Outcome StatementRunner::run(const std::string& sql) {
  try {
    return stream(sql);
  } catch (const std::exception& error) {
    fmt::print(stderr, "Error running command: {}\n", withoutControls(error.what()));
    return Outcome::kFailed;
  }
}

StatementRunner::Outcome StatementRunner::stream(const std::string& sql) {
  const bool showsProgress = options_.progress.value_or(interactive_);
  Progress progress(options_.decimalDataSize);
  // The query is cancelled before the pager is waited for.
  std::optional<ResultWriter> writer;
  std::optional<RemoteQuery> query(std::in_place, endpoint_, session_, sql, cellStyleOf(format_));
  while (std::optional<std::vector<Row>> rows = query->next()) {
    if (!query->columns().empty() && !isPlainUpdate(*query)) {
      if (!writer) writer.emplace(format_, query->columns(), pager_);
      writer->add(std::move(*rows));
      if (writer->isDue()) {
        progress.hide();
        writer->flush();
      }
      if (!writer->hasReader()) break;
    }
    if (showsProgress && !(writer && writer->isPaging())) progress.show(query->status());
  }
  progress.hide();
  const QueryStatus status = query->status();
  const std::string summary = progress.summary(status);
  const bool hasEnded = query->hasEnded();
  query.reset();

  if (writer && hasEnded) status.failure ? writer->flush() : writer->finish();
  const bool lostReader = writer && !writer->hasReader();
  writer.reset();
  if (!hasEnded || (lostReader && !interactive_)) {
    if (interactive_ || isInterrupted()) fmt::print(stderr, "\nQuery aborted by user\n");
    return Outcome::kAborted;
  }
  for (const std::string& warning : status.warnings) fmt::print(stderr, "WARNING: {}\n", withoutControls(warning));
  if (status.failure) {
    reportFailure(status, sql, options_.debug);
    return Outcome::kFailed;
  }
  if (!status.updateType.empty()) {
    fmt::print(stderr, "{}{}\n", status.updateType,
               status.updateCount ? ": " + counted(*status.updateCount, "row") : "");
  }
  if ((interactive_ || showsProgress) && (status.updateType.empty() || status.updateCount)) {
    fmt::print(stderr, "{}", summary);
  }
  return status.updateType.empty() ? Outcome::kRows : Outcome::kUpdate;
}

}  // namespace kaon::shell
