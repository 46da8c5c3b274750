#pragma once

#include "data/type.h"
#include "sql/ast/name.h"

namespace kaon {

/// The type that the syntax names. Throws TYPE_NOT_FOUND, or another error for parameters out of range.
TypeRef resolveType(const ast::DataType& type);

}  // namespace kaon
