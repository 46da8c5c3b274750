#include "function/json/json_item.h"

#include "data/scalar/decimal.h"
#include "data/scalar/number_text.h"
#include "data/value_text.h"
#include "function/json/json_writer.h"

namespace kaon {
namespace {

JsonItem numberOf(std::string_view text) {
  if (const std::optional<int64_t> value = parseSqlInteger(text)) return JsonItem::integer(*value);
  const ParsedDecimal wide = parseDecimal(text, kMaxDecimalPrecision, 0);
  if (isJsonInteger(text) && wide.status == ParsedDecimal::Status::kOk) {
    return JsonItem::scalar(decimalType(kMaxDecimalPrecision, 0), Value::wide(wide.value));
  }
  JsonItem item = JsonItem::scalar(doubleType(), Value::floating(parseSqlDouble(text).value()));
  item.spelling = text;
  return item;
}

JsonItem readItem(JsonReader& reader);

/// A repeated key keeps its first place and its last value.
JsonItem readObject(JsonReader& reader) {
  constexpr size_t kMaxSearchedKeys = 32;
  JsonEntries entries;
  std::unordered_map<std::string, size_t> laterKeys;
  std::string buffer;
  reader.enter();
  for (std::string_view key; reader.nextMember(key, buffer);) {
    const size_t size = entries.keys.size();
    const auto searched = std::span(entries.keys).first(std::min(size, kMaxSearchedKeys));
    size_t position = std::ranges::find(searched, key) - searched.begin();
    if (position == kMaxSearchedKeys) position = laterKeys.emplace(key, size).first->second;
    if (position == size) {
      entries.keys.emplace_back(key);
      entries.items.emplace_back();
    }
    entries.items[position] = readItem(reader);
  }
  return JsonItem::container(JsonItem::Kind::kObject, std::move(entries));
}

JsonItem readItem(JsonReader& reader) {
  const JsonToken token = reader.peek();
  if (token == JsonToken::kObject) return readObject(reader);
  if (token == JsonToken::kArray) {
    JsonEntries entries;
    for (reader.enter(); reader.nextElement();) entries.items.push_back(readItem(reader));
    return JsonItem::container(JsonItem::Kind::kArray, std::move(entries));
  }
  std::string buffer;
  const std::string_view text = reader.readScalar(buffer);
  if (token == JsonToken::kNull) return {};
  if (token == JsonToken::kBoolean) return JsonItem::scalar(booleanType(), Value::boolean(text == "true"));
  return token == JsonToken::kString ? JsonItem::text(text) : numberOf(text);
}

void writeScalar(std::string& out, TypeRef type, const Value& value) {
  using enum TypeKind;
  if (type->is(kVarchar)) return writeJsonString(out, value.asString());
  if (type->is(kChar)) return writeJsonString(out, valueText(type, value));
  if (type->is(kDouble)) return writeJsonDouble(out, value.asDouble());
  if (type->is(kReal)) return writeJsonReal(out, static_cast<float>(value.asDouble()));
  if (type->is(kDecimal)) return writeJsonDecimal(out, value.asWide(), type->scale);
  if (!type->isInteger() && !type->is(kBoolean)) {
    throwError(ErrorCode::kJsonOutputConversionError, "A value of type {} cannot be written as JSON", type->name);
  }
  out += type->isInteger() ? std::to_string(value.asInteger()) : valueText(type, value);
}

}  // namespace

JsonItem JsonItem::scalar(TypeRef type, Value value) {
  if (value.isNull()) return {};
  return {.kind = Kind::kScalar, .type = type, .value = std::move(value)};
}

JsonItem JsonItem::integer(int64_t value) {
  return scalar(std::in_range<int32_t>(value) ? integerType() : bigintType(), Value::integer(value));
}

JsonItem JsonItem::container(Kind kind, JsonEntries entries) {
  return {.kind = kind, .entries = std::make_shared<const JsonEntries>(std::move(entries))};
}

JsonItem JsonItem::parse(std::string_view json) {
  JsonReader reader(json, ErrorCode::kJsonInputConversionError);
  return readItem(reader);
}

const JsonItem* JsonItem::member(std::string_view key) const {
  const auto found = std::ranges::find(entries->keys, key);
  return found == entries->keys.end() ? nullptr : &entries->items[found - entries->keys.begin()];
}

void JsonItem::write(std::string& out) const {
  if (isNull()) {
    out += "null";
  } else if (!spelling.empty()) {
    JsonReader reader(spelling);
    copyJsonValue(out, reader, JsonKeyOrder::kAsWritten);
  } else if (kind == Kind::kScalar) {
    writeScalar(out, type, value);
  } else {
    out += isArray() ? '[' : '{';
    for (size_t i = 0; i < entries->items.size(); ++i) {
      isArray() ? startJsonEntry(out) : startJsonMember(out, entries->keys[i]);
      entries->items[i].write(out);
    }
    out += isArray() ? ']' : '}';
  }
}

}  // namespace kaon
