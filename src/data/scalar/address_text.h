#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

/// The text of UUIDs and IP addresses, which are 16 bytes each. An IPv4 address is mapped into IPv6.
namespace kaon {

using SixteenBytes = std::array<char, 16>;

inline constexpr std::string_view kIpv4Prefix{"\0\0\0\0\0\0\0\0\0\0\xff\xff", 12};

void appendUuidText(std::string& out, std::string_view bytes);
std::optional<SixteenBytes> parseUuid(std::string_view text);

/// IPv4 with dots, and IPv6 by RFC 5952.
void appendIpAddressText(std::string& out, std::string_view bytes);
std::optional<SixteenBytes> parseIpAddress(std::string_view text);

}  // namespace kaon
