#pragma once

#include <memory>

#include "data/type.h"
#include "data/value.h"
#include "function/json/json_reader.h"

namespace kaon {

struct JsonEntries;

/// What a SQL/JSON path works on: JSON's null, array or object, or a SQL value that is not null. Cheap to copy.
struct JsonItem {
  enum class Kind : uint8_t { kNull, kScalar, kArray, kObject };

  Kind kind = Kind::kNull;
  TypeRef type = nullptr;
  Value value;
  /// The spelling of a number from a document, whose digits a double may not hold.
  std::string spelling;
  std::shared_ptr<const JsonEntries> entries;

  static JsonItem scalar(TypeRef type, Value value);
  static JsonItem text(std::string_view text) { return scalar(varcharType(), Value::string(std::string(text))); }
  static JsonItem integer(int64_t value);
  static JsonItem container(Kind kind, JsonEntries entries);
  /// Throws JSON_INPUT_CONVERSION_ERROR.
  static JsonItem parse(std::string_view json);

  bool isNull() const { return kind == Kind::kNull; }
  bool isArray() const { return kind == Kind::kArray; }
  bool isObject() const { return kind == Kind::kObject; }
  bool isNumber() const { return type != nullptr && type->isNumeric(); }
  bool isText() const { return type != nullptr && type->isText(); }
  /// Of an object; null if it has no such member.
  const JsonItem* member(std::string_view key) const;
  /// Throws JSON_OUTPUT_CONVERSION_ERROR for a value that JSON lacks, such as a date.
  void write(std::string& out) const;
};

using JsonItems = std::vector<JsonItem>;

struct JsonEntries {
  /// Empty in an array.
  std::vector<std::string> keys;
  JsonItems items;
};

}  // namespace kaon
