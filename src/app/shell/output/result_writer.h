#pragma once

#include <chrono>
#include <cstdio>

#include "app/shell/output/printer.h"

namespace kaon::shell {

/// Streams one result to standard output, or to a pager that it starts with the first text.
class ResultWriter {
 public:
  /// `pager` is a shell command, or empty.
  ResultWriter(OutputFormat format, std::vector<Field> columns, std::string pager);
  /// Waits for the pager to exit.
  ~ResultWriter();
  ResultWriter(const ResultWriter&) = delete;
  ResultWriter& operator=(const ResultWriter&) = delete;

  void add(std::vector<Row> rows);
  /// Whether rows should be written now. A table holds some back, so that its columns settle.
  bool isDue() const;
  /// Writes the rows held. These throw if the output fails for any reason but that nobody reads it.
  void flush();
  void finish();

  bool hasReader() const { return hasReader_; }
  bool isPaging() const { return pagerPipe_ != nullptr; }

 private:
  using Clock = std::chrono::steady_clock;

  void write(std::string_view text);

  const OutputFormat format_;
  const std::string pager_;
  /// Values are made harmless before a terminal sees them.
  const bool toTerminal_;
  std::unique_ptr<Printer> printer_;
  std::vector<Row> held_;
  Clock::time_point heldSince_;
  bool printed_ = false;
  bool hasReader_ = true;
  std::FILE* pagerPipe_ = nullptr;
};

}  // namespace kaon::shell
