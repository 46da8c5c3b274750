#include "data/scalar/address_text.h"

#include <arpa/inet.h>

namespace kaon {
namespace {

bool startsUuidGroup(size_t byte) { return byte == 4 || byte == 6 || byte == 8 || byte == 10; }

}  // namespace

void appendUuidText(std::string& out, std::string_view bytes) {
  for (size_t i = 0; i < bytes.size(); ++i) {
    if (startsUuidGroup(i)) out += '-';
    fmt::format_to(std::back_inserter(out), "{:02x}", static_cast<uint8_t>(bytes[i]));
  }
}

std::optional<SixteenBytes> parseUuid(std::string_view text) {
  if (text.size() != 36) return std::nullopt;
  SixteenBytes bytes{};
  const char* next = text.begin();
  for (size_t i = 0; i < bytes.size(); ++i, next += 2) {
    uint8_t byte = 0;
    if (startsUuidGroup(i) && *next++ != '-') return std::nullopt;
    if (std::from_chars(next, next + 2, byte, 16).ptr != next + 2) return std::nullopt;
    bytes[i] = static_cast<char>(byte);
  }
  return bytes;
}

void appendIpAddressText(std::string& out, std::string_view bytes) {
  const std::span octets(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  if (bytes.starts_with(kIpv4Prefix)) {
    out += fmt::to_string(fmt::join(octets.last(4), "."));
    return;
  }
  // Not inet_ntop, which prints some of these with dots.
  std::array<int, 8> groups{};
  size_t longestRun = 0;
  size_t longestEnd = 0;
  for (size_t i = 0, run = 0; i < groups.size(); ++i) {
    groups[i] = (octets[2 * i] << 8) | octets[(2 * i) + 1];
    run = groups[i] == 0 ? run + 1 : 0;
    if (run > longestRun) std::tie(longestRun, longestEnd) = std::pair(run, i + 1);
  }
  const auto text = [](std::span<const int> part) { return fmt::format("{:x}", fmt::join(part, ":")); };
  const std::span<const int> all(groups);
  out += longestRun < 2 ? text(all) : text(all.first(longestEnd - longestRun)) + "::" + text(all.subspan(longestEnd));
}

std::optional<SixteenBytes> parseIpAddress(std::string_view text) {
  // An IPv6 address may name its interface.
  if (text.contains(':')) text = text.substr(0, text.find('%'));
  if (text.size() >= INET6_ADDRSTRLEN || text.contains('\0')) return std::nullopt;
  SixteenBytes bytes{};
  const std::string terminated(text);
  const bool valid = text.contains(':') ? inet_pton(AF_INET6, terminated.c_str(), bytes.data()) == 1
                                        : inet_pton(AF_INET, terminated.c_str(),
                                                    std::ranges::copy(kIpv4Prefix, bytes.data()).out) == 1;
  return valid ? std::optional(bytes) : std::nullopt;
}

}  // namespace kaon
