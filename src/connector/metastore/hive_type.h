#pragma once

#include "data/type.h"

namespace kaon::metastore {

/// Hive's spelling of a type, such as `array<struct<x:int,y:string>>`. Throws NOT_SUPPORTED if Hive has no such type.
/// Its one timestamp type stands for that of `timestampPrecision`.
std::string hiveTypeName(TypeRef type, int32_t timestampPrecision);

/// Throws NOT_SUPPORTED.
TypeRef parseHiveType(std::string_view name, int32_t timestampPrecision);

}  // namespace kaon::metastore
