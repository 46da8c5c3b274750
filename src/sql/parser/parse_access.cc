#include "base/text.h"
#include "sql/parser/statement_parser.h"

namespace kaon {

using namespace ast;

Statement::Node StatementParser::grantOrRevoke(ChangePrivileges::Action action) {
  const bool revoke = action == ChangePrivileges::Action::kRevoke;
  const bool grant = action == ChangePrivileges::Action::kGrant;
  const std::string_view preposition = revoke ? "FROM" : "TO";
  const bool adminOption = revoke && accept("ADMIN OPTION FOR");
  const bool grantOption = revoke && !adminOption && accept("GRANT OPTION FOR");
  Identifiers names;
  if (adminOption || !accept("ALL PRIVILEGES")) names = commaList([&] { return privilege(); });
  if (adminOption || ((grant || revoke) && !grantOption && !names.empty() && !at("ON"))) {
    expect(preposition);
    return ChangeRoles{revoke,
                       std::move(names),
                       commaList([&] { return principal(); }),
                       adminOption || (grant && accept("WITH ADMIN OPTION")),
                       grantorAfter("GRANTED BY"),
                       inCatalog()};
  }
  expect("ON");
  GrantObject object = grantObject();
  expect(preposition);
  return ChangePrivileges{action, std::move(names), std::move(object), principal(),
                          grantOption || (grant && accept("WITH GRANT OPTION"))};
}

Identifier StatementParser::privilege() {
  const Location location = here();
  if (accept("CREATE BRANCH")) return {"CREATE BRANCH", false, location};
  if (atAny({"CREATE", "SELECT", "DELETE", "INSERT"})) return {next().key, false, location};
  return identifier();
}

GrantObject StatementParser::grantObject() {
  GrantObject object;
  if (at("IN", 2) && accept("BRANCH")) {
    object.branch = identifier();
    next();
  }
  if (at("TABLE") || (atIdentifier() && atIdentifier(1) && !at("TO", 1))) object.entityKind = toUpperAscii(next().text);
  object.name = qualifiedName();
  return object;
}

Principal StatementParser::principal() {
  if (atIdentifier(1) && !at("GRANTED BY", 1)) {
    if (accept("USER")) return {Principal::Kind::kUser, identifier()};
    if (accept("ROLE")) return {Principal::Kind::kRole, identifier()};
  }
  return {Principal::Kind::kUnspecified, identifier()};
}

std::optional<Principal> StatementParser::grantorAfter(std::string_view phrase) {
  if (!accept(phrase)) return std::nullopt;
  if (accept("CURRENT_USER")) return Principal{Principal::Kind::kCurrentUser};
  if (accept("CURRENT_ROLE")) return Principal{Principal::Kind::kCurrentRole};
  return principal();
}

std::optional<Identifier> StatementParser::inCatalog() {
  if (!accept("IN")) return std::nullopt;
  return identifier();
}

}  // namespace kaon
