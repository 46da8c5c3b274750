#pragma once

#include "sql/ast/name.h"

namespace kaon::ast {

enum class JsonFormat : uint8_t { kNone, kJson, kUtf8, kUtf16, kUtf32 };

/// `expression [FORMAT JSON]`.
struct JsonInput {
  ExpressionPtr value;
  JsonFormat format = JsonFormat::kNone;
};

struct JsonPathArgument {
  JsonInput input;
  Identifier name;
};

struct JsonPathInvocation {
  JsonInput input;
  ExpressionPtr path;  ///< A string literal.
  std::optional<Identifier> pathName;
  std::vector<JsonPathArgument> passing;
};

/// What happens ON EMPTY or ON ERROR.
struct JsonBehavior {
  enum class Kind : uint8_t {
    kUnspecified,
    kError,
    kNull,
    kDefault,
    kEmptyArray,
    kEmptyObject,
    kTrue,
    kFalse,
    kUnknown
  };

  Kind kind = Kind::kUnspecified;
  ExpressionPtr defaultValue;
};

enum class JsonWrapper : uint8_t { kWithout, kConditional, kUnconditional };

/// How a path's result is delivered, in the query functions and in the columns of JSON_TABLE.
struct JsonOutput {
  DataTypePtr type;
  JsonFormat format = JsonFormat::kNone;
  JsonWrapper wrapper = JsonWrapper::kWithout;
  std::optional<bool> keepQuotes;
  JsonBehavior onEmpty;
  JsonBehavior onError;
};

struct JsonMember {
  ExpressionPtr key;  ///< Null in JSON_ARRAY.
  JsonInput value;
};

struct JsonCall {
  enum class Function : uint8_t { kExists, kValue, kQuery, kObject, kArray };

  Function function = Function::kExists;
  JsonPathInvocation invocation;    ///< For JSON_EXISTS, JSON_VALUE and JSON_QUERY.
  std::vector<JsonMember> members;  ///< For JSON_OBJECT and JSON_ARRAY.
  bool nullOnNull = false;
  bool uniqueKeys = false;
  JsonOutput output;
};

struct JsonTableColumn {
  enum class Kind : uint8_t { kOrdinality, kValue, kQuery, kNested };

  Kind kind = Kind::kValue;
  Location location;
  std::optional<Identifier> name;  ///< Of the column, or of the nested path.
  ExpressionPtr path;
  JsonOutput output;
  std::vector<JsonTableColumn> columns;
};

struct JsonTablePlan {
  enum class Kind : uint8_t { kLeaf, kOuter, kInner, kUnion, kCross };

  Kind kind = Kind::kLeaf;
  Location location;
  Identifier pathName;
  std::vector<JsonTablePlan> operands;
};

struct JsonTableDefaultPlan {
  bool inner = false;
  bool cross = false;
};

struct JsonTable {
  JsonPathInvocation invocation;
  std::vector<JsonTableColumn> columns;
  std::optional<JsonTablePlan> plan;
  std::optional<JsonTableDefaultPlan> defaultPlan;
  std::optional<bool> errorOnError;
};

}  // namespace kaon::ast
