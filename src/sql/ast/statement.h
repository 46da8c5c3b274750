#pragma once

#include <variant>

#include "sql/ast/definition.h"
#include "sql/ast/window.h"

namespace kaon::ast {

struct QueryStatement {
  QueryPtr query;
};

/// The table that a statement writes: `name[@branch]`.
struct WriteTarget {
  QualifiedName name;
  std::optional<Identifier> branch;
};

struct Insert {
  WriteTarget target;
  Identifiers columns;
  QueryPtr query;
};

struct Delete {
  WriteTarget target;
  ExpressionPtr where;
};

struct Update {
  WriteTarget target;
  std::vector<NamedExpression> assignments;
  ExpressionPtr where;
};

struct MergeCase {
  enum class Action : uint8_t { kUpdate, kDelete, kInsert };

  Action action = Action::kUpdate;
  Location location;
  ExpressionPtr condition;
  Identifiers columns;
  Expressions values;
};

struct Merge {
  WriteTarget target;
  std::optional<Identifier> alias;
  RelationPtr source;
  ExpressionPtr condition;
  std::vector<MergeCase> cases;
};

struct Truncate {
  QualifiedName table;
};

struct Analyze {
  QualifiedName table;
  Properties properties;
};

struct CallArgument {
  std::optional<Identifier> name;
  ExpressionPtr value;
};

struct CallProcedure {
  QualifiedName name;
  std::vector<CallArgument> arguments;
};

/// ALTER TABLE ... EXECUTE.
struct TableExecute {
  QualifiedName table;
  Identifier procedure;
  std::vector<CallArgument> arguments;
  ExpressionPtr where;
};

struct Explain {
  enum class Type : uint8_t { kDistributed, kLogical, kValidate, kIo };
  enum class Format : uint8_t { kText, kGraphviz, kJson };

  bool analyze = false;
  bool verbose = false;
  Type type = Type::kDistributed;
  Format format = Format::kText;
  StatementPtr statement;
  std::string statementSql;
};

/// SHOW of a list. DESCRIBE is kColumns.
struct Show {
  enum class Kind : uint8_t { kCatalogs, kSchemas, kTables, kColumns, kFunctions, kSession, kBranches };

  Kind kind = Kind::kCatalogs;
  std::optional<QualifiedName> from;
  std::optional<std::string> likePattern;
  std::optional<std::string> escape;
};

struct ShowCreate {
  ObjectKind kind = ObjectKind::kTable;
  QualifiedName name;
};

/// A table is given as the query `TABLE name`.
struct ShowStats {
  QueryPtr query;
};

struct Use {
  std::optional<Identifier> catalog;
  Identifier schema;
};

struct SetSession {
  QualifiedName name;
  ExpressionPtr value;
};

struct ResetSession {
  QualifiedName name;
};

/// Without a user it is RESET SESSION AUTHORIZATION.
struct SetSessionAuthorization {
  std::optional<std::string> user;
};

struct SetPath {
  std::vector<QualifiedName> elements;
};

struct SetTimeZone {
  ExpressionPtr zone;  ///< Null for LOCAL.
};

enum class IsolationLevel : uint8_t { kReadUncommitted, kReadCommitted, kRepeatableRead, kSerializable };

struct StartTransaction {
  std::optional<IsolationLevel> isolation;
  std::optional<bool> readOnly;
};

struct Commit {};

struct Rollback {};

struct Prepare {
  Identifier name;
  StatementPtr statement;
  std::string statementSql;
};

struct Deallocate {
  Identifier name;
};

struct Execute {
  Identifier name;
  Expressions parameters;
};

struct ExecuteImmediate {
  std::string statementSql;
  Location statementLocation;  ///< Of the opening quote.
  Expressions parameters;
};

struct DescribeInput {
  Identifier name;
};

/// Of a prepared statement, or of `query` when that is set.
struct DescribeOutput {
  Identifier name;
  QueryPtr query;
};

struct Statement {
  using Node =
      std::variant<QueryStatement, Insert, Delete, Update, Merge, Truncate, Analyze, CallProcedure, TableExecute,
                   Explain, Show, ShowCreate, ShowStats, Use, SetSession, ResetSession, SetSessionAuthorization,
                   SetPath, SetTimeZone, StartTransaction, Commit, Rollback, Prepare, Deallocate, Execute,
                   ExecuteImmediate, DescribeInput, DescribeOutput, CreateCatalog, CreateSchema, CreateTable,
                   CreateTableAsSelect, CreateView, CreateMaterializedView, CreateFunction, Drop, Rename, SetProperties,
                   Refresh, Comment, AddColumn, AlterColumn, CreateBranch, DropBranch, FastForwardBranch, CreateRole,
                   DropRole, ChangeRoles, ChangePrivileges, SetRole, SetAuthorization, ShowGrants, ShowRoles>;

  Location location;
  Node node;
  /// The position of each `?` inside, in order.
  std::vector<Location> parameters;

  template <typename T>
  const T* as() const {
    return std::get_if<T>(&node);
  }
};

}  // namespace kaon::ast
