#include "function/json/json_reader.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <charconv>

namespace kaon {
namespace {

bool isDigit(char character) { return character >= '0' && character <= '9'; }

}  // namespace

void JsonReader::failExpecting(std::string_view expected) const {
  throwError(code_, "Invalid JSON: expected {} at offset {} of '{}'", expected, position_,
             text_.size() <= 1000 ? text_ : "...");
}

char JsonReader::skipSpace() {
  while (current() == ' ' || current() == '\n' || current() == '\t' || current() == '\r') ++position_;
  return current();
}

JsonToken JsonReader::peek() {
  const char first = skipSpace();
  if (first == '"') return JsonToken::kString;
  if (first == '-' || isDigit(first)) return JsonToken::kNumber;
  if (first == '{') return JsonToken::kObject;
  if (first == '[') return JsonToken::kArray;
  if (first == 't' || first == 'f') return JsonToken::kBoolean;
  if (first != 'n') failExpecting("a value");
  return JsonToken::kNull;
}

void JsonReader::expectEnd() {
  skipSpace();
  if (position_ != text_.size()) failExpecting("the end");
}

void JsonReader::enter() {
  if (++depth_ > kMaxDepth) throwError(code_, "JSON is nested more than {} levels deep", kMaxDepth);
  ++position_;
  justEntered_ = true;
}

bool JsonReader::nextEntry(char closer) {
  const bool first = std::exchange(justEntered_, false);
  const char next = skipSpace();
  if (next == closer) {
    ++position_;
    --depth_;
    return false;
  }
  if (first) return true;
  if (next != ',') failExpecting("a comma");
  ++position_;
  return true;
}

bool JsonReader::nextMember(std::string_view& key, std::string& buffer) {
  if (!nextEntry('}')) return false;
  if (skipSpace() != '"') failExpecting("a member name");
  key = readString(buffer);
  if (skipSpace() != ':') failExpecting("a colon");
  ++position_;
  return true;
}

void JsonReader::skipValue() {
  std::string buffer;
  const JsonToken token = peek();
  if (token == JsonToken::kArray) {
    for (enter(); nextElement();) skipValue();
  } else if (token == JsonToken::kObject) {
    enter();
    for (std::string_view key; nextMember(key, buffer);) skipValue();
  } else {
    readScalar(buffer);
  }
}

std::string_view JsonReader::readScalar(std::string& buffer) {
  const JsonToken token = peek();
  if (token == JsonToken::kString) return readString(buffer);
  const size_t start = position_;
  if (token == JsonToken::kNumber) {
    skipNumber();
  } else {
    const std::string_view word = token == JsonToken::kNull ? "null" : current() == 't' ? "true" : "false";
    if (!text_.substr(start).starts_with(word)) failExpecting("a scalar");
    position_ += word.size();
  }
  // Inside an array or object, what follows is checked only if the caller reads on.
  const bool mustEnd = depth_ == 0 && position_ < text_.size();
  if (mustEnd ? !std::string_view(" \n\t\r").contains(current()) : isDigit(current())) failExpecting("a separator");
  return text_.substr(start, position_ - start);
}

void JsonReader::skipDigits() {
  if (!isDigit(current())) failExpecting("a digit");
  while (isDigit(current())) ++position_;
}

void JsonReader::skipNumber() {
  if (current() == '-') ++position_;
  if (current() == '0') {
    ++position_;
  } else {
    skipDigits();
  }
  if (current() == '.') {
    ++position_;
    skipDigits();
  }
  if (current() != 'e' && current() != 'E') return;
  ++position_;
  if (current() == '+' || current() == '-') ++position_;
  skipDigits();
}

void JsonReader::skipPlainCharacters() {
  const auto isSpecial = [](unsigned char byte) { return byte == '"' || byte == '\\' || byte < ' '; };
  position_ = std::find_if(text_.begin() + position_, text_.end(), isSpecial) - text_.begin();
}

std::string_view JsonReader::readString(std::string& buffer) {
  buffer.clear();
  ++position_;
  while (true) {
    const size_t start = position_;
    skipPlainCharacters();
    const std::string_view plain = text_.substr(start, position_ - start);
    const char stop = current();
    if (stop != '"' && stop != '\\') failExpecting("the end of a string");
    ++position_;
    if (stop == '"') return buffer.empty() ? plain : buffer.append(plain);
    readEscape(buffer.append(plain));
  }
}

char32_t JsonReader::readCodeUnit() {
  const std::string_view digits = text_.substr(position_, 4);
  uint16_t unit = 0;
  if (std::from_chars(digits.begin(), digits.end(), unit, 16).ptr - digits.begin() != 4) {
    failExpecting("four hexadecimal digits");
  }
  position_ += 4;
  return unit;
}

void JsonReader::readEscape(std::string& buffer) {
  constexpr std::string_view kLetters = "\"\\/bfnrtu";
  constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t";
  const size_t letter = kLetters.find(current());
  if (letter == std::string_view::npos) failExpecting("an escape");
  ++position_;
  if (letter < kMeanings.size()) return buffer.push_back(kMeanings[letter]);

  char32_t code = readCodeUnit();
  if (U16_IS_LEAD(code) && text_.substr(position_).starts_with("\\u")) {
    position_ += 2;
    const char32_t trail = readCodeUnit();
    if (U16_IS_TRAIL(trail)) {
      code = U16_GET_SUPPLEMENTARY(code, trail);
    } else {
      position_ -= 6;
    }
  }
  // Half a pair has no UTF-8.
  if (U_IS_SURROGATE(code)) code = '?';
  std::array<char, U8_MAX_LENGTH> bytes{};
  size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, code);
  buffer.append(bytes.data(), size);
}

}  // namespace kaon
