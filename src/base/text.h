#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kaon {

std::string toLowerAscii(std::string_view text);
std::string toUpperAscii(std::string_view text);
bool equalsIgnoreCase(std::string_view left, std::string_view right);
std::string_view trim(std::string_view text);
/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// `text` between two `quote` characters, with those inside doubled.
std::string quoteWith(std::string_view text, char quote);
/// The candidate that `name` is most likely a misspelling of, if any is close.
std::optional<std::string> nearestName(std::string_view name, std::span<const std::string> candidates);

}  // namespace kaon
