#pragma once

#include <histedit.h>

#include <functional>

#include "app/shell/completer.h"

namespace kaon::shell {

/// Reads lines from the terminal, with editing keys, history and completion.
class LineEditor {
 public:
  /// Gets the line on each side of the cursor.
  using Complete = std::function<Completions(std::string_view before, std::string_view after)>;

  /// Without `historyFile`, the history ends with the shell.
  LineEditor(std::string historyFile, bool viKeys, Complete complete);
  ~LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// With its newline. Nothing at the end of input or after Ctrl-C.
  std::optional<std::string> read(std::string prompt);
  void remember(const std::string& entry);

 private:
  static LineEditor& of(EditLine* editor);
  static int readKey(EditLine* editor, wchar_t* key);
  unsigned char completeWord();
  void loadHistory();

  std::string historyFile_;
  const Complete complete_;
  std::string prompt_;
  History* history_;
  EditLine* editor_;
};

}  // namespace kaon::shell
