#pragma once

#include <string>
#include <string_view>

#include "base/error.h"

namespace kaon {

enum class JsonToken : uint8_t { kNull, kBoolean, kNumber, kString, kArray, kObject };

/// Reads JSON text from front to back without building a tree. Text past the point where the caller stops is never
/// looked at, and numbers stay text. What is malformed, or nested too deeply, throws an Error with the given code.
class JsonReader {
 public:
  static constexpr int kMaxDepth = 1000;

  explicit JsonReader(std::string_view text, ErrorCode code = ErrorCode::kInvalidFunctionArgument)
      : text_(text), code_(code) {}

  /// The kind of the next value.
  JsonToken peek();
  /// The text of a scalar. That of a string is unescaped, and may lie in `buffer`.
  std::string_view readScalar(std::string& buffer);
  void skipValue();
  void expectEnd();

  /// Steps into the array or object that peek() has seen.
  void enter();
  /// Moves to the next element, or past the end of the array.
  bool nextElement() { return nextEntry(']'); }
  /// Moves to the value of the next member, or past the end of the object. `key` may come to lie in `buffer`.
  bool nextMember(std::string_view& key, std::string& buffer);

 private:
  char current() const { return position_ < text_.size() ? text_[position_] : '\0'; }
  char skipSpace();
  bool nextEntry(char closer);
  void skipDigits();
  void skipNumber();
  void skipPlainCharacters();
  std::string_view readString(std::string& buffer);
  void readEscape(std::string& buffer);
  char32_t readCodeUnit();
  [[noreturn]] void failExpecting(std::string_view expected) const;

  std::string_view text_;
  ErrorCode code_;
  size_t position_ = 0;
  int depth_ = 0;
  bool justEntered_ = false;
};

/// Whether a JSON number has neither a fraction nor an exponent.
inline bool isJsonInteger(std::string_view number) { return number.find_first_of(".eE") == std::string_view::npos; }

}  // namespace kaon
