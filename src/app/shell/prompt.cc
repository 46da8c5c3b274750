#include "app/shell/prompt.h"

#include "app/shell/line_editor.h"
#include "app/shell/splitter.h"
#include "app/shell/terminal.h"
#include "base/text.h"

namespace kaon::shell {
namespace {

constexpr const char* kHelp =
    R"(End each statement with a semicolon. Tab completes, Ctrl-R searches the history, and Ctrl-C cancels.

  SHOW CATALOGS;                 USE tpch.tiny;
  SHOW SCHEMAS FROM tpch;        DESCRIBE nation;
  SHOW TABLES FROM tpch.tiny;    EXPLAIN SELECT * FROM nation;

The shell's own commands are help, clear, exit and quit.
)";

std::string historyFileOf(const Options& options) {
  if (options.historyFile) return *options.historyFile;
  if (const char* file = std::getenv("TRINO_HISTORY_FILE")) return file;
  const char* home = std::getenv("HOME");
  return home != nullptr ? fmt::format("{}/.kaon_history", home) : "";
}

class Prompt {
 public:
  Prompt(StatementRunner& runner, const Options& options)
      : runner_(runner),
        completer_(runner.endpoint(), runner.session()),
        editor_(historyFileOf(options), options.viKeys, [this](std::string_view before, std::string_view after) {
          completing_ = pending_ + std::string(before);
          return completer_.complete(completing_, after);
        }) {}

  void run() {
    while (true) {
      clearInterrupt();
      const std::optional<std::string> line = editor_.read(promptText());
      if (!line) {
        const bool leaves = !isInterrupted() && pending_.empty();
        std::puts(isInterrupted() ? "^C" : "");
        if (leaves) return;
        completer_.forget();  // Ctrl-C may have cut an answer short.
        if (!pending_.empty()) editor_.remember(std::string(trim(std::exchange(pending_, ""))));
        continue;
      }
      std::string command = pending_.empty() ? toLowerAscii(trim(*line)) : "";
      if (command.ends_with(';')) command.pop_back();
      if (command == "exit" || command == "quit") return;
      if (command == "help" || command == "clear") {
        std::fputs(command == "help" ? kHelp : "\x1b[H\x1b[2J", stdout);
      } else {
        runCompleteStatements(pending_ + *line);
      }
    }
  }

 private:
  std::string promptText() const {
    const std::string& schema = runner_.session().schema;
    const std::string name = schema.empty() ? "kaon" : "kaon:" + withoutControls(schema);
    return (pending_.empty() ? name : std::string(displayWidth(name) - 1, ' ') + "-") + "> ";
  }

  void runCompleteStatements(const std::string& input) {
    const SplitScript script = splitScript(input);
    pending_ = script.restHasTokens ? script.rest : "";
    for (const std::string_view sql : script.statements) {
      editor_.remember(std::string(sql) + ";");
      if (runner_.run(std::string(sql)) != StatementRunner::Outcome::kRows) completer_.forget();
      std::puts("");
      std::fflush(stdout);
      if (isInterrupted()) return pending_.clear();
    }
  }

  StatementRunner& runner_;
  Completer completer_;
  LineEditor editor_;
  /// The earlier lines of an unfinished statement.
  std::string pending_;
  /// What the last completions point into.
  std::string completing_;
};

}  // namespace

void runPrompt(StatementRunner& runner, const Options& options) { Prompt(runner, options).run(); }

}  // namespace kaon::shell
