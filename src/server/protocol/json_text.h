#pragma once

#include <string>

#include "data/block.h"

/// JSON as Trino's clients expect it, written straight into a response.
namespace kaon {

bool isValidUtf8(std::string_view text);

/// Bytes that are not UTF-8 become U+FFFD.
void appendJsonString(std::string& out, std::string_view text);
std::string jsonString(std::string_view text);

/// The block may have any encoding and width.
void appendJsonValue(std::string& out, TypeRef type, const Block& block, uint32_t row);

}  // namespace kaon
