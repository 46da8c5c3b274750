#include "base/text.h"
#include "data/compare.h"
#include "data/scalar/decimal.h"
#include "data/scalar/number_text.h"
#include "data/scalar/utf8.h"
#include "data/value_text.h"
#include "function/json/json_writer.h"
#include "function/registry.h"

namespace kaon {
namespace {

using enum TypeKind;

bool isKeyType(TypeRef type) { return (type->kind >= kBoolean && type->kind <= kDecimal) || type->is(kVarchar); }

bool isWritable(TypeRef type) {
  if (type->is(kMap) && !isKeyType(type->children[0]) && !type->children[0]->is(kUnknown)) return false;
  if (type->isNested()) return std::ranges::all_of(type->children, isWritable);
  return isKeyType(type) || type->is(kUnknown) || type->is(kJson) || type->is(kDate) || type->is(kTimestamp);
}

bool isReadable(TypeRef type) {
  if (type->is(kMap) && !isKeyType(type->children[0])) return false;
  if (type->isNested()) return std::ranges::all_of(type->children, isReadable);
  return isKeyType(type) || type->is(kJson);
}

std::string plainText(TypeRef type, const Block& block, uint32_t row) {
  std::string text;
  appendValueText(text, type, block, row);
  return text;
}

void writeValue(std::string& out, TypeRef type, const Block& block, uint32_t row);

void writeNested(std::string& out, TypeRef type, const Block& block, uint32_t row) {
  if (type->is(kRow)) {
    out += '{';
    for (size_t i = 0; i < type->children.size(); ++i) {
      startJsonMember(out, type->fieldNames[i]);
      writeValue(out, type->children[i], *block.child(i), row);
    }
    out += '}';
    return;
  }
  const EntryRange range = block.ranges()[row];
  if (type->is(kArray)) {
    out += '[';
    for (uint32_t entry = range.offset; entry < range.offset + range.size; ++entry) {
      if (entry > range.offset) out += ',';
      writeValue(out, type->children[0], *block.child(0), entry);
    }
    out += ']';
    return;
  }
  JsonMemberTexts members;
  for (uint32_t entry = range.offset; entry < range.offset + range.size; ++entry) {
    members.emplace_back(plainText(type->children[0], *block.child(0), entry), "");
    writeValue(members.back().second, type->children[1], *block.child(1), entry);
  }
  writeSortedJsonObject(out, members);
}

void writeValue(std::string& out, TypeRef type, const Block& block, uint32_t row) {
  if (block.isNull(row)) {
    out += "null";
    return;
  }
  if (type->isNested()) return writeNested(out, type, block, row);
  switch (type->kind) {
    case kReal:
      return writeJsonReal(out, block.at<float>(row));
    case kDouble:
      return writeJsonDouble(out, block.at<double>(row));
    case kDecimal:
      return writeJsonDecimal(
          out, block.physical() == Physical::kInt64 ? block.at<int64_t>(row) : block.at<Int128>(row), type->scale);
    case kVarchar:
      return writeJsonString(out, block.at<StringView>(row).view());
    case kDate:
    case kTimestamp:
      return writeJsonString(out, plainText(type, block, row));
    default:
      return appendValueText(out, type, block, row);
  }
}

StringView castToJson(CallContext& context, AnyValue value) {
  std::string& out = context.scratch();
  writeValue(out, context.argumentType(0), *value.block, value.row);
  return context.keep(out);
}

template <typename T>
bool appendIfSet(BlockBuilder& builder, std::optional<T> value) {
  if (value) builder.append(*value);
  return value.has_value();
}

std::optional<bool> booleanOf(JsonToken token, std::string_view text) {
  if (token == JsonToken::kNumber) return parseSqlDouble(text) != 0.0;
  if (text == "1" || equalsIgnoreCase(text, "t") || equalsIgnoreCase(text, "true")) return true;
  if (text == "0" || equalsIgnoreCase(text, "f") || equalsIgnoreCase(text, "false")) return false;
  return std::nullopt;
}

bool appendExactNumber(BlockBuilder& builder, JsonToken token, std::string_view text) {
  const TypeRef type = builder.type();
  if (type->isInteger() && token == JsonToken::kString && !parseSqlInteger(text)) return false;
  const ParsedDecimal parsed = parseDecimal(text, type->isInteger() ? 19 : type->precision, type->scale);
  if (parsed.status != ParsedDecimal::Status::kOk) return false;
  if (type->isInteger()) {
    const IntegerLimits limits = IntegerLimits::of(type);
    if (parsed.value < limits.min || parsed.value > limits.max) return false;
  }
  if (type->physical == Physical::kInt32) builder.append(static_cast<int32_t>(parsed.value));
  if (type->physical == Physical::kInt64) builder.append(static_cast<int64_t>(parsed.value));
  if (type->physical == Physical::kInt128) builder.append(parsed.value);
  return true;
}

bool appendVarchar(BlockBuilder& builder, JsonToken token, std::string_view text) {
  std::string scientific;
  if (token == JsonToken::kNumber && !isJsonInteger(text)) {
    appendScientificText(scientific, parseSqlDouble(text).value());
    text = scientific;
  }
  if (utf8::prefix(text, builder.type()->length).size() < text.size()) return false;
  builder.appendString(text);
  return true;
}

bool appendScalar(BlockBuilder& builder, JsonToken token, std::string_view text) {
  const TypeRef type = builder.type();
  if (type->is(kVarchar)) return appendVarchar(builder, token, text);
  if (type->is(kBoolean)) return appendIfSet(builder, booleanOf(token, text));
  if (token == JsonToken::kBoolean) text = text == "true" ? "1" : "0";
  if (type->is(kReal)) return appendIfSet(builder, parseSqlReal(text));
  if (type->is(kDouble)) return appendIfSet(builder, parseSqlDouble(text));
  return appendExactNumber(builder, token, text);
}

/// These return false if the JSON does not fit the builder's type.
bool appendJson(BlockBuilder& builder, JsonReader& reader);

bool appendElements(BlockBuilder& builder, JsonReader& reader) {
  const bool isRow = builder.type()->is(kRow);
  const size_t fields = builder.type()->children.size();
  size_t count = 0;
  for (reader.enter(); reader.nextElement(); ++count) {
    if ((isRow && count == fields) || !appendJson(builder.child(isRow ? count : 0), reader)) return false;
  }
  return !isRow || count == fields;
}

bool appendFields(BlockBuilder& builder, JsonReader& reader) {
  const std::vector<std::string>& names = builder.type()->fieldNames;
  std::vector<bool> seen(names.size());
  std::string buffer;
  reader.enter();
  for (std::string_view key; reader.nextMember(key, buffer);) {
    const auto named = [&](const std::string& name) { return !name.empty() && equalsIgnoreCase(name, key); };
    const size_t field = std::ranges::find_if(names, named) - names.begin();
    if (field == names.size()) {
      reader.skipValue();
      continue;
    }
    if (seen[field] || !appendJson(builder.child(field), reader)) return false;
    seen[field] = true;
  }
  for (size_t field = 0; field < names.size(); ++field) {
    if (names[field].empty()) return false;
    if (!seen[field]) builder.child(field).appendNull();
  }
  return true;
}

bool appendMapEntries(BlockBuilder& builder, JsonReader& reader) {
  BlockBuilder& keys = builder.child(0);
  const uint32_t first = keys.size();
  std::string buffer;
  reader.enter();
  for (std::string_view key; reader.nextMember(key, buffer);) {
    if (!appendScalar(keys, JsonToken::kString, key) || !appendJson(builder.child(1), reader)) return false;
  }
  if (keys.size() - first < 2) return true;
  const BlockPtr block = keys.peek();
  const auto hash = [&](uint32_t row) { return hashRow(keys.type(), *block, row); };
  const auto same = [&](uint32_t left, uint32_t right) { return identical(keys.type(), *block, left, *block, right); };
  std::unordered_set<uint32_t, decltype(hash), decltype(same)> seen(keys.size() - first, hash, same);
  for (uint32_t row = first; row < keys.size(); ++row) seen.insert(row);
  return seen.size() == keys.size() - first;
}

bool appendJson(BlockBuilder& builder, JsonReader& reader) {
  const TypeRef type = builder.type();
  const JsonToken token = reader.peek();
  std::string buffer;
  if (type->is(kJson)) {
    copyJsonValue(buffer, reader, JsonKeyOrder::kSorted);
    builder.appendString(buffer);
    return true;
  }
  if (token == JsonToken::kNull) {
    reader.skipValue();
    builder.appendNull();
    return true;
  }
  if (!type->isNested()) return token < JsonToken::kArray && appendScalar(builder, token, reader.readScalar(buffer));
  bool fits = false;
  if (token == JsonToken::kArray && !type->is(kMap)) fits = appendElements(builder, reader);
  if (token == JsonToken::kObject && type->is(kMap)) fits = appendMapEntries(builder, reader);
  if (token == JsonToken::kObject && type->is(kRow)) fits = appendFields(builder, reader);
  if (fits) {
    builder.closeEntry();
  } else {
    builder.abandonEntry();
  }
  return fits;
}

Failure castFromJson(BlockBuilder& builder, std::string_view json) {
  // Checked first, so that nothing is thrown while entries are open.
  JsonReader check(json, ErrorCode::kInvalidCastArgument);
  check.skipValue();
  check.expectEnd();
  JsonReader reader(json);
  if (appendJson(builder, reader)) return nullptr;
  return fail(ErrorCode::kInvalidCastArgument, "Cannot cast '{}' to {}", utf8::prefix(json, 10000),
              builder.type()->name);
}

}  // namespace

void registerJsonCasts(FunctionRegistry& registry) {
  registry.scalar<castToJson>("$cast(T) -> json").castsIf([](TypeRef from, TypeRef) { return isWritable(from); });
  registry.scalar<castFromJson>("$cast(json) -> T").castsIf([](TypeRef, TypeRef to) { return isReadable(to); });
}

}  // namespace kaon
