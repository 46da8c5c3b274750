#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/int128.h"

namespace kaon {

/// One boxed value, for literals and metadata; rows of a query never take this form. Its type is known from elsewhere
/// and decides the alternative: Bool is bool, Int32 and Int64 are int64_t, Float and Double are double. An array lists
/// its elements, a row its fields, and a map each key followed by its value.
struct Value {
  using List = std::vector<Value>;
  std::variant<std::monostate, bool, int64_t, Int128, double, std::string, List> content;

  static Value null() { return {}; }
  static Value boolean(bool value) { return {value}; }
  static Value integer(int64_t value) { return {value}; }
  static Value wide(Int128 value) { return {value}; }
  static Value floating(double value) { return {value}; }
  static Value string(std::string value) { return {std::move(value)}; }
  static Value list(List values) { return {std::move(values)}; }

  bool isNull() const { return content.index() == 0; }
  bool asBoolean() const { return std::get<bool>(content); }
  int64_t asInteger() const { return std::get<int64_t>(content); }
  /// Accepts both integer widths.
  Int128 asWide() const { return std::holds_alternative<Int128>(content) ? std::get<Int128>(content) : asInteger(); }
  double asDouble() const { return std::get<double>(content); }
  const std::string& asString() const { return std::get<std::string>(content); }
  const List& asList() const { return std::get<List>(content); }

  /// Identity of representation, not SQL equality: NaN equals itself and the two zeros differ.
  bool operator==(const Value& other) const;
  size_t hash() const;
};

}  // namespace kaon
