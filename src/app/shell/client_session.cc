#include "app/shell/client_session.h"

#include "base/text.h"
#include "net/encoding.h"

namespace kaon::shell {
namespace {

void addIfSet(HttpHeaders& headers, const char* name, const std::string& value) {
  if (!value.empty()) headers.add(name, value);
}

void addAssignments(HttpHeaders& headers, const char* header, const StringMap& assignments) {
  for (const auto& [name, value] : assignments) headers.add(header, formEncode(name) + "=" + formEncode(value));
}

std::string decoded(std::string_view text) { return formDecode(trim(text)).value_or(std::string(text)); }

void assignFrom(const HttpHeaders& response, const char* header, StringMap& assignments) {
  for (const std::string_view item : response.list(header)) {
    const size_t equals = item.find('=');
    if (equals != std::string_view::npos)
      assignments[decoded(item.substr(0, equals))] = decoded(item.substr(equals + 1));
  }
}

}  // namespace

HttpHeaders ClientSession::identityHeaders() const {
  HttpHeaders headers = fixedHeaders;
  const std::string& original = sessionUser.empty() ? user : sessionUser;
  headers.add("User-Agent", "kaon-sql");
  headers.add("X-Trino-User", authorizationUser.empty() ? original : authorizationUser);
  headers.add("X-Trino-Original-User", original);
  addIfSet(headers, "Authorization", authorization);
  return headers;
}

HttpHeaders ClientSession::statementHeaders() const {
  HttpHeaders headers = identityHeaders();
  headers.add("Content-Type", "text/plain; charset=utf-8");
  headers.add("X-Trino-Client-Capabilities", "PATH,PARAMETRIC_DATETIME,SESSION_AUTHORIZATION,NUMBER");
  headers.add("X-Trino-Transaction-Id", transaction.empty() ? "NONE" : transaction);
  addIfSet(headers, "X-Trino-Source", source);
  addIfSet(headers, "X-Trino-Time-Zone", timeZone);
  addIfSet(headers, "X-Trino-Catalog", catalog);
  addIfSet(headers, "X-Trino-Schema", schema);
  addIfSet(headers, "X-Trino-Path", path);
  addAssignments(headers, "X-Trino-Session", properties);
  addAssignments(headers, "X-Trino-Prepared-Statement", preparedStatements);
  addAssignments(headers, "X-Trino-Role", roles);
  return headers;
}

void ClientSession::update(const HttpHeaders& response) {
  const auto take = [&](const char* header, std::string& target) {
    if (const auto value = response.find(header)) target = *value;
  };
  take("X-Trino-Set-Catalog", catalog);
  take("X-Trino-Set-Schema", schema);
  take("X-Trino-Set-Path", path);
  take("X-Trino-Started-Transaction-Id", transaction);
  if (response.find("X-Trino-Clear-Transaction-Id")) transaction.clear();

  const std::string previousUser = authorizationUser;
  take("X-Trino-Set-Authorization-User", authorizationUser);
  if (response.find("X-Trino-Reset-Authorization-User")) authorizationUser.clear();
  if (authorizationUser != previousUser) roles.clear();

  assignFrom(response, "X-Trino-Set-Role", roles);
  assignFrom(response, "X-Trino-Set-Session", properties);
  assignFrom(response, "X-Trino-Added-Prepare", preparedStatements);
  for (const std::string_view name : response.list("X-Trino-Clear-Session")) properties.erase(decoded(name));
  for (const std::string_view name : response.list("X-Trino-Deallocated-Prepare"))
    preparedStatements.erase(decoded(name));
}

}  // namespace kaon::shell
