#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>

#include "app/shell/output/cells.h"

namespace kaon::shell {

enum class OutputFormat : uint8_t {
  kAligned,
  kAuto,
  kVertical,
  kMarkdown,
  kTsv,
  kTsvHeader,
  kCsv,
  kCsvHeader,
  kCsvUnquoted,
  kCsvHeaderUnquoted,
  kJson,
  kNull,
};

inline constexpr auto kOutputFormatNames =
    std::to_array<std::string_view>({"ALIGNED", "AUTO", "VERTICAL", "MARKDOWN", "TSV", "TSV_HEADER", "CSV",
                                     "CSV_HEADER", "CSV_UNQUOTED", "CSV_HEADER_UNQUOTED", "JSON", "NULL"});

/// Whether the format lines its columns up, and so looks best when it gets many rows at once.
inline bool isTable(OutputFormat format) { return format <= OutputFormat::kMarkdown; }

inline CellStyle cellStyleOf(OutputFormat format) {
  return isTable(format) ? CellStyle::kTable : format == OutputFormat::kJson ? CellStyle::kJson : CellStyle::kPlain;
}

/// Turns one result into text, a batch of rows at a time.
class Printer {
 public:
  virtual ~Printer() = default;
  /// The first call also writes any header. Only the last may have no rows.
  virtual void print(std::span<const Row> rows, std::string& out) = 0;
  /// After the last batch of a complete result.
  virtual void finish(std::string& /*out*/) {}
};

std::unique_ptr<Printer> makeTablePrinter(OutputFormat format, const std::vector<Field>& columns);
std::unique_ptr<Printer> makeLinePrinter(OutputFormat format, const std::vector<Field>& columns);

/// Such as "1 row" or "2 rows".
std::string counted(int64_t count, std::string_view noun);

}  // namespace kaon::shell
