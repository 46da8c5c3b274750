#pragma once

#include "function/json/json_item.h"

namespace kaon {

struct JsonPathNode {
  enum class Kind : uint8_t {
    kLiteral,
    kRoot,
    kCurrent,
    kLast,
    kVariable,    ///< `name`.
    kArithmetic,  ///< `name` is the SQL operator's function.
    kSign,        ///< `name` is + or -.
    // The first operand of these is the sequence that they apply to.
    kMember,
    kAllMembers,
    kDescendant,
    kElements,  ///< Then the first and the last index of each subscript.
    kAllElements,
    kFilter,
    kMethod,
    // Predicates.
    kAnd,
    kOr,
    kNot,
    kIsUnknown,
    kExists,
    kStartsWith,
    kComparison,  ///< `name` is the symbol.
  };

  Kind kind;
  std::string name;
  std::vector<const JsonPathNode*> operands;
  JsonItem literal;
};

/// A parsed path of the SQL/JSON path language.
struct JsonPath {
  /// Throws SYNTAX_ERROR, INVALID_PATH or NOT_SUPPORTED.
  explicit JsonPath(std::string_view text);

  bool lax = true;
  const JsonPathNode* root = nullptr;
  std::vector<std::unique_ptr<JsonPathNode>> nodes;
};

}  // namespace kaon
