#pragma once

#include "sql/ast/name.h"

namespace kaon::ast {

enum class IntervalField : uint8_t { kYear, kMonth, kDay, kHour, kMinute, kSecond };

/// `DAY(2) TO SECOND(3)`. A single field is both start and end.
struct IntervalQualifier {
  IntervalField start = IntervalField::kDay;
  IntervalField end = IntervalField::kDay;
  std::optional<int64_t> leadingPrecision;
  std::optional<int64_t> fractionalPrecision;
};

/// A number, a type, or a field of a row.
struct TypeParameter {
  std::optional<Identifier> fieldName;
  DataTypePtr type;  ///< Null for a number.
  int64_t number = 0;
};

/// Other spellings are normalised: `T ARRAY` and `ARRAY<T>` are array(T), and DOUBLE PRECISION is double.
struct DataType {
  Location location;
  std::string name;  ///< In lower case: "varchar", "row", "timestamp", "interval".
  std::vector<TypeParameter> parameters;
  bool withTimeZone = false;
  std::optional<IntervalQualifier> interval;
};

}  // namespace kaon::ast
