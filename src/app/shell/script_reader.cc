#include "app/shell/script_reader.h"

#include <fcntl.h>
#include <unicode/ustring.h>
#include <unistd.h>

#include "app/shell/splitter.h"
#include "app/shell/terminal.h"
#include "base/text.h"
#include "server/protocol/json_text.h"

namespace kaon::shell {
namespace {

constexpr size_t kReadBytes = 64 << 10;
/// Far more than a server takes. It stops a file that is not SQL from filling the memory.
constexpr size_t kMaxPendingBytes = 64 << 20;
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

std::optional<std::string> fromUtf16(std::string_view bytes, bool bigEndian) {
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::u16string units(bytes.size() / 2, 0);
  for (size_t i = 0; i < units.size(); ++i) {
    const auto byte = [&](bool second) { return static_cast<uint8_t>(bytes[(2 * i) + (second ? 1 : 0)]); };
    units[i] = static_cast<char16_t>((byte(!bigEndian) << 8) | byte(bigEndian));
  }
  std::string text(3 * units.size(), '\0');
  int32_t size = 0;
  UErrorCode status = U_ZERO_ERROR;
  u_strToUTF8(text.data(), static_cast<int32_t>(text.size()), &size, units.data(), static_cast<int32_t>(units.size()),
              &status);
  return U_SUCCESS(status) ? std::optional(text.substr(0, size)) : std::nullopt;
}

}  // namespace

ScriptReader::ScriptReader(const std::optional<std::string>& path, std::optional<std::string> text)
    : name_(text ? "--execute" : path.value_or("standard input")),
      atEnd_(text.has_value()),
      pending_(std::move(text).value_or("")) {
  if (path) descriptor_ = open(path->c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "Cannot open " + name_);
}

ScriptReader::~ScriptReader() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::optional<ScriptStatement> ScriptReader::next() {
  while (ready_.empty() && !(atEnd_ && pending_.empty()) && !isInterrupted()) {
    readMore();
    if (!decoded_) decodeStart();
    if (decoded_) takeStatements();
  }
  if (ready_.empty() || isInterrupted()) return std::nullopt;
  ScriptStatement statement = std::move(ready_.front());
  ready_.pop_front();
  int64_t line = statement.line;
  for (const std::string_view text : split(statement.sql, '\n')) {
    if (!isValidUtf8(text)) {
      throw std::runtime_error(fmt::format("Line {} of {} is not UTF-8. Save it as UTF-8 or UTF-16", line, name_));
    }
    ++line;
  }
  return statement;
}

void ScriptReader::readMore() {
  if (pending_.size() > kMaxPendingBytes) {
    throw std::runtime_error(fmt::format("The statement at line {} of {} is larger than 64 MB", pendingLine_, name_));
  }
  if (atEnd_ || !awaitInput(descriptor_)) return;
  // Reads grow with an unfinished statement, so that a file's is not tokenized many times over.
  const size_t start = pending_.size();
  pending_.resize(start + std::max(start, kReadBytes));
  const ssize_t count = read(descriptor_, &pending_[start], pending_.size() - start);
  if (count < 0) throw std::system_error(errno, std::generic_category(), "Cannot read " + name_);
  pending_.resize(start + static_cast<size_t>(count));
  atEnd_ = count == 0;
}

void ScriptReader::decodeStart() {
  if (!atEnd_ && pending_.size() < kByteOrderMark.size()) return;
  // SQL starts with an ASCII character, so without a mark its zero byte gives UTF-16 away.
  const bool bigEndian = pending_.starts_with("\xfe\xff") || pending_.starts_with('\0');
  if (bigEndian || pending_.starts_with("\xff\xfe") || pending_.find('\0') == 1) {
    if (!atEnd_) return;
    std::optional<std::string> text = fromUtf16(pending_, bigEndian);
    if (!text || text->contains('\0')) {
      throw std::runtime_error(fmt::format("{} is neither UTF-8 nor valid UTF-16", name_));
    }
    pending_ = std::move(*text);
  }
  decoded_ = true;
}

void ScriptReader::takeStatements() {
  SplitScript script = splitScript(pending_);
  if (atEnd_ && script.restHasTokens) script.statements.push_back(trim(script.rest));
  const char* counted = pending_.data();
  const auto lineAt = [&](const char* position) {
    return pendingLine_ += std::count(std::exchange(counted, position), position, '\n');
  };
  for (std::string_view sql : script.statements) {
    // Files that were joined have a mark before each one's first statement.
    while (sql.starts_with(kByteOrderMark)) sql = trim(sql.substr(kByteOrderMark.size()));
    if (splitScript(sql).restHasTokens) ready_.push_back({std::string(sql), lineAt(sql.data())});
  }
  if (atEnd_) return pending_.clear();
  lineAt(script.rest.data());
  pending_.erase(0, pending_.size() - script.rest.size());
}

}  // namespace kaon::shell
