#include "function/json/json_writer.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <cmath>

#include "data/scalar/number_text.h"

namespace kaon {
namespace {

std::string significantDigits(std::string_view number) {
  std::string digits;
  for (const char character : number.substr(0, number.find_first_of("eE"))) {
    if (character > '0' || (character == '0' && !digits.empty())) digits += character;
  }
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits;
}

/// A fraction is spelt as a double, so that 1.50 equals 15e-1, unless that would lose digits.
void writeNumber(std::string& out, std::string_view number) {
  if (isJsonInteger(number)) {
    out += number == "-0" ? "0" : number;
    return;
  }
  const double value = parseSqlDouble(number).value_or(INFINITY);
  const std::string text = doubleText(value);
  const bool exact = std::isfinite(value) && significantDigits(text) == significantDigits(number);
  out += exact ? text : number;
}

/// Orders UTF-8 as its UTF-16 would be, in which surrogate pairs come before U+E000.
bool keyPrecedes(const std::string& left, const std::string& right) {
  const auto rank = [](unsigned char byte) { return byte == 0xEE || byte == 0xEF ? byte + 0x100 : byte; };
  return std::ranges::lexicographical_compare(left, right, {}, rank, rank);
}

void copyObject(std::string& out, JsonReader& reader, JsonKeyOrder order) {
  std::string buffer;
  std::string_view key;
  reader.enter();
  if (order == JsonKeyOrder::kSorted) {
    JsonMemberTexts members;
    while (reader.nextMember(key, buffer)) copyJsonValue(members.emplace_back(key, "").second, reader, order);
    return writeSortedJsonObject(out, members);
  }
  out += '{';
  while (reader.nextMember(key, buffer)) {
    startJsonMember(out, key);
    copyJsonValue(out, reader, order);
  }
  out += '}';
}

}  // namespace

void writeJsonString(std::string& out, std::string_view text) {
  constexpr std::string_view kSpecial = "\"\\\b\f\n\r\t";
  constexpr std::string_view kLetters = "\"\\bfnrt";
  out += '"';
  for (size_t i = 0; i < text.size();) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte >= 0xF0 && i + 4 <= text.size()) {
      UChar32 code = 0;
      U8_NEXT_UNSAFE(text, i, code);
      out += fmt::format("\\u{:04X}\\u{:04X}", unsigned{U16_LEAD(code)}, unsigned{U16_TRAIL(code)});
      continue;
    }
    if (byte >= ' ' && byte != '"' && byte != '\\') {
      out += text[i];
    } else if (const size_t special = kSpecial.find(text[i]); special != std::string_view::npos) {
      out += {'\\', kLetters[special]};
    } else {
      out += fmt::format("\\u{:04X}", byte);
    }
    ++i;
  }
  out += '"';
}

void writeJsonDouble(std::string& out, double value) {
  if (std::isfinite(value)) return appendDoubleText(out, value);
  writeJsonString(out, doubleText(value));
}

void writeJsonReal(std::string& out, float value) {
  if (std::isfinite(value)) return appendRealText(out, value);
  writeJsonDouble(out, value);
}

void writeJsonDecimal(std::string& out, Int128 unscaled, int32_t scale) {
  const auto digits = static_cast<int32_t>(fmt::formatted_size("{}", unscaled < 0 ? -unscaled : unscaled));
  const int32_t exponent = digits - 1 - scale;
  if (exponent >= -6) return appendDecimalText(out, unscaled, scale);
  appendDecimalText(out, unscaled, digits - 1);
  out += fmt::format("E{}", exponent);
}

void writeSortedJsonObject(std::string& out, JsonMemberTexts& members) {
  std::ranges::stable_sort(members, keyPrecedes, &JsonMemberTexts::value_type::first);
  out += '{';
  for (size_t i = 0; i < members.size(); ++i) {
    if (i + 1 < members.size() && members[i].first == members[i + 1].first) continue;
    startJsonMember(out, members[i].first);
    out += members[i].second;
  }
  out += '}';
}

void copyJsonValue(std::string& out, JsonReader& reader, JsonKeyOrder order) {
  const JsonToken token = reader.peek();
  if (token == JsonToken::kObject) return copyObject(out, reader, order);
  if (token == JsonToken::kArray) {
    out += '[';
    for (reader.enter(); reader.nextElement();) {
      startJsonEntry(out);
      copyJsonValue(out, reader, order);
    }
    out += ']';
    return;
  }
  std::string buffer;
  const std::string_view text = reader.readScalar(buffer);
  if (token == JsonToken::kString) return writeJsonString(out, text);
  if (token == JsonToken::kNumber) return writeNumber(out, text);
  out += text;
}

}  // namespace kaon
