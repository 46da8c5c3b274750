// The formats with one record for each row, meant for other programs.

#include "app/shell/output/printer.h"
#include "base/text.h"
#include "server/protocol/json_text.h"

namespace kaon::shell {
namespace {

void appendPlain(std::string& out, std::string_view text) { out += text; }

void appendQuoted(std::string& out, std::string_view text) { out += quoteWith(text, '"'); }

void appendEscaped(std::string& out, std::string_view text) {
  constexpr std::string_view kSpecial("\0\b\f\n\r\t\\", 7);
  constexpr std::string_view kLetters = "0bfnrt\\";
  for (const char byte : text) {
    const size_t special = byte >= ' ' && byte != '\\' ? std::string_view::npos : kSpecial.find(byte);
    if (special != std::string_view::npos) out += '\\';
    out += special == std::string_view::npos ? byte : kLetters[special];
  }
}

class DelimitedPrinter final : public Printer {
 public:
  using Append = void (*)(std::string&, std::string_view);

  DelimitedPrinter(const std::vector<Field>& columns, bool withHeader, char separator, Append append)
      : separator_(separator), append_(append) {
    if (!withHeader) return;
    for (const Field& column : columns) header_.emplace_back(column.name);
  }

  void print(std::span<const Row> rows, std::string& out) override {
    if (!header_.empty()) printRow(std::exchange(header_, {}), out);
    for (const Row& row : rows) printRow(row, out);
  }

 private:
  void printRow(const Row& row, std::string& out) const {
    for (const Cell& cell : row) {
      if (&cell != row.data()) out += separator_;
      append_(out, cell ? std::string_view(*cell) : "");
    }
    out += '\n';
  }

  const char separator_;
  const Append append_;
  Row header_;
};

class JsonPrinter final : public Printer {
 public:
  explicit JsonPrinter(const std::vector<Field>& columns) {
    for (const Field& column : columns) keys_.push_back((keys_.empty() ? "" : ",") + jsonString(column.name) + ":");
  }

  void print(std::span<const Row> rows, std::string& out) override {
    for (const Row& row : rows) {
      out += '{';
      for (size_t i = 0; i < row.size(); ++i) out.append(keys_[i]).append(row[i] ? std::string_view(*row[i]) : "null");
      out += "}\n";
    }
  }

 private:
  std::vector<std::string> keys_;
};

class NullPrinter final : public Printer {
 public:
  void print(std::span<const Row> /*rows*/, std::string& /*out*/) override {}
};

}  // namespace

std::unique_ptr<Printer> makeLinePrinter(OutputFormat format, const std::vector<Field>& columns) {
  using enum OutputFormat;
  switch (format) {
    case kTsv:
    case kTsvHeader:
      return std::make_unique<DelimitedPrinter>(columns, format == kTsvHeader, '\t', appendEscaped);
    case kCsv:
    case kCsvHeader:
      return std::make_unique<DelimitedPrinter>(columns, format == kCsvHeader, ',', appendQuoted);
    case kCsvUnquoted:
    case kCsvHeaderUnquoted:
      return std::make_unique<DelimitedPrinter>(columns, format == kCsvHeaderUnquoted, ',', appendPlain);
    case kJson:
      return std::make_unique<JsonPrinter>(columns);
    default:
      return std::make_unique<NullPrinter>();
  }
}

}  // namespace kaon::shell
