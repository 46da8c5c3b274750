// The formats that line values up, meant for people.

#include "app/shell/output/printer.h"
#include "app/shell/terminal.h"
#include "base/text.h"

namespace kaon::shell {
namespace {

std::string_view textOf(const Cell& cell) { return cell ? std::string_view(*cell) : "NULL"; }

size_t widestLine(std::string_view text) {
  if (!text.contains('\n')) return displayWidth(text);
  return std::ranges::max(split(text, '\n') | std::views::transform(displayWidth));
}

enum class Alignment : uint8_t { kLeft, kCenter, kRight };

void appendAligned(std::string& out, std::string_view text, size_t width, Alignment alignment) {
  const size_t spare = width - std::min(width, displayWidth(text));
  const size_t before = alignment == Alignment::kLeft ? 0 : alignment == Alignment::kRight ? spare : spare / 2;
  out.append(before, ' ').append(text).append(spare - before, ' ');
}

/// Columns that widen to fit what they have been shown.
struct Grid {
  explicit Grid(const std::vector<Field>& columns) {
    for (const Field& column : columns) {
      names.emplace_back(column.name);
      alignments.push_back(column.isNumeric() ? Alignment::kRight : Alignment::kLeft);
    }
    widths.resize(columns.size(), 1);
  }

  void fit(const Row& row) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], widestLine(textOf(row[i])));
  }
  void fit(std::span<const Row> rows) {
    fit(names);
    for (const Row& row : rows) fit(row);
  }

  Row names;
  std::vector<Alignment> alignments;
  std::vector<size_t> widths;
};

class AlignedPrinter final : public Printer {
 public:
  explicit AlignedPrinter(const std::vector<Field>& columns) : grid_(columns) {}

  void print(std::span<const Row> rows, std::string& out) override {
    grid_.fit(rows);
    if (count_ == 0) {
      printRow(grid_.names, std::vector(grid_.names.size(), Alignment::kCenter), out);
      for (size_t i = 0; i < grid_.widths.size(); ++i) out.append(i > 0 ? "+" : "").append(grid_.widths[i] + 2, '-');
      out += '\n';
    }
    for (const Row& row : rows) printRow(row, grid_.alignments, out);
    count_ += std::ssize(rows);
  }

  void finish(std::string& out) override { out += fmt::format("({})\n", counted(count_, "row")); }

 private:
  /// A value that goes on in the next line ends with a plus.
  void printRow(const Row& row, std::span<const Alignment> alignments, std::string& out) const {
    std::vector<std::string_view> rest;
    for (const Cell& cell : row) rest.push_back(textOf(cell));
    for (bool more = true; std::exchange(more, false); out += '\n') {
      for (size_t i = 0; i < rest.size(); ++i) {
        const size_t end = rest[i].find('\n');
        const bool continues = end != std::string_view::npos;
        out += i > 0 ? "| " : " ";
        appendAligned(out, rest[i].substr(0, end), grid_.widths[i], alignments[i]);
        out += continues ? '+' : ' ';
        rest[i] = continues ? rest[i].substr(end + 1) : "";
        more |= continues;
      }
    }
  }

  Grid grid_;
  int64_t count_ = 0;
};

class VerticalPrinter final : public Printer {
 public:
  explicit VerticalPrinter(std::vector<Field> columns) : columns_(std::move(columns)) {
    for (const Field& column : columns_) nameWidth_ = std::max(nameWidth_, displayWidth(column.name));
  }

  void print(std::span<const Row> rows, std::string& out) override {
    size_t valueWidth = 0;
    for (const Cell& cell : std::views::join(rows)) valueWidth = std::max(valueWidth, widestLine(textOf(cell)));
    for (const Row& row : rows) {
      std::string rule = fmt::format("-[ RECORD {} ]", ++count_);
      if (rule.size() <= nameWidth_ + 1) rule.append(nameWidth_ + 1 - rule.size(), '-') += '+';
      out += fmt::format("{:-<{}}\n", rule, nameWidth_ + 3 + valueWidth);
      for (size_t i = 0; i < row.size(); ++i) {
        std::string_view name = columns_[i].name;
        for (const std::string_view line : split(textOf(row[i]), '\n')) {
          appendAligned(out, std::exchange(name, ""), nameWidth_, Alignment::kLeft);
          out.append(" | ").append(line) += '\n';
        }
      }
    }
  }

  void finish(std::string& out) override {
    if (count_ == 0) out += "(no rows)\n";
  }

 private:
  const std::vector<Field> columns_;
  size_t nameWidth_ = 0;
  int64_t count_ = 0;
};

/// Aligned if the first batch fits the terminal, and vertical otherwise.
class AutoPrinter final : public Printer {
 public:
  explicit AutoPrinter(std::vector<Field> columns) : columns_(std::move(columns)) {}

  void print(std::span<const Row> rows, std::string& out) override {
    if (!chosen_) {
      Grid grid(columns_);
      grid.fit(rows);
      const bool fits =
          std::reduce(grid.widths.begin(), grid.widths.end()) + (3 * columns_.size()) - 1 <= terminalWidth();
      chosen_ = makeTablePrinter(fits ? OutputFormat::kAligned : OutputFormat::kVertical, columns_);
    }
    chosen_->print(rows, out);
  }

  void finish(std::string& out) override { chosen_->finish(out); }

 private:
  const std::vector<Field> columns_;
  std::unique_ptr<Printer> chosen_;
};

class MarkdownPrinter final : public Printer {
 public:
  explicit MarkdownPrinter(const std::vector<Field>& columns) : grid_(columns) { grid_.names = escaped(grid_.names); }

  void print(std::span<const Row> plainRows, std::string& out) override {
    const auto rows = std::ranges::to<std::vector>(std::views::transform(plainRows, escaped));
    grid_.fit(rows);
    if (!std::exchange(started_, true)) {
      printRow(grid_.names, out);
      for (size_t i = 0; i < grid_.widths.size(); ++i) {
        out.append("| ").append(grid_.widths[i], '-') += grid_.alignments[i] == Alignment::kRight ? ':' : ' ';
      }
      out += "|\n";
    }
    for (const Row& row : rows) printRow(row, out);
  }

 private:
  static Row escaped(const Row& row) {
    Row result;
    for (const Cell& cell : row) {
      std::string& text = result.emplace_back().emplace();
      for (const char byte : textOf(cell)) {
        if (std::string_view("\\`*_{}[]<>()#+!|").contains(byte)) text += '\\';
        text += byte == '\n' ? "<br>" : std::string_view(&byte, 1);
      }
    }
    return result;
  }

  void printRow(const Row& row, std::string& out) const {
    for (size_t i = 0; i < row.size(); ++i) {
      out += "| ";
      appendAligned(out, *row[i], grid_.widths[i], grid_.alignments[i]);
      out += ' ';
    }
    out += "|\n";
  }

  Grid grid_;
  bool started_ = false;
};

}  // namespace

std::unique_ptr<Printer> makeTablePrinter(OutputFormat format, const std::vector<Field>& columns) {
  if (format == OutputFormat::kAuto) return std::make_unique<AutoPrinter>(columns);
  if (format == OutputFormat::kVertical) return std::make_unique<VerticalPrinter>(columns);
  if (format == OutputFormat::kMarkdown) return std::make_unique<MarkdownPrinter>(columns);
  return std::make_unique<AlignedPrinter>(columns);
}

std::string counted(int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace kaon::shell
