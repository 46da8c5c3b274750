#pragma once

#include <string>

#include "data/block.h"
#include "data/value.h"

namespace kaon {

/// Appends a value that is not null as Trino shows it to clients: "1.50", "1.0E10", "2024-01-01 00:00:00.100 UTC", char
/// padded, varbinary in hexadecimal, "[1, NULL]". The block may have any encoding and width.
void appendValueText(std::string& out, TypeRef type, const Block& block, uint32_t row);

/// The same for a boxed value; null is "NULL".
std::string valueText(TypeRef type, const Value& value);

}  // namespace kaon
