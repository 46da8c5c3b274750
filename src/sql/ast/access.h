#pragma once

#include "sql/ast/name.h"

/// Statements about roles and privileges.
namespace kaon::ast {

struct Principal {
  /// Only a grantor can be the current user or role.
  enum class Kind : uint8_t { kUnspecified, kUser, kRole, kCurrentUser, kCurrentRole };

  Kind kind = Kind::kUnspecified;
  Identifier name;
};

struct GrantObject {
  std::optional<Identifier> branch;
  std::string entityKind;  ///< In upper case; empty when not given.
  QualifiedName name;
};

struct CreateRole {
  Identifier name;
  std::optional<Principal> admin;
  std::optional<Identifier> catalog;
};

struct DropRole {
  Identifier name;
  bool ifExists = false;
  std::optional<Identifier> catalog;
};

/// GRANT or REVOKE of roles.
struct ChangeRoles {
  bool revoke = false;
  Identifiers roles;
  std::vector<Principal> grantees;
  bool adminOption = false;
  std::optional<Principal> grantor;
  std::optional<Identifier> catalog;
};

struct ChangePrivileges {
  enum class Action : uint8_t { kGrant, kRevoke, kDeny };

  Action action = Action::kGrant;
  Identifiers privileges;  ///< Empty for ALL PRIVILEGES.
  GrantObject object;
  Principal grantee;
  bool grantOption = false;
};

struct SetRole {
  enum class Kind : uint8_t { kRole, kAll, kNone };

  Kind kind = Kind::kRole;
  Identifier role;
  std::optional<Identifier> catalog;
};

struct SetAuthorization {
  std::string entityKind;  ///< "TABLE", "SCHEMA", "VIEW", "MATERIALIZED VIEW"...
  QualifiedName name;
  Principal principal;
};

struct ShowGrants {
  std::optional<GrantObject> object;
};

struct ShowRoles {
  enum class Kind : uint8_t { kAll, kCurrent, kGrants };

  Kind kind = Kind::kAll;
  std::optional<Identifier> catalog;
};

}  // namespace kaon::ast
