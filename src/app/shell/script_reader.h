#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

namespace kaon::shell {

struct ScriptStatement {
  std::string sql;
  /// Of its first character.
  int64_t line = 0;
};

/// The statements of a file, a pipe or a text. Those of a pipe come as soon as they are complete.
class ScriptReader {
 public:
  /// UTF-8 or UTF-16, with or without a byte-order mark. Without `path`, standard input.
  static ScriptReader ofFile(const std::optional<std::string>& path) { return {path, std::nullopt}; }
  static ScriptReader ofText(std::string text) { return {std::nullopt, std::move(text)}; }
  ~ScriptReader();
  ScriptReader(const ScriptReader&) = delete;
  ScriptReader& operator=(const ScriptReader&) = delete;

  /// Nothing at the end or after Ctrl-C. Throws if the input cannot be read or decoded.
  std::optional<ScriptStatement> next();

 private:
  ScriptReader(const std::optional<std::string>& path, std::optional<std::string> text);

  void readMore();
  void decodeStart();
  void takeStatements();

  std::string name_;
  int descriptor_ = 0;
  bool atEnd_ = false;
  bool decoded_ = false;
  std::string pending_;
  int64_t pendingLine_ = 1;
  std::deque<ScriptStatement> ready_;
};

}  // namespace kaon::shell
