#pragma once

#include <string>
#include <string_view>

#include "base/error.h"

namespace kaon {

/// The text between the first and last character, which are quotes, with doubled quotes made single.
std::string unquote(std::string_view quoted);
/// The value of `U&'text' UESCAPE 'escape'`.
std::string decodeUnicodeEscapes(std::string_view text, std::string_view escape, Location location);
/// The bytes of `X'text'`.
std::string decodeBinaryLiteral(std::string_view text, Location location);

}  // namespace kaon
