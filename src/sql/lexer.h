#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace kaon {

enum class TokenKind : uint8_t {
  kWord,  ///< An unquoted identifier or a keyword that is not reserved.
  kReservedWord,
  kQuotedIdentifier,
  kBackquotedIdentifier,
  kDigitIdentifier,  ///< Such as `1st`: never valid, but it deserves its own message.
  kInteger,
  kDecimal,
  kDouble,
  kString,
  kUnicodeString,
  kDollarString,
  kBinary,
  kSymbol,
  kUnterminated,  ///< A quote or comment that runs to the end of the text.
  kEnd,
};

struct Token {
  TokenKind kind = TokenKind::kEnd;
  Location location;
  std::string_view text;  ///< As in the source, with any quotes.
  std::string key;        ///< A word in upper case, or a symbol. Empty for other kinds.
};

/// The tokens of `sql`, which they point into, without comments and ending in kEnd. Any text can be tokenized.
std::vector<Token> tokenize(std::string_view sql);

bool isReservedWord(std::string_view upperCaseWord);

}  // namespace kaon
