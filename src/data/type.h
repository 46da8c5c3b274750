#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace kaon {

/// How values lie in a Block. Kernels are instantiated by this, not by SQL type.
enum class Physical : uint8_t { kBool, kInt32, kInt64, kInt128, kFloat, kDouble, kString, kArray, kMap, kRow };

enum class TypeKind : uint8_t {
  kUnknown,                ///< The type of NULL. Bool.
  kBoolean,                ///< Bool.
  kTinyint,                ///< Int32.
  kSmallint,               ///< Int32.
  kInteger,                ///< Int32.
  kBigint,                 ///< Int64.
  kReal,                   ///< Float.
  kDouble,                 ///< Double.
  kDecimal,                ///< The unscaled value: Int64 up to 18 digits, else Int128. See Block on narrow blocks.
  kNumber,                 ///< String, encoded so that bytes compare as the numbers do.
  kVarchar,                ///< String of UTF-8.
  kChar,                   ///< String without the trailing spaces.
  kVarbinary,              ///< String.
  kJson,                   ///< String of canonical JSON text.
  kVariant,                ///< String.
  kDate,                   ///< Int32 days since 1970-01-01.
  kTime,                   ///< Int64 picoseconds since midnight.
  kTimeWithTimeZone,       ///< Int128: (picoseconds since midnight UTC, within one day) << kZoneBits | zone.
  kTimestamp,              ///< Since the epoch: Int64 microseconds up to precision 6, else Int128 picoseconds.
  kTimestampWithTimeZone,  ///< Int128: (picoseconds since the epoch, UTC) << kZoneBits | zone.
  kIntervalYearToMonth,    ///< Int32 months.
  kIntervalDayToSecond,    ///< Int64 milliseconds.
  kUuid,                   ///< String of 16 bytes.
  kIpAddress,              ///< String of 16 bytes.
  kHyperLogLog,            ///< String.
  kP4HyperLogLog,          ///< String.
  kSetDigest,              ///< String.
  kTDigest,                ///< String.
  kQDigest,                ///< String. Its child is the type of the values.
  kColor,                  ///< Int32.
  kArray,                  ///< Child: the element.
  kMap,                    ///< Children: key and value.
  kRow,                    ///< Children: the fields.
  kFunction,               ///< A lambda. Children: the parameters, then the result. It has no values.
};

/// The low bits of a value with time zone name the zone. Comparison and hashing ignore them.
inline constexpr int kZoneBits = 16;
inline constexpr int32_t kUnboundedLength = INT32_MAX;
inline constexpr int32_t kMaxCharLength = 65536;
inline constexpr int32_t kMaxDecimalPrecision = 38;
inline constexpr int32_t kMaxShortDecimalPrecision = 18;
inline constexpr int32_t kMaxTimePrecision = 12;
inline constexpr int32_t kMaxShortTimestampPrecision = 6;

struct Type;
/// Types are interned and live for ever: equal types are the same pointer.
using TypeRef = const Type*;

struct Type {
  TypeKind kind;
  Physical physical;
  /// Of a decimal, time or timestamp.
  int32_t precision = 0;
  int32_t scale = 0;
  /// Of a varchar or char, in code points.
  int32_t length = 0;
  std::vector<TypeRef> children;
  /// Of a row, one for each field; empty for a field without a name.
  std::vector<std::string> fieldNames;
  /// As Trino displays it, such as "timestamp(3) with time zone" or "row(a integer, bigint)".
  std::string name;
  bool comparable = true;
  bool orderable = true;

  bool is(TypeKind other) const { return kind == other; }
  bool isInteger() const { return kind >= TypeKind::kTinyint && kind <= TypeKind::kBigint; }
  bool isFloating() const { return kind == TypeKind::kReal || kind == TypeKind::kDouble; }
  bool isNumeric() const { return kind >= TypeKind::kTinyint && kind <= TypeKind::kNumber; }
  bool isText() const { return kind == TypeKind::kVarchar || kind == TypeKind::kChar; }
  bool isZoned() const { return kind == TypeKind::kTimeWithTimeZone || kind == TypeKind::kTimestampWithTimeZone; }
  bool isNested() const { return physical >= Physical::kArray; }
};

/// The name without parameters, such as "timestamp with time zone".
std::string_view baseName(TypeKind kind);

/// The type of a kind with Trino's default parameters, if it has any. Not for kinds with children.
TypeRef typeOf(TypeKind kind);
inline TypeRef unknownType() { return typeOf(TypeKind::kUnknown); }
inline TypeRef booleanType() { return typeOf(TypeKind::kBoolean); }
inline TypeRef integerType() { return typeOf(TypeKind::kInteger); }
inline TypeRef bigintType() { return typeOf(TypeKind::kBigint); }
inline TypeRef doubleType() { return typeOf(TypeKind::kDouble); }
inline TypeRef varbinaryType() { return typeOf(TypeKind::kVarbinary); }
inline TypeRef dateType() { return typeOf(TypeKind::kDate); }

// These throw for parameters out of range.
TypeRef decimalType(int64_t precision, int64_t scale);
TypeRef varcharType(int64_t length = kUnboundedLength);
TypeRef charType(int64_t length);
/// A time or timestamp, with or without time zone.
TypeRef temporalType(TypeKind kind, int64_t precision);
inline TypeRef timestampType(int64_t precision) { return temporalType(TypeKind::kTimestamp, precision); }
TypeRef arrayType(TypeRef element);
TypeRef mapType(TypeRef key, TypeRef value);
/// Without `names` all fields are anonymous.
TypeRef rowType(std::vector<TypeRef> fields, std::vector<std::string> names = {});
TypeRef functionType(std::vector<TypeRef> parameters, TypeRef result);

/// A type other than a row, by base name or alias ("int", "double precision") in any case. Throws TYPE_NOT_FOUND.
TypeRef findType(std::string_view name, std::span<const int64_t> numbers = {}, std::span<const TypeRef> children = {});

}  // namespace kaon
