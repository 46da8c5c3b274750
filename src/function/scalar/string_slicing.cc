#include <unicode/uchar.h>

#include "data/scalar/utf8.h"
#include "function/registry.h"
#include "function/scalar/code_points.h"
#include "function/substring_search.h"

/// Functions that measure and search strings, or return a part of one.
namespace kaon {
namespace {

constexpr size_t kNotFound = std::string_view::npos;

/// `part` lies in an argument, and so is padded.
StringView partOfArgument(std::string_view part) {
  return StringView::fromPadded(part.data(), static_cast<uint32_t>(part.size()));
}

/// `start` counts from 1, or from the end if it is negative.
std::string_view slice(std::string_view text, int64_t start, int64_t length) {
  if (start < 0) start += static_cast<int64_t>(utf8::length(text)) + 1;
  if (start <= 0 || length <= 0) return text.substr(0, 0);
  text.remove_prefix(utf8::prefix(text, start - 1).size());
  return utf8::prefix(text, length);
}

StringView substring(std::string_view text, int64_t start, int64_t length) noexcept {
  return partOfArgument(slice(text, start, length));
}

StringView substringToEnd(std::string_view text, int64_t start) noexcept { return substring(text, start, INT64_MAX); }

StringView charSubstring(CallContext& context, std::string_view text, int64_t start, Variadic<int64_t> length) {
  std::string& padded = context.scratch();
  utf8::appendPadded(padded, text, context.argumentType(0)->length);
  return context.keep(slice(padded, start, length.size() > 0 ? length[0] : INT64_MAX));
}

int64_t positionOf(std::string_view text, size_t offset) {
  return offset == kNotFound ? 0 : static_cast<int64_t>(utf8::length(text.substr(0, offset))) + 1;
}

int64_t firstPosition(std::string_view text, std::string_view part) noexcept {
  return positionOf(text, findInPadded(text, part));
}

/// Occurrences may overlap.
Checked<int64_t> nthPosition(std::string_view text, std::string_view part, int64_t instance) {
  if (instance == 0)
    return fail(ErrorCode::kInvalidFunctionArgument, "'instance' must be a positive or negative number.");
  if (part.empty()) return 1;
  size_t offset = instance > 0 ? findInPadded(text, part) : text.rfind(part);
  for (; instance > 1 && offset != kNotFound; --instance) offset = findInPadded(text, part, offset + 1);
  for (; instance < -1 && offset != kNotFound; ++instance)
    offset = offset == 0 ? kNotFound : text.rfind(part, offset - 1);
  return positionOf(text, offset);
}

Checked<std::optional<StringView>> splitPart(std::string_view text, std::string_view delimiter, int64_t index) {
  if (index <= 0) return fail(ErrorCode::kInvalidFunctionArgument, "Index must be greater than zero");
  if (delimiter.empty()) {
    const std::string_view character = slice(text, index, 1);
    return character.empty() ? std::nullopt : std::optional(partOfArgument(character));
  }
  for (; index > 1; --index) {
    const size_t found = findInPadded(text, delimiter);
    if (found == kNotFound) return std::nullopt;
    text.remove_prefix(found + delimiter.size());
  }
  return partOfArgument(text.substr(0, findInPadded(text, delimiter)));
}

enum class Ends : uint8_t { kLeft, kRight, kBoth };

bool isWhitespace(std::string_view character) {
  size_t offset = 0;
  return character == " " || u_isWhitespace(utf8::decode(character, offset)) != 0;
}

/// Strips white space, or the characters of a second argument.
template <Ends kEnds>
StringView strip(CallContext& context, std::string_view text, Variadic<std::string_view> characters) {
  const auto strips = [&](std::string_view character) {
    return characters.size() > 0 ? characters[0].contains(character) : isWhitespace(character);
  };
  while (kEnds != Ends::kRight && !text.empty() && strips(text.substr(0, utf8::next(text, 0)))) {
    text.remove_prefix(utf8::next(text, 0));
  }
  while (kEnds != Ends::kLeft && !text.empty() && strips(text.substr(utf8::previous(text, text.size())))) {
    text = text.substr(0, utf8::previous(text, text.size()));
  }
  return partOfArgument(context.argumentType(0)->is(TypeKind::kChar) ? utf8::withoutTrailingSpaces(text) : text);
}

template <Ends kEnds>
void registerStrip(FunctionRegistry& registry, std::string_view name, std::string_view description) {
  for (const std::string_view characters : {"", ", varchar(y)"}) {
    const std::string signature = fmt::format("{}(T{}) -> varchar(x) for T in varchar(x) | char(x)", name, characters);
    registry.scalar<strip<kEnds>>(signature, description).neverFails();
  }
}

Checked<int32_t> codePoint(std::string_view text) {
  size_t offset = 0;
  const int32_t value = text.empty() ? -1 : utf8::decode(text, offset);
  if (value >= 0 && offset == text.size()) return value;
  return fail(ErrorCode::kInvalidFunctionArgument, "Input string must be a single character string");
}

}  // namespace

void registerStringSlicing(FunctionRegistry& registry) {
  constexpr std::string_view kLength = "The number of code points";
  registry.scalar<[](std::string_view text) noexcept { return static_cast<int64_t>(utf8::length(text)); }>(
      "length(varchar(x)) -> bigint", kLength);
  registry.scalar<[](CallContext& context, AnyValue) noexcept { return int64_t{context.argumentType(0)->length}; }>(
      "length(char(x)) -> bigint", kLength);

  constexpr std::string_view kSubstring =
      "The part from a position, which counts from 1 or back from -1, up to a length";
  registry.scalar<substringToEnd>("substring(varchar(x), bigint) -> varchar(x)", kSubstring).alias("substr");
  registry.scalar<substring>("substring(varchar(x), bigint, bigint) -> varchar(x)", kSubstring).alias("substr");
  registry.scalar<charSubstring>("substring(char(x), bigint) -> varchar(x)", kSubstring).neverFails().alias("substr");
  registry.scalar<charSubstring>("substring(char(x), bigint, bigint) -> varchar(x)", kSubstring)
      .neverFails()
      .alias("substr");

  registry
      .scalar<firstPosition>("strpos(varchar(x), varchar(y)) -> bigint", "Where a substring first occurs, from 1, or 0")
      .alias("index");
  registry.scalar<nthPosition>("strpos(varchar(x), varchar(y), bigint) -> bigint",
                               "Where a substring occurs the nth time, counted from the end if n is negative, or 0");
  registry.scalar<[](std::string_view text, std::string_view prefix) noexcept { return text.starts_with(prefix); }>(
      "starts_with(varchar(x), varchar(y)) -> boolean", "Whether the first string begins with the second");
  registry.scalar<splitPart>("split_part(varchar(x), varchar(y), bigint) -> varchar(x)",
                             "The nth piece between delimiters, from 1, or null");

  registerStrip<Ends::kLeft>(registry, "ltrim", "Strips white space, or the given characters, from the start");
  registerStrip<Ends::kRight>(registry, "rtrim", "Strips white space, or the given characters, from the end");
  registerStrip<Ends::kBoth>(registry, "trim", "Strips white space, or the given characters, from both ends");
  registry.scalar<codePoint>("codepoint(varchar(1)) -> integer", "The Unicode number of a character");
}

}  // namespace kaon
