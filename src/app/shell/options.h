#pragma once

#include "app/shell/client_session.h"
#include "app/shell/output/printer.h"

namespace kaon::shell {

struct Options {
  /// Such as "https://example.net:8443". Without it the engine runs in this process.
  std::optional<std::string> server;
  ClientSession session;
  bool askPassword = false;

  std::optional<std::string> execute;
  std::optional<std::string> file;
  bool ignoreErrors = false;

  OutputFormat batchFormat = OutputFormat::kCsv;
  OutputFormat interactiveFormat = OutputFormat::kAligned;
  /// By default only an interactive shell shows progress.
  std::optional<bool> progress;
  bool decimalDataSize = false;
  bool debug = false;

  std::optional<std::string> pager;
  std::optional<std::string> historyFile;
  bool viKeys = false;
};

}  // namespace kaon::shell
