#pragma once

#include "data/type.h"

/// Types as clients see them.
namespace kaon {

/// From X-Trino-Client-Capabilities.
struct ClientCapabilities {
  bool parametricDatetime = true;
  bool number = true;
};

/// What values are cast to for a client that does not know their type.
TypeRef typeForClient(TypeRef type, const ClientCapabilities& client);

/// Length, precision and scale, as far as the type has them and the client expects them.
std::vector<int32_t> numericParameters(TypeRef type, const ClientCapabilities& client);

/// The type as it is written in SQL. Trino spells `rowKeyword` "row" in the protocol and "ROW" in SHOW CREATE.
std::string typeSql(TypeRef type, std::string_view rowKeyword, const ClientCapabilities& client = {});

}  // namespace kaon
