#pragma once

#include <variant>

#include "sql/ast/access.h"
#include "sql/ast/routine.h"

/// Statements that create, change and drop objects.
namespace kaon::ast {

enum class ObjectKind : uint8_t { kCatalog, kSchema, kTable, kView, kMaterializedView, kColumn, kFunction };

/// What happens when the object exists: nothing was said, IF NOT EXISTS, or OR REPLACE.
enum class SaveMode : uint8_t { kFail, kIgnore, kReplace };

struct CreateCatalog {
  Identifier name;
  bool ifNotExists = false;
  Identifier connector;
  std::optional<std::string> comment;
  std::optional<Principal> owner;
  Properties properties;
};

struct CreateSchema {
  QualifiedName name;
  bool ifNotExists = false;
  std::optional<Principal> owner;
  Properties properties;
};

struct ColumnDefinition {
  QualifiedName name;  ///< Several parts name a field of a row column.
  DataTypePtr type;
  ExpressionPtr defaultValue;
  bool nullable = true;
  std::optional<std::string> comment;
  Properties properties;
};

struct LikeClause {
  QualifiedName table;
  bool includingProperties = false;
};

struct CreateTable {
  QualifiedName name;
  SaveMode mode = SaveMode::kFail;
  std::vector<std::variant<ColumnDefinition, LikeClause>> elements;
  std::optional<std::string> comment;
  Properties properties;
};

struct CreateTableAsSelect {
  QualifiedName name;
  SaveMode mode = SaveMode::kFail;
  Identifiers columns;
  std::optional<std::string> comment;
  Properties properties;
  QueryPtr query;
  bool withData = true;
};

struct CreateView {
  QualifiedName name;
  bool replace = false;
  std::optional<std::string> comment;
  Security security = Security::kUnspecified;
  Properties properties;
  QueryPtr query;
  std::string querySql;
};

struct CreateMaterializedView {
  QualifiedName name;
  SaveMode mode = SaveMode::kFail;
  ExpressionPtr gracePeriod;
  std::optional<bool> failWhenStale;
  std::optional<std::string> comment;
  Properties properties;
  QueryPtr query;
  std::string querySql;
};

struct CreateFunction {
  FunctionSpecificationPtr function;
  bool replace = false;
};

/// DROP CATALOG, SCHEMA, TABLE, VIEW, MATERIALIZED VIEW or FUNCTION.
struct Drop {
  ObjectKind kind = ObjectKind::kTable;
  QualifiedName name;
  bool ifExists = false;
  bool cascade = false;
  std::vector<ParameterDeclaration> parameters;  ///< Of a function.
};

/// ALTER SCHEMA, TABLE, VIEW or MATERIALIZED VIEW ... RENAME TO.
struct Rename {
  ObjectKind kind = ObjectKind::kTable;
  QualifiedName name;
  bool ifExists = false;
  QualifiedName newName;
};

struct SetProperties {
  ObjectKind kind = ObjectKind::kTable;
  QualifiedName name;
  Properties properties;
};

/// REFRESH MATERIALIZED VIEW, or ALTER VIEW ... REFRESH.
struct Refresh {
  ObjectKind kind = ObjectKind::kMaterializedView;
  QualifiedName name;
};

struct Comment {
  ObjectKind kind = ObjectKind::kTable;
  QualifiedName name;
  std::optional<std::string> comment;
};

struct AddColumn {
  enum class Position : uint8_t { kLast, kFirst, kAfter };

  QualifiedName table;
  bool ifTableExists = false;
  bool ifColumnNotExists = false;
  ColumnDefinition column;
  Position position = Position::kLast;
  Identifier after;
};

struct AlterColumn {
  enum class Action : uint8_t { kRename, kDrop, kSetDefault, kDropDefault, kSetType, kDropNotNull };

  Action action = Action::kRename;
  QualifiedName table;
  bool ifTableExists = false;
  QualifiedName column;
  bool ifColumnExists = false;
  Identifier newName;
  ExpressionPtr defaultValue;
  DataTypePtr type;
};

struct CreateBranch {
  Identifier name;
  SaveMode mode = SaveMode::kFail;
  Properties properties;
  QualifiedName table;
  std::optional<Identifier> from;
};

struct DropBranch {
  Identifier name;
  bool ifExists = false;
  QualifiedName table;
};

struct FastForwardBranch {
  Identifier source;
  QualifiedName table;
  Identifier target;
};

}  // namespace kaon::ast
