#pragma once

#include "net/http.h"
#include "server/query/query.h"

/// The client keeps the session, and it travels in X-Trino- headers.
namespace kaon {

/// Throws an HttpError if the request names no user.
std::string requestUser(const HttpHeaders& headers);

/// Throws an HttpError for malformed headers. The names and values of properties are checked later.
Session readSession(const HttpHeaders& headers);
ClientCapabilities readCapabilities(const HttpHeaders& headers);

void writeSessionChanges(const SessionChanges& changes, HttpHeaders& headers);

}  // namespace kaon
