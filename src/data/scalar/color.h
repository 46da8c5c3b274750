#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace kaon {

/// A value of the type color is 0xRRGGBB, or else the complement of a place among these colors of a terminal.
inline constexpr std::array<std::string_view, 8> kTerminalColors{"black", "red",     "green", "yellow",
                                                                 "blue",  "magenta", "cyan",  "white"};

}  // namespace kaon
