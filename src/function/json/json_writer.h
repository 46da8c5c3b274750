#pragma once

#include <vector>

#include "base/int128.h"
#include "function/json/json_reader.h"

/// JSON text without spaces, spelt as Trino spells it.
namespace kaon {

void writeJsonString(std::string& out, std::string_view text);
/// NaN and the infinities become strings.
void writeJsonDouble(std::string& out, double value);
void writeJsonReal(std::string& out, float value);
void writeJsonDecimal(std::string& out, Int128 unscaled, int32_t scale);

/// Each key, and the JSON text of its value.
using JsonMemberTexts = std::vector<std::pair<std::string, std::string>>;
/// Sorts the members by key, and keeps the last of those with the same.
void writeSortedJsonObject(std::string& out, JsonMemberTexts& members);

enum class JsonKeyOrder : uint8_t { kAsWritten, kSorted };

/// Copies the reader's next value.
void copyJsonValue(std::string& out, JsonReader& reader, JsonKeyOrder order);

/// Separates an element or member from the one before it, if there is one.
inline void startJsonEntry(std::string& out) {
  if (out.back() != '[' && out.back() != '{') out += ',';
}

inline void startJsonMember(std::string& out, std::string_view key) {
  startJsonEntry(out);
  writeJsonString(out, key);
  out += ':';
}

}  // namespace kaon
