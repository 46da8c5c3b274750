#include <unicode/uchar.h>

#include "data/scalar/utf8.h"
#include "function/nested/entries.h"
#include "function/scalar/code_points.h"
#include "function/substring_search.h"

/// Functions that make new strings. Those whose result may dwarf their input measure it first, so that it is charged.
namespace kaon {
namespace {

char* put(char* out, std::string_view text) { return std::ranges::copy(text, out).out; }

std::string_view concat(CallContext& context, Variadic<std::string_view> parts) {
  size_t size = 0;
  for (size_t i = 0; i < parts.size(); ++i) size += parts[i].size();
  char* const start = context.allocate(size);
  char* out = start;
  for (size_t i = 0; i < parts.size(); ++i) out = put(out, parts[i]);
  return {start, size};
}

StringView concatChars(CallContext& context, std::string_view left, std::string_view right) {
  if (right.empty()) return StringView(left);
  std::string& text = context.scratch();
  utf8::appendPadded(text, left, context.argumentType(0)->length);
  return context.keep(text += right);
}

/// `partAt(i)` gives an optional string; nulls are left out.
template <typename PartAt>
std::string_view join(CallContext& context, std::string_view separator, size_t count, PartAt partAt) {
  size_t size = 0;
  for (size_t i = 0; i < count; ++i) {
    if (const std::optional<std::string_view> part = partAt(i)) size += part->size() + separator.size();
  }
  if (size == 0) return {};
  char* const start = context.allocate(size);
  char* out = start;
  for (size_t i = 0; i < count; ++i) {
    if (const std::optional<std::string_view> part = partAt(i)) out = put(put(out, *part), separator);
  }
  return {start, size - separator.size()};
}

std::string_view joinArguments(CallContext& context, std::string_view separator,
                               Variadic<std::optional<std::string_view>> parts) {
  return join(context, separator, parts.size(), [&](size_t i) { return parts[i]; });
}

std::string_view joinArray(CallContext& context, std::string_view separator, Entries parts) {
  return join(context, separator, parts.size, [&](size_t i) -> std::optional<std::string_view> {
    if (parts.elements().isNull(parts.offset + i)) return std::nullopt;
    return parts.elements().at<StringView>(parts.offset + i).view();
  });
}

/// One code point for each, whatever its neighbours and the locale.
template <bool kUpper>
StringView changeCase(CallContext& context, std::string_view text) {
  if (utf8::isAscii(text)) {
    char* out = context.allocate(text.size());
    std::ranges::transform(text, out, [](char c) {
      return static_cast<uint8_t>(c - (kUpper ? 'a' : 'A')) < 26 ? static_cast<char>(c ^ 0x20) : c;
    });
    return StringView::fromPadded(out, static_cast<uint32_t>(text.size()));
  }
  std::string& changed = context.scratch();
  for (size_t offset = 0; offset < text.size();) {
    const size_t start = offset;
    const int32_t codePoint = utf8::decode(text, offset);
    if (codePoint < 0) {
      changed += text.substr(start, offset - start);
    } else {
      utf8::append(changed, kUpper ? u_toupper(codePoint) : u_tolower(codePoint));
    }
  }
  return context.keep(changed);
}

std::string_view interleave(CallContext& context, std::string_view text, std::string_view filler) {
  char* const start = context.allocate(text.size() + ((utf8::length(text) + 2) * filler.size()));
  char* out = put(start, filler);
  while (!text.empty()) {
    const std::string_view character = text.substr(0, utf8::next(text, 0));
    out = put(put(out, character), filler);
    text.remove_prefix(character.size());
  }
  return {start, out};
}

std::string_view replace(CallContext& context, std::string_view text, std::string_view search,
                         std::string_view replacement) {
  if (search.empty()) return interleave(context, text, replacement);
  size_t count = 0;
  for (size_t at = 0; (at = findInPadded(text, search, at)) != std::string_view::npos; at += search.size()) ++count;
  if (count == 0) return text;
  char* const start = context.allocate(text.size() - (count * search.size()) + (count * replacement.size()));
  char* out = start;
  for (; count > 0; --count) {
    const size_t at = findInPadded(text, search);
    out = put(put(out, text.substr(0, at)), replacement);
    text.remove_prefix(at + search.size());
  }
  return {start, put(out, text)};
}

std::string_view reverse(CallContext& context, std::string_view text) {
  char* const start = context.allocate(text.size());
  for (size_t offset = 0; offset < text.size();) {
    const size_t end = utf8::next(text, offset);
    put(start + (text.size() - end), text.substr(offset, end - offset));
    offset = end;
  }
  return {start, text.size()};
}

StringView reverseChar(CallContext& context, std::string_view text) {
  std::string& padded = context.scratch();
  utf8::appendPadded(padded, text, context.argumentType(0)->length);
  return StringView(utf8::withoutTrailingSpaces(reverse(context, padded)));
}

template <bool kOnLeft>
Checked<std::string_view> pad(CallContext& context, std::string_view text, int64_t width, std::string_view filler) {
  if (width < 0 || width > INT32_MAX) {
    return fail(ErrorCode::kInvalidFunctionArgument, "Target length must be in the range [0..{}]", INT32_MAX);
  }
  const size_t fillerLength = utf8::length(filler);
  if (fillerLength == 0) return fail(ErrorCode::kInvalidFunctionArgument, "Padding string must not be empty");
  const size_t length = utf8::length(text);
  if (std::cmp_greater_equal(length, width)) return utf8::prefix(text, width);

  const size_t repeats = (width - length) / fillerLength;
  const std::string_view rest = utf8::prefix(filler, (width - length) % fillerLength);
  const size_t size = text.size() + (repeats * filler.size()) + rest.size();
  char* const start = context.allocate(size);
  char* out = kOnLeft ? start : put(start, text);
  for (size_t i = 0; i < repeats; ++i) out = put(out, filler);
  out = put(out, rest);
  if (kOnLeft) put(out, text);
  return std::string_view(start, size);
}

Checked<StringView> padCharOnLeft(CallContext& context, std::string_view text, int64_t width, std::string_view filler) {
  std::string& padded = context.scratch();
  utf8::appendPadded(padded, text, context.argumentType(0)->length);
  Checked<std::string_view> result = pad<true>(context, padded, width, filler);
  if (result.failure) return std::move(result.failure);
  return context.keep(result.value);
}

Checked<StringView> character(CallContext& context, int64_t codePoint) {
  if (!utf8::isCodePoint(codePoint))
    return fail(ErrorCode::kInvalidFunctionArgument, "Not a valid Unicode code point: {}", codePoint);
  std::string& text = context.scratch();
  utf8::append(text, static_cast<int32_t>(codePoint));
  return context.keep(text);
}

}  // namespace

void registerStringBuilding(FunctionRegistry& registry) {
  constexpr std::string_view kConcat = "The arguments, one after the other";
  registry.scalar<concat>("concat(T...) -> T for T in varchar | varbinary", kConcat).resultType(concatenationType);
  registry.scalar<concatChars>("concat(char(x), char(y)) -> char(x + y)", kConcat).neverFails();
  constexpr std::string_view kJoin = "The strings that are not null, with the first argument between them";
  registry.scalar<joinArguments>("concat_ws(varchar, varchar...) -> varchar", kJoin);
  registry.scalar<joinArray>("concat_ws(varchar, array(varchar)) -> varchar", kJoin);

  registry.scalar<changeCase<false>>("lower(T) -> T for T in varchar(x) | char(x)", "The string in lower case")
      .neverFails();
  registry.scalar<changeCase<true>>("upper(T) -> T for T in varchar(x) | char(x)", "The string in upper case")
      .neverFails();

  registry.scalar<replace>("replace(varchar(x), varchar(y), varchar(z)) -> varchar(x + z * (x + 1))",
                           "Puts the third string in each place of the second");
  registry
      .scalar<[](CallContext& context, std::string_view text, std::string_view search) {
        return replace(context, text, search, "");
      }>("replace(varchar(x), varchar(y)) -> varchar(x)", "Removes each occurrence of the second string")
      .neverFails();

  constexpr std::string_view kReverse = "The code points from last to first";
  registry.scalar<reverse>("reverse(varchar(x)) -> varchar(x)", kReverse).neverFails();
  registry.scalar<reverseChar>("reverse(char(x)) -> char(x)", kReverse).neverFails();
  registry.scalar<pad<true>>("lpad(varchar(x), bigint, varchar(y)) -> varchar",
                             "Cuts a string to a length, or fills it on the left");
  registry.scalar<padCharOnLeft>("lpad(char(x), bigint, varchar(y)) -> varchar",
                                 "Cuts a string to a length, or fills it on the left");
  registry.scalar<pad<false>>("rpad(varchar(x), bigint, varchar(y)) -> varchar",
                              "Cuts a string to a length, or fills it on the right");
  registry.scalar<character>("chr(bigint) -> varchar(1)", "The character with a Unicode number");
}

}  // namespace kaon
