#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"

/// The syntax tree. Nodes are plain structs, immutable once parsed. A null pointer is an absent clause.
namespace kaon::ast {

struct DataType;
struct Expression;
struct Query;
struct Relation;
struct Statement;
using DataTypePtr = std::shared_ptr<const DataType>;
using ExpressionPtr = std::shared_ptr<const Expression>;
using QueryPtr = std::shared_ptr<const Query>;
using RelationPtr = std::shared_ptr<const Relation>;
using StatementPtr = std::shared_ptr<const Statement>;
using Expressions = std::vector<ExpressionPtr>;

struct Identifier {
  std::string value;  ///< As written, without the quotes.
  bool delimited = false;
  Location location;

  /// Catalogs, schemas, tables, columns and functions are looked up in lower case, quoted or not.
  std::string lower() const;
};

using Identifiers = std::vector<Identifier>;

struct QualifiedName {
  Identifiers parts;

  Location location() const { return parts.front().location; }
  std::vector<std::string> lowerParts() const;
  /// The parts in lower case, joined by dots.
  std::string toString() const;
};

/// `name = value` in a WITH clause. The value is null for DEFAULT.
struct Property {
  Identifier name;
  ExpressionPtr value;
};

using Properties = std::vector<Property>;

}  // namespace kaon::ast
