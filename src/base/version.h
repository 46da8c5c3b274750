#pragma once

#include <string_view>

namespace kaon {

inline constexpr std::string_view kKaonVersion = "0.1.0";

}  // namespace kaon
