#include "base/text.h"
#include "function/registry.h"
#include "function/text/uri.h"
#include "net/encoding.h"

namespace kaon {
namespace {

template <std::string_view UriParts::* kPart>
std::optional<std::string> extractPart(std::string_view url) {
  const std::optional<UriParts> parts = parseUri(url);
  return parts ? decodePercentEscapes((*parts).*kPart, false) : std::nullopt;
}

std::optional<int64_t> extractPort(std::string_view url) {
  const std::optional<UriParts> parts = parseUri(url);
  return parts ? parts->port : std::nullopt;
}

std::optional<std::string> extractParameter(std::string_view url, std::string_view name) {
  const std::optional<UriParts> parts = parseUri(url);
  if (!parts || parts->query.empty()) return std::nullopt;
  for (const std::string_view parameter : split(parts->query, '&')) {
    if (parameter.substr(0, parameter.find('=')) != name) continue;
    return decodePercentEscapes(parameter.substr(std::min(name.size() + 1, parameter.size())), true);
  }
  return std::nullopt;
}

Checked<std::string> decode(std::string_view text) {
  if (std::optional<std::string> decoded = decodePercentEscapes(text, true)) return std::move(*decoded);
  return fail(ErrorCode::kInvalidFunctionArgument, "A % must be followed by two hexadecimal digits: {}", text);
}

}  // namespace

void registerUrlFunctions(FunctionRegistry& registry) {
  registry.scalar<extractPart<&UriParts::scheme>>("url_extract_protocol(varchar(x)) -> varchar(x)", "A URL's scheme");
  registry.scalar<extractPart<&UriParts::host>>("url_extract_host(varchar(x)) -> varchar(x)", "A URL's host");
  registry.scalar<extractPort>("url_extract_port(varchar(x)) -> bigint", "A URL's port, or null");
  registry.scalar<extractPart<&UriParts::path>>("url_extract_path(varchar(x)) -> varchar(x)", "A URL's path, decoded");
  registry.scalar<extractPart<&UriParts::query>>("url_extract_query(varchar(x)) -> varchar(x)",
                                                 "A URL's query, decoded");
  registry.scalar<extractPart<&UriParts::fragment>>("url_extract_fragment(varchar(x)) -> varchar(x)",
                                                    "A URL's fragment, decoded");
  registry.scalar<extractParameter>("url_extract_parameter(varchar(x), varchar(y)) -> varchar(x)",
                                    "The first value of a query parameter, decoded, or null");
  registry.scalar<formEncode>("url_encode(varchar(x)) -> varchar(12 * x)", "Escapes a string as HTML forms do");
  registry.scalar<decode>("url_decode(varchar(x)) -> varchar(x)", "Undoes url_encode");
}

}  // namespace kaon
