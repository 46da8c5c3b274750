#pragma once

#include "function/function.h"

namespace kaon {

/// The narrowest type of a kind without children that `from` coerces to, or null.
TypeRef coerceToKind(TypeRef from, TypeKind kind);

/// The type of a kind that has children. `fieldNames` are for rows.
TypeRef typeWithChildren(TypeKind kind, std::vector<TypeRef> children, std::vector<std::string> fieldNames = {});

/// The most digits that values of an integer type have.
int32_t integerDigits(TypeRef type);

}  // namespace kaon
