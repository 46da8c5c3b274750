#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf16.h>

#include "data/scalar/utf8.h"
#include "function/adapter/invalid_argument.h"
#include "function/registry.h"
#include "function/scalar/code_points.h"

/// Functions that work on a string character by character.
namespace kaon {
namespace {

int32_t decodeValid(std::string_view text, size_t& offset) {
  const int32_t codePoint = utf8::decode(text, offset);
  if (codePoint < 0) throwError(ErrorCode::kInvalidFunctionArgument, "Invalid UTF-8 encoding in characters");
  return codePoint;
}

Checked<int64_t> hammingDistance(std::string_view left, std::string_view right) {
  int64_t distance = 0;
  size_t inLeft = 0;
  size_t inRight = 0;
  while (inLeft < left.size() && inRight < right.size()) {
    if (utf8::decode(left, inLeft) != utf8::decode(right, inRight)) ++distance;
  }
  if (inLeft == left.size() && inRight == right.size()) return distance;
  return invalidArgument("The input strings to hamming_distance function must have the same length");
}

Checked<int64_t> levenshteinDistance(std::string_view longer, std::string_view shorter) {
  constexpr size_t kMaxCells = 1'000'000;
  if (utf8::length(longer) < utf8::length(shorter)) std::swap(longer, shorter);
  const size_t width = utf8::length(shorter);
  if (width > 0 && utf8::length(longer) * (width - 1) > kMaxCells) {
    return invalidArgument("The combined inputs for Levenshtein distance are too large");
  }
  std::vector<int32_t> columns;
  for (size_t offset = 0; offset < shorter.size();) columns.push_back(decodeValid(shorter, offset));
  std::vector<int64_t> costs(columns.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (size_t offset = 0; offset < longer.size();) {
    const int32_t character = decodeValid(longer, offset);
    int64_t diagonal = costs[0]++;
    for (size_t i = 0; i < columns.size(); ++i) {
      const int64_t best = std::min({diagonal + (character == columns[i] ? 0 : 1), costs[i] + 1, costs[i + 1] + 1});
      diagonal = std::exchange(costs[i + 1], best);
    }
  }
  return costs.back();
}

Checked<bool> luhnCheck(std::string_view digits) {
  if (digits.find_first_not_of("0123456789") != std::string_view::npos) {
    return invalidArgument("Input contains non-digit character");
  }
  int64_t sum = 0;
  for (size_t i = 0; i < digits.size(); ++i) {
    const int value = (digits[i] - '0') * ((digits.size() - i) % 2 == 0 ? 2 : 1);
    sum += (value / 10) + (value % 10);
  }
  return !digits.empty() && sum % 10 == 0;
}

Checked<std::string> soundex(std::string_view text) {
  // For A to Z. A vowel, 0, parts equal digits, and H and W do not.
  constexpr std::string_view kDigits = "0123012-02245501262301-202";
  std::string code;
  char previous = 0;
  for (size_t offset = 0; offset < text.size() && code.size() < 4;) {
    const int32_t letter = u_toupper(decodeValid(text, offset));
    if (u_isalpha(letter) == 0) continue;
    if (letter > 'Z') return invalidArgument("soundex knows only the letters A to Z");
    const char digit = kDigits[letter - 'A'];
    if (code.empty()) {
      code += static_cast<char>(letter);
    } else if (digit > '0' && digit != previous) {
      code += digit;
    }
    if (digit != '-') previous = digit;
  }
  if (!code.empty()) code.resize(4, '0');
  return code;
}

/// Where each character first occurs in a string.
struct CharacterPlaces {
  explicit CharacterPlaces(std::string_view text) {
    for (size_t offset = 0, place = 0; offset < text.size();) places.try_emplace(utf8::decode(text, offset), place++);
  }
  std::unordered_map<int32_t, size_t> places;
};

StringView translate(CallContext& context, std::string_view text, Prepared<CharacterPlaces> from, std::string_view to) {
  std::string& result = context.scratch();
  for (size_t offset = 0; offset < text.size();) {
    const size_t start = offset;
    const auto found = from->places.find(utf8::decode(text, offset));
    if (found == from->places.end()) {
      result += text.substr(start, offset - start);
    } else {
      result += utf8::prefix(to.substr(utf8::prefix(to, found->second).size()), 1);
    }
  }
  return context.keep(result);
}

struct NormalForm {
  explicit NormalForm(std::string_view name) {
    if (name != "NFC" && name != "NFD" && name != "NFKC" && name != "NFKD") {
      throwError(ErrorCode::kInvalidFunctionArgument, "Normalization form must be one of [NFD, NFC, NFKD, NFKC]");
    }
    UErrorCode status = U_ZERO_ERROR;
    normalizer = icu::Normalizer2::getInstance(nullptr, name.contains('K') ? "nfkc" : "nfc",
                                               name.ends_with('C') ? UNORM2_COMPOSE : UNORM2_DECOMPOSE, status);
    KAON_CHECK(U_SUCCESS(status));
  }
  const icu::Normalizer2* normalizer;
};

StringView normalize(CallContext& context, std::string_view text, Prepared<NormalForm> form) {
  if (utf8::isAscii(text)) return StringView(text);
  std::string& result = context.scratch();
  icu::StringByteSink sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  form->normalizer->normalizeUTF8(0, text, sink, nullptr, status);
  KAON_CHECK(U_SUCCESS(status));
  return context.keep(result);
}

std::string utf16Hex(std::string_view text) {
  std::string hex;
  for (size_t offset = 0; offset < text.size();) {
    const int32_t codePoint = decodeValid(text, offset);
    hex += codePoint <= 0xffff ? fmt::format("{:04X}", codePoint)
                               : fmt::format("{:04X}{:04X}", int{U16_LEAD(codePoint)}, int{U16_TRAIL(codePoint)});
  }
  return hex;
}

}  // namespace

void registerCharacterFunctions(FunctionRegistry& registry) {
  registry.scalar<hammingDistance>("hamming_distance(varchar(x), varchar(y)) -> bigint",
                                   "At how many places two strings of one length differ");
  registry.scalar<levenshteinDistance>("levenshtein_distance(varchar(x), varchar(y)) -> bigint",
                                       "The fewest insertions, deletions and changes between two strings");
  registry.scalar<luhnCheck>("luhn_check(varchar) -> boolean", "Whether digits end with their Luhn check digit");
  registry.scalar<soundex>("soundex(varchar) -> varchar(4)",
                           "A letter and three digits for how an English name sounds");
  registry.scalar<translate>("translate(varchar(x), varchar(y), varchar(z)) -> varchar",
                             "Swaps each character of the second string for that of the third, or drops it");
  registry.scalar<normalize>("normalize(varchar(x), varchar(y)) -> varchar", "The string in a Unicode normal form");
  registry.scalar<utf16Hex>("char2hexint(varchar) -> varchar", "The string's UTF-16 units in hexadecimal");
}

}  // namespace kaon
