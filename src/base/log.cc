#include "base/log.h"

#include <cstdio>
#include <ctime>

namespace kaon {
namespace {

std::atomic<LogLevel> threshold = LogLevel::kInfo;

std::string timestamp() {
  std::timespec now{};
  std::timespec_get(&now, TIME_UTC);
  std::tm utc{};
  gmtime_r(&now.tv_sec, &utc);
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", utc.tm_year + 1900, utc.tm_mon + 1, utc.tm_mday,
                     utc.tm_hour, utc.tm_min, utc.tm_sec, now.tv_nsec / 1'000'000);
}

}  // namespace

void setLogLevel(LogLevel level) { threshold = level; }

void detail::log(LogLevel level, fmt::string_view format, fmt::format_args arguments) {
  if (level < threshold.load(std::memory_order_relaxed)) return;
  constexpr std::array<std::string_view, 4> kNames{"DEBUG", "INFO", "WARN", "ERROR"};
  std::string line = fmt::format("{} {:5} ", timestamp(), kNames[static_cast<size_t>(level)]);
  // Users' text must not be able to forge a line or drive a terminal.
  for (const char byte : fmt::vformat(format, arguments)) {
    if (static_cast<unsigned char>(byte) < ' ') {
      line += byte == '\n' ? "\\n" : fmt::format("\\x{:02x}", byte);
    } else {
      line += byte;
    }
  }
  line += '\n';
  std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace kaon
