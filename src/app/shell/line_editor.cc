#include "app/shell/line_editor.h"

#include <fcntl.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <fstream>

#include "app/shell/terminal.h"
#include "data/scalar/utf8.h"

namespace kaon::shell {
namespace {

constexpr int kHistorySize = 10'000;
constexpr size_t kMaxListedWords = 200;

/// libedit drops every character that the locale lacks, and SQL is UTF-8.
void useUtf8Locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr || std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

/// The Trino CLI's form, so that both can share a file: the time in milliseconds, a colon, and the text on one line.
std::string historyLine(std::string_view entry) {
  std::string line =
      fmt::format("{}:", std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1));
  for (const char byte : entry) {
    line += byte == '\n' ? "\\n" : byte == '\r' ? "\\r" : byte == '\\' ? "\\\\" : std::string_view(&byte, 1);
  }
  return line + '\n';
}

std::string historyEntry(std::string_view line) {
  std::string entry;
  for (size_t i = line.find(':') + 1; i < line.size(); ++i) {
    const bool escaped = line[i] == '\\' && i + 1 < line.size();
    if (escaped) ++i;
    entry += escaped && line[i] == 'n' ? '\n' : escaped && line[i] == 'r' ? '\r' : line[i];
  }
  return entry;
}

std::string_view commonStart(std::span<const std::string> sortedWords) {
  const std::string_view first = sortedWords.front();
  auto size = static_cast<size_t>(std::ranges::mismatch(first, sortedWords.back()).in1 - first.begin());
  while (size > 0 && size < first.size() && utf8::isContinuation(first[size])) --size;
  return first.substr(0, size);
}

void listWords(std::span<const std::string> all) {
  const auto words = all.first(std::min(all.size(), kMaxListedWords));
  const size_t width = std::ranges::max(std::views::transform(words, displayWidth)) + 2;
  const size_t perLine = std::max<size_t>(terminalWidth() / width, 1);
  std::string text;
  for (size_t i = 0; i < words.size(); ++i) {
    text += i % perLine == 0 ? "\n" : std::string(width - displayWidth(words[i - 1]), ' ');
    text += withoutControls(words[i]);
  }
  if (words.size() < all.size()) text += fmt::format("\n... and {} more", all.size() - words.size());
  fmt::print("{}\n", text);
}

}  // namespace

LineEditor::LineEditor(std::string historyFile, bool viKeys, Complete complete)
    : historyFile_(std::move(historyFile)), complete_(std::move(complete)) {
  useUtf8Locale();
  history_ = history_init();
  editor_ = el_init("kaon", stdin, stdout, stderr);
  if (history_ == nullptr || editor_ == nullptr) throw std::bad_alloc();
  HistEvent event;
  history(history_, &event, H_SETSIZE, kHistorySize);
  history(history_, &event, H_SETUNIQUE, 1);
  loadHistory();

  el_set(editor_, EL_CLIENTDATA, this);
  el_set(editor_, EL_EDITOR, viKeys ? "vi" : "emacs");
  el_set(editor_, EL_HIST, history, history_);
  el_set(editor_, EL_PROMPT, +[](EditLine* editor) { return of(editor).prompt_.data(); });
  el_wset(editor_, EL_GETCFN, readKey);
  el_set(
      editor_, EL_ADDFN, "complete", "Complete a keyword or name",
      +[](EditLine* editor, int) { return of(editor).completeWord(); });
  constexpr auto kBindings = std::to_array<std::pair<const char*, const char*>>({
      {"^I", "complete"},
      {"^R", "em-inc-search-prev"},
      {"^W", "ed-delete-prev-word"},
      {"\\e[3~", "ed-delete-next-char"},
      {"\\e[1;5C", "em-next-word"},
      {"\\e[1;5D", "ed-prev-word"},
  });
  for (const auto& [key, action] : kBindings) el_set(editor_, EL_BIND, key, action, nullptr);
  el_source(editor_, nullptr);
}

LineEditor::~LineEditor() {
  el_end(editor_);
  history_end(history_);
}

LineEditor& LineEditor::of(EditLine* editor) {
  void* self = nullptr;
  el_get(editor, EL_CLIENTDATA, &self);
  return *static_cast<LineEditor*>(self);
}

std::optional<std::string> LineEditor::read(std::string prompt) {
  prompt_ = std::move(prompt);
  el_resize(editor_);
  // Otherwise keys that are typed just as the prompt appears meet a terminal that still edits lines itself.
  el_set(editor_, EL_PREP_TERM, 1);
  int count = 0;
  const char* line = el_gets(editor_, &count);
  if (line == nullptr || isInterrupted()) return std::nullopt;
  return line;
}

int LineEditor::readKey(EditLine* editor, wchar_t* key) {
  termios editingMode{};
  tcgetattr(STDIN_FILENO, &editingMode);
  for (std::mbstate_t state{}; !isInterrupted();) {
    if (!awaitInput(STDIN_FILENO)) {
      tcsetattr(STDIN_FILENO, TCSADRAIN, &editingMode);
      el_resize(editor);
      continue;
    }
    char byte = 0;
    if (::read(STDIN_FILENO, &byte, 1) != 1) return 0;
    const size_t used = std::mbrtowc(key, &byte, 1, &state);
    if (used <= 1) return 1;
    if (used == static_cast<size_t>(-1)) state = {};
  }
  return 0;
}

unsigned char LineEditor::completeWord() {
  const LineInfo* line = el_line(editor_);
  const std::string before(line->buffer, line->cursor);
  int waitingKeys = 0;
  ioctl(STDIN_FILENO, FIONREAD, &waitingKeys);
  // A tab that indents, or that has more text right behind it and so was pasted, is only a blank.
  if (waitingKeys > 0 || before.find_first_not_of(' ') == std::string::npos) {
    el_insertstr(editor_, "  ");
    return CC_REFRESH;
  }
  const auto [typed, words] = complete_(before, {line->cursor, line->lastchar});
  if (words.empty()) return CC_ERROR;
  if (const std::string_view common = commonStart(words); words.size() == 1 || common.size() > typed.size()) {
    el_deletestr(editor_, static_cast<int>(utf8::length(typed)));
    el_insertstr(editor_, std::string(common).c_str());
    return CC_REFRESH;
  }
  listWords(words);
  return CC_REDISPLAY;
}

void LineEditor::loadHistory() {
  std::ifstream file(historyFile_);
  HistEvent event;
  for (std::string line; std::getline(file, line);) history(history_, &event, H_ENTER, historyEntry(line).c_str());
}

void LineEditor::remember(const std::string& entry) {
  HistEvent event;
  const bool isRepeat = history(history_, &event, H_ENTER, entry.c_str()) == 0;
  if (isRepeat || historyFile_.empty()) return;
  // One append for each entry lets shells share the file. Statements may hold secrets, so only the owner reads it.
  const std::string line = historyLine(entry);
  const int file = open(historyFile_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  if (file < 0 || write(file, line.data(), line.size()) < 0) {
    fmt::print(stderr, "WARNING: Cannot save the history in {}: {}\n", std::exchange(historyFile_, ""),
               std::strerror(errno));
  }
  if (file >= 0) close(file);
}

}  // namespace kaon::shell
