#include "app/shell/output/progress.h"

#include <unistd.h>

#include "app/shell/output/printer.h"
#include "app/shell/terminal.h"

namespace kaon::shell {
namespace {

constexpr std::chrono::milliseconds kRedrawInterval{250};
constexpr size_t kBarWidth = 20;

using Units = std::array<std::string_view, 6>;
constexpr Units kCounts = {"", "K", "M", "B", "T", "Q"};
constexpr Units kBinarySizes = {"B", "KiB", "MiB", "GiB", "TiB", "PiB"};
constexpr Units kDecimalSizes = {"B", "kB", "MB", "GB", "TB", "PB"};

/// To three digits.
std::string abbreviated(double amount, double step, const Units& units) {
  size_t unit = 0;
  for (; amount >= 999.5 && unit + 1 < units.size(); ++unit) amount /= step;
  return fmt::format("{:.3g}{}", unit == 0 ? std::round(amount) : amount, units[unit]);
}

double doneShare(const QueryStatus& status) {
  if (status.totalSplits <= 0) return 0;
  return std::clamp(static_cast<double>(status.completedSplits) / static_cast<double>(status.totalSplits), 0.0, 1.0);
}

}  // namespace

void Progress::show(const QueryStatus& status) {
  if (Clock::now() - drawn_ < kRedrawInterval || isatty(STDERR_FILENO) == 0) return;
  drawn_ = Clock::now();
  visible_ = true;
  std::string line = fmt::format("{} {}", withoutControls(status.state), figures(status));
  // Until all splits are known, the share that is done would always look nearly whole.
  if (status.isScheduled) {
    const auto filled = static_cast<size_t>(doneShare(status) * kBarWidth);
    line += fmt::format(" [{:<{}}] {:.0f}%", std::string(filled, '='), kBarWidth, 100 * doneShare(status));
  }
  fmt::print(stderr, "\r{}\x1b[K", line.substr(0, terminalWidth() - 1));
}

void Progress::hide() {
  if (std::exchange(visible_, false)) std::fputs("\r\x1b[K", stderr);
}

std::string Progress::summary(const QueryStatus& status) const {
  return fmt::format("\nQuery {}, {}, {}\nSplits: {} total, {} done ({:.2f}%)\n{}\n", status.id, status.state,
                     counted(status.nodes, "node"), status.totalSplits, status.completedSplits, 100 * doneShare(status),
                     figures(status));
}

std::string Progress::figures(const QueryStatus& status) const {
  const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  const auto amounts = [&](double divisor, std::string_view suffix) {
    const double bytes = static_cast<double>(status.processedBytes) / divisor;
    return fmt::format(
        "[{0} rows{2}, {1}{2}]", abbreviated(static_cast<double>(status.processedRows) / divisor, 1000, kCounts),
        decimalDataSize_ ? abbreviated(bytes, 1000, kDecimalSizes) : abbreviated(bytes, 1024, kBinarySizes), suffix);
  };
  const auto whole = static_cast<int64_t>(seconds);
  const std::string time =
      whole < 60 ? fmt::format("{:.2f}", seconds) : fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{} {} {}", time, amounts(1, ""), amounts(seconds, "/s"));
}

}  // namespace kaon::shell
