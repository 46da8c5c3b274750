#include "server/protocol/session_headers.h"

#include "base/text.h"
#include "net/encoding.h"
#include "net/router.h"

namespace kaon {
namespace {

std::optional<std::string> nonEmpty(const HttpHeaders& headers, std::string_view name) {
  const std::string_view value = trim(headers.find(name).value_or(""));
  return value.empty() ? std::nullopt : std::optional(std::string(value));
}

StringMap readAssignments(const HttpHeaders& headers, std::string_view header) {
  StringMap assignments;
  for (const std::string_view item : headers.list(header)) {
    const size_t equals = item.find('=');
    const auto name = formDecode(trim(item.substr(0, equals)));
    const auto value = formDecode(trim(item.substr(equals + 1)));
    if (equals == std::string_view::npos || !name || name->empty() || !value) {
      throw HttpError(400, fmt::format("Invalid {} header: it must list URL-encoded name=value pairs", header));
    }
    assignments[*name] = *value;
  }
  return assignments;
}

std::optional<std::string> basicUser(const HttpHeaders& headers) {
  constexpr std::string_view kScheme = "Basic ";
  const std::string_view authorization = headers.find("Authorization").value_or("");
  if (!equalsIgnoreCase(authorization.substr(0, kScheme.size()), kScheme)) return std::nullopt;
  const std::string credentials = decodeBase64(std::string(trim(authorization.substr(kScheme.size())))).value_or("");
  const std::string user = credentials.substr(0, credentials.find(':'));
  if (user.empty()) throw HttpError(401, "Malformed credentials");
  // Accepting a password without checking it would let the client believe that the server is protected.
  if (credentials.size() > user.size() + 1) throw HttpError(401, "Password not allowed for insecure authentication");
  return user;
}

void writeAssignments(const std::map<std::string, std::optional<std::string>>& changes, const char* setHeader,
                      const char* clearHeader, HttpHeaders& headers) {
  for (const auto& [name, value] : changes) {
    headers.add(value ? setHeader : clearHeader, formEncode(name) + (value ? "=" + formEncode(*value) : ""));
  }
}

}  // namespace

std::string requestUser(const HttpHeaders& headers) {
  const auto authenticated = basicUser(headers);
  for (const auto& user :
       {nonEmpty(headers, "X-Trino-User"), nonEmpty(headers, "X-Trino-Original-User"), authenticated}) {
    if (user) return *user;
  }
  throw HttpError(401, "Basic authentication or X-Trino-Original-User or X-Trino-User must be sent");
}

Session readSession(const HttpHeaders& headers) {
  Session session{.user = requestUser(headers),
                  .source = nonEmpty(headers, "X-Trino-Source").value_or(""),
                  .catalog = nonEmpty(headers, "X-Trino-Catalog").transform(toLowerAscii),
                  .schema = nonEmpty(headers, "X-Trino-Schema").transform(toLowerAscii),
                  .path = nonEmpty(headers, "X-Trino-Path").value_or(""),
                  .timeZone = nonEmpty(headers, "X-Trino-Time-Zone").value_or("UTC"),
                  .properties = readAssignments(headers, "X-Trino-Session"),
                  .preparedStatements = readAssignments(headers, "X-Trino-Prepared-Statement")};
  if (session.schema && !session.catalog) throw HttpError(400, "Schema is set but catalog is not");
  return session;
}

ClientCapabilities readCapabilities(const HttpHeaders& headers) {
  const auto offered = headers.list("X-Trino-Client-Capabilities");
  return {.parametricDatetime = std::ranges::contains(offered, "PARAMETRIC_DATETIME"),
          .number = std::ranges::contains(offered, "NUMBER")};
}

void writeSessionChanges(const SessionChanges& changes, HttpHeaders& headers) {
  if (changes.catalog) headers.add("X-Trino-Set-Catalog", *changes.catalog);
  if (changes.schema) headers.add("X-Trino-Set-Schema", *changes.schema);
  writeAssignments(changes.properties, "X-Trino-Set-Session", "X-Trino-Clear-Session", headers);
  writeAssignments(changes.preparedStatements, "X-Trino-Added-Prepare", "X-Trino-Deallocated-Prepare", headers);
}

}  // namespace kaon
