#pragma once

#include "base/session.h"
#include "net/http.h"

namespace kaon::shell {

/// The state that Trino's protocol leaves to the client. Empty text means "not set".
struct ClientSession {
  std::string user;
  std::string sessionUser;
  /// From SET SESSION AUTHORIZATION.
  std::string authorizationUser;
  /// The value of the Authorization header.
  std::string authorization;
  std::string source = "trino-cli";
  std::string timeZone;
  std::string catalog;
  std::string schema;
  std::string path;
  std::string transaction;
  StringMap properties;
  StringMap preparedStatements;
  StringMap roles;
  HttpHeaders fixedHeaders;
  std::chrono::milliseconds requestTimeout = std::chrono::minutes(2);

  /// What every request carries.
  HttpHeaders identityHeaders() const;
  /// What the request that submits a statement carries.
  HttpHeaders statementHeaders() const;
  /// Makes the changes that a response asks for.
  void update(const HttpHeaders& response);
};

}  // namespace kaon::shell
