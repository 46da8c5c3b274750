#include "server/protocol/json_text.h"

#include <fmt/compile.h>
#include <unicode/utf8.h>

#include "data/value_text.h"
#include "net/encoding.h"

namespace kaon {
namespace {

bool needsNoEscape(unsigned char byte) { return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\'; }

/// The bytes of the code point that `text` begins with, or 0 if they are not UTF-8.
size_t validSequenceSize(std::string_view text) {
  size_t size = 0;
  UChar32 codePoint = 0;
  U8_NEXT(text, size, text.size(), codePoint);
  return codePoint < 0 ? 0 : size;
}

template <typename T>
void appendNumber(std::string& out, T value) {
  std::array<char, 32> digits;
  out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value));
}

template <typename T>
void appendFloating(std::string& out, T value) {
  if (!std::isfinite(value)) {
    out += std::isnan(value) ? "\"NaN\"" : value > 0 ? "\"Infinity\"" : "\"-Infinity\"";
    return;
  }
  const size_t start = out.size();
  appendNumber(out, value);
  // Java's client rejects a double that looks like an integer.
  if (std::none_of(&out[start], out.data() + out.size(), [](char digit) { return digit == '.' || digit == 'e'; })) {
    out += ".0";
  }
}

bool isBinary(TypeRef type) {
  return type->is(TypeKind::kVarbinary) || (type->kind >= TypeKind::kHyperLogLog && type->kind <= TypeKind::kQDigest);
}

/// Any value as a JSON string, which is also the form of a map's keys.
void appendQuoted(std::string& out, TypeRef type, const Block& block, uint32_t row) {
  const size_t start = out.size();
  out += '"';
  if (isBinary(type)) {
    appendBase64(out, block.at<StringView>(row).view());
  } else {
    appendValueText(out, type, block, row);
  }
  if (std::all_of(out.begin() + static_cast<ptrdiff_t>(start) + 1, out.end(), needsNoEscape)) {
    out += '"';
    return;
  }
  const std::string text = out.substr(start + 1);
  out.resize(start);
  appendJsonString(out, text);
}

void appendEntries(std::string& out, TypeRef type, const Block& storage, uint32_t row) {
  const bool isMap = type->is(TypeKind::kMap);
  const EntryRange range = storage.ranges()[row];
  out += isMap ? '{' : '[';
  for (uint32_t entry = range.offset; entry < range.offset + range.size; ++entry) {
    if (entry > range.offset) out += ',';
    if (isMap) {
      appendQuoted(out, type->children[0], *storage.child(0), entry);
      out += ':';
    }
    appendJsonValue(out, type->children.back(), *storage.children().back(), entry);
  }
  out += isMap ? '}' : ']';
}

void appendFields(std::string& out, TypeRef type, const Block& storage, uint32_t row) {
  out += '[';
  for (size_t field = 0; field < type->children.size(); ++field) {
    if (field > 0) out += ',';
    appendJsonValue(out, type->children[field], *storage.child(field), row);
  }
  out += ']';
}

}  // namespace

bool isValidUtf8(std::string_view text) {
  for (size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    size = validSequenceSize(text);
    if (size == 0) return false;
  }
  return true;
}

void appendJsonString(std::string& out, std::string_view text) {
  out += '"';
  while (true) {
    const size_t plain = std::ranges::find_if_not(text, needsNoEscape) - text.begin();
    out.append(text.substr(0, plain));
    text.remove_prefix(plain);
    if (text.empty()) break;
    const auto byte = static_cast<unsigned char>(text[0]);
    const size_t size = validSequenceSize(text);
    if (byte >= 0x80) {
      out += size > 0 ? text.substr(0, size) : "\xef\xbf\xbd";
    } else if (byte < ' ') {
      out += byte == '\n' ? "\\n" : fmt::format("\\u{:04x}", byte);
    } else {
      out += {'\\', text[0]};
    }
    text.remove_prefix(std::max<size_t>(size, 1));
  }
  out += '"';
}

std::string jsonString(std::string_view text) {
  std::string out;
  appendJsonString(out, text);
  return out;
}

void appendJsonValue(std::string& out, TypeRef type, const Block& block, uint32_t row) {
  if (block.isNull(row)) {
    out += "null";
    return;
  }
  switch (type->kind) {
    case TypeKind::kBoolean:
      out += block.at<uint8_t>(row) != 0 ? "true" : "false";
      return;
    case TypeKind::kTinyint:
    case TypeKind::kSmallint:
    case TypeKind::kInteger:
      return appendNumber(out, block.at<int32_t>(row));
    case TypeKind::kBigint:
      return appendNumber(out, block.at<int64_t>(row));
    case TypeKind::kReal:
      return appendFloating(out, block.at<float>(row));
    case TypeKind::kDouble:
      return appendFloating(out, block.at<double>(row));
    case TypeKind::kVarchar:
      return appendJsonString(out, block.at<StringView>(row).view());
    case TypeKind::kArray:
    case TypeKind::kMap:
      return appendEntries(out, type, block.storage(), block.storageRow(row));
    case TypeKind::kRow:
      return appendFields(out, type, block.storage(), block.storageRow(row));
    default:
      return appendQuoted(out, type, block, row);
  }
}

}  // namespace kaon
