#include "sql/lexer.h"

#include <algorithm>

#include "base/text.h"

namespace kaon {
namespace {

// clang-format off
constexpr std::string_view kReservedWords[] = {
    "ALTER", "AND", "AS", "AUTO", "BETWEEN", "BY", "CASE", "CAST", "CONSTRAINT", "CREATE", "CROSS", "CUBE",
    "CURRENT_CATALOG", "CURRENT_DATE", "CURRENT_PATH", "CURRENT_ROLE", "CURRENT_SCHEMA", "CURRENT_TIME",
    "CURRENT_TIMESTAMP", "CURRENT_USER", "DEALLOCATE", "DELETE", "DESCRIBE", "DISTINCT", "DROP", "ELSE", "END",
    "ESCAPE", "EXCEPT", "EXISTS", "EXTRACT", "FALSE", "FOR", "FROM", "FULL", "GROUP", "GROUPING", "HAVING", "IN",
    "INNER", "INSERT", "INTERSECT", "INTO", "IS", "JOIN", "JSON_ARRAY", "JSON_EXISTS", "JSON_OBJECT", "JSON_QUERY",
    "JSON_TABLE", "JSON_VALUE", "LEFT", "LIKE", "LISTAGG", "LOCALTIME", "LOCALTIMESTAMP", "NATURAL", "NORMALIZE",
    "NOT", "NULL", "ON", "OR", "ORDER", "OUTER", "PREPARE", "RECURSIVE", "RIGHT", "ROLLUP", "SELECT", "SKIP", "TABLE",
    "THEN", "TRIM", "TRUE", "UESCAPE", "UNION", "UNNEST", "USING", "VALUES", "WHEN", "WHERE", "WITH"};
// clang-format on
static_assert(std::ranges::is_sorted(kReservedWords));

constexpr std::string_view kTwoCharacterSymbols[] = {"<>", "!=", "<=", ">=", "||", "->", "=>", "{-", "-}"};

bool isDigit(char c) { return c >= '0' && c <= '9'; }
char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
bool isWordStart(char c) { return (upper(c) >= 'A' && upper(c) <= 'Z') || c == '_'; }
bool isContinuationByte(char c) { return (c & 0xC0) == 0x80; }

bool isDigitOfBase(char c, int base) {
  if (isDigit(c)) return c - '0' < base;
  return base == 16 && upper(c) >= 'A' && upper(c) <= 'F';
}

class Lexer {
 public:
  explicit Lexer(std::string_view sql) : sql_(sql) {}

  std::vector<Token> run() {
    std::vector<Token> tokens;
    for (skipBlanks(); position_ < sql_.size(); skipBlanks()) {
      const Match match = matchToken();
      Token token{match.kind, location_, sql_.substr(position_, match.end - position_)};
      if (token.kind == TokenKind::kWord || token.kind == TokenKind::kSymbol) token.key = toUpperAscii(token.text);
      if (token.kind == TokenKind::kWord && isReservedWord(token.key)) token.kind = TokenKind::kReservedWord;
      if (token.key == "!=") token.key = "<>";
      tokens.push_back(std::move(token));
      moveTo(match.end);
    }
    tokens.push_back({TokenKind::kEnd, location_, sql_.substr(position_)});
    return tokens;
  }

 private:
  struct Match {
    TokenKind kind;
    size_t end;
  };

  char at(size_t position) const { return position < sql_.size() ? sql_[position] : '\0'; }
  bool startsWith(std::string_view text) const { return sql_.substr(position_).starts_with(text); }

  void moveTo(size_t end) {
    for (; position_ < end; ++position_) {
      if (sql_[position_] == '\n') {
        location_ = {location_.line + 1, 1};
      } else if (!isContinuationByte(sql_[position_])) {
        ++location_.column;
      }
    }
  }

  void skipBlanks() {
    while (true) {
      const char c = at(position_);
      if (c == ' ' || c == '\t' || c == '\r' || c == '\n') {
        moveTo(position_ + 1);
      } else if (startsWith("--")) {
        moveTo(std::min(sql_.find_first_of("\r\n", position_), sql_.size()));
      } else if (startsWith("/*")) {
        const size_t close = sql_.find("*/", position_ + 2);
        if (close == std::string_view::npos) return;
        moveTo(close + 2);
      } else {
        return;
      }
    }
  }

  Match matchToken() const {
    const char c = upper(at(position_));
    if (c == '\'') return matchQuoted(TokenKind::kString, position_);
    if (c == '"') return matchQuoted(TokenKind::kQuotedIdentifier, position_);
    if (c == '`') return matchQuoted(TokenKind::kBackquotedIdentifier, position_);
    if (c == 'X' && at(position_ + 1) == '\'') return matchQuoted(TokenKind::kBinary, position_ + 1);
    if (c == 'U' && at(position_ + 1) == '&' && at(position_ + 2) == '\'') {
      return matchQuoted(TokenKind::kUnicodeString, position_ + 2);
    }
    if (isWordStart(c)) return {TokenKind::kWord, wordEnd()};
    if (isDigit(c) || (c == '.' && isDigit(at(position_ + 1)))) return matchNumber();
    if (startsWith("/*")) return {TokenKind::kUnterminated, sql_.size()};
    if (startsWith("$$")) {
      // Without a closing pair these are two end anchors of a row pattern.
      const size_t close = sql_.find("$$", position_ + 2);
      if (close != std::string_view::npos) return {TokenKind::kDollarString, close + 2};
    }
    for (std::string_view symbol : kTwoCharacterSymbols) {
      if (startsWith(symbol)) return {TokenKind::kSymbol, position_ + 2};
    }
    size_t end = position_ + 1;
    while (isContinuationByte(at(end))) ++end;
    return {TokenKind::kSymbol, end};
  }

  Match matchQuoted(TokenKind kind, size_t open) const {
    const char quote = sql_[open];
    for (size_t from = open + 1;;) {
      const size_t close = sql_.find(quote, from);
      if (close == std::string_view::npos) return {TokenKind::kUnterminated, sql_.size()};
      if (at(close + 1) != quote) return {kind, close + 1};
      from = close + 2;
    }
  }

  size_t wordEnd() const {
    size_t end = position_;
    while (isWordStart(at(end)) || isDigit(at(end))) ++end;
    return end;
  }

  /// Skips digits, each of which may have one underscore before it.
  size_t digitsEnd(size_t end, int base) const {
    while (isDigitOfBase(at(end), base) || (at(end) == '_' && isDigitOfBase(at(end + 1), base))) ++end;
    return end;
  }

  Match matchNumber() const {
    const char prefix = at(position_) == '0' ? upper(at(position_ + 1)) : '\0';
    const int base = prefix == 'X' ? 16 : prefix == 'O' ? 8 : prefix == 'B' ? 2 : 10;
    Match match{TokenKind::kInteger, digitsEnd(position_, 10)};
    if (base == 10) {
      match = matchFraction(match.end);
    } else if (const size_t end = digitsEnd(position_ + 2, base); end > position_ + 2) {
      match.end = end;
    }
    return wordEnd() > match.end ? Match{TokenKind::kDigitIdentifier, wordEnd()} : match;
  }

  Match matchFraction(size_t end) const {
    TokenKind kind = TokenKind::kInteger;
    if (at(end) == '.') {
      kind = TokenKind::kDecimal;
      end = isDigit(at(end + 1)) ? digitsEnd(end + 1, 10) : end + 1;
    }
    if (upper(at(end)) != 'E' || sql_.substr(position_, end - position_).contains('_')) return {kind, end};
    size_t exponent = end + (at(end + 1) == '+' || at(end + 1) == '-' ? 2 : 1);
    if (!isDigit(at(exponent))) return {kind, end};
    while (isDigit(at(exponent))) ++exponent;
    return {TokenKind::kDouble, exponent};
  }

  std::string_view sql_;
  size_t position_ = 0;
  Location location_{1, 1};
};

}  // namespace

std::vector<Token> tokenize(std::string_view sql) { return Lexer(sql).run(); }

bool isReservedWord(std::string_view upperCaseWord) {
  return std::ranges::binary_search(kReservedWords, upperCaseWord);
}

}  // namespace kaon
