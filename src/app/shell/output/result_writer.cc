#include "app/shell/output/result_writer.h"

#include <unistd.h>

#include "app/shell/terminal.h"

namespace kaon::shell {
namespace {

constexpr size_t kMaxHeldRows = 10'000;
constexpr std::chrono::seconds kMaxHoldTime{3};

}  // namespace

ResultWriter::ResultWriter(OutputFormat format, std::vector<Field> columns, std::string pager)
    : format_(format), pager_(std::move(pager)), toTerminal_(isTable(format) && isatty(STDOUT_FILENO) != 0) {
  for (Field& column : columns) {
    if (toTerminal_) column.name = withoutControls(column.name);
  }
  printer_ = (isTable(format) ? makeTablePrinter : makeLinePrinter)(format, columns);
}

ResultWriter::~ResultWriter() {
  if (pagerPipe_ != nullptr) pclose(pagerPipe_);
}

void ResultWriter::add(std::vector<Row> rows) {
  if (held_.empty()) heldSince_ = Clock::now();
  for (Cell& cell : std::views::join(rows)) {
    if (toTerminal_ && cell) cell = withoutControls(*cell);
  }
  std::ranges::move(rows, std::back_inserter(held_));
}

bool ResultWriter::isDue() const {
  if (held_.empty()) return false;
  return !isTable(format_) || held_.size() >= kMaxHeldRows || Clock::now() - heldSince_ >= kMaxHoldTime;
}

void ResultWriter::flush() {
  if (held_.empty()) return;
  std::string text;
  printer_->print(held_, text);
  printed_ = true;
  held_.clear();
  write(text);
}

void ResultWriter::finish() {
  flush();
  std::string text;
  if (!printed_) printer_->print({}, text);
  printer_->finish(text);
  write(text);
}

void ResultWriter::write(std::string_view text) {
  if (text.empty() || !hasReader_) return;
  // NOLINTNEXTLINE(bugprone-command-processor): the pager is the user's own command line.
  if (!pager_.empty() && pagerPipe_ == nullptr) pagerPipe_ = popen(pager_.c_str(), "we");
  std::FILE* out = pagerPipe_ != nullptr ? pagerPipe_ : stdout;
  if (std::fwrite(text.data(), 1, text.size(), out) == text.size() && std::fflush(out) == 0) return;
  hasReader_ = false;
  if (errno != EPIPE) throw std::system_error(errno, std::generic_category(), "Cannot write the result");
}

}  // namespace kaon::shell
