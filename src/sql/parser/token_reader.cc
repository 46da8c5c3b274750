#include "sql/parser/token_reader.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "sql/parser.h"
#include "sql/parser/quoted_text.h"

namespace kaon {

TokenReader::TokenReader(std::string_view sql) : tokens_(tokenize(sql)), parentheses_(tokens_.size()) {
  classifyParentheses();
}

// `((SELECT 1) + 1)` and `((SELECT 1) UNION ...)` differ only after the inner parentheses. Deciding all of them once,
// from the right, is what spares the parser from backtracking.
void TokenReader::classifyParentheses() {
  std::vector<size_t> closers;
  for (size_t i = tokens_.size(); i-- > 0;) {
    if (tokens_[i].key == ")") closers.push_back(i);
    if (tokens_[i].key != "(") continue;
    parentheses_[i].close = closers.empty() ? tokens_.size() - 1 : closers.back();
    if (!closers.empty()) closers.pop_back();
    if (atParenthesizedQuery(i + 1)) {
      const size_t after = afterParentheses(i + 1);
      parentheses_[i].holdsQuery = atAny({")", "UNION", "INTERSECT", "EXCEPT", "ORDER"}, after) ||
                                   (atAny({"LIMIT", "OFFSET", "FETCH"}, after) && atSoftClause(after));
    } else {
      parentheses_[i].holdsQuery =
          atAny({"SELECT", "WITH", "VALUES"}, i + 1) || (at("TABLE", i + 1) && !at("(", i + 2));
    }
  }
}

TokenReader::Level::Level(TokenReader& reader, bool own)
    : reader_(reader), outerDepth_(reader.depth_), outerDeepest_(reader.deepest_) {
  reader_.depth_ += own ? 1 : 0;
  reader_.deepest_ = reader_.depth_;
  reader_.checkDepth();
}

TokenReader::Level::~Level() {
  reader_.depth_ = outerDepth_;
  reader_.deepest_ = std::max(reader_.deepest_, outerDeepest_);
}

void TokenReader::Level::wrap() {
  ++reader_.deepest_;
  reader_.checkDepth();
}

void TokenReader::checkDepth() const {
  if (deepest_ > kMaxSyntaxDepth) {
    fail(here(), fmt::format("statement is too large: it nests more than {} levels deep", kMaxSyntaxDepth));
  }
}

const Token& TokenReader::next() {
  const Token& token = peek();
  if (token.kind != TokenKind::kEnd) ++position_;
  return token;
}

size_t TokenReader::matchLength(std::string_view phrase, size_t ahead) const {
  for (size_t length = 1;; ++length) {
    const std::string& key = peek(ahead + length - 1).key;
    if (key.empty() || key[0] != phrase[0] || !phrase.starts_with(key)) return 0;
    if (phrase.size() == key.size()) return length;
    if (phrase[key.size()] != ' ') return 0;
    phrase.remove_prefix(key.size() + 1);
  }
}

bool TokenReader::atAny(std::initializer_list<std::string_view> phrases, size_t ahead) const {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) { return at(phrase, ahead); });
}

bool TokenReader::accept(std::string_view phrase) {
  const size_t length = matchLength(phrase, 0);
  position_ += length;
  return length > 0;
}

void TokenReader::expect(std::string_view phrase) {
  if (accept(phrase)) return;
  for (std::string_view word : split(phrase, ' ')) {
    if (!accept(word)) failExpecting(fmt::format("'{}'", word));
  }
}

std::optional<size_t> TokenReader::acceptAny(std::initializer_list<std::string_view> phrases) {
  for (size_t i = 0; i < phrases.size(); ++i) {
    if (accept(phrases.begin()[i])) return i;
  }
  return std::nullopt;
}

size_t TokenReader::expectAny(std::initializer_list<std::string_view> phrases) {
  if (const auto index = acceptAny(phrases)) return *index;
  failExpecting(fmt::format("'{}'", fmt::join(phrases.begin(), phrases.end(), "', '")));
}

std::optional<bool> TokenReader::acceptEither(std::string_view yes, std::string_view no) {
  if (const auto index = acceptAny({yes, no})) return *index == 0;
  return std::nullopt;
}

void TokenReader::expectEnd() {
  if (peek().kind != TokenKind::kEnd) failExpecting("<EOF>");
}

bool TokenReader::atIdentifier(size_t ahead) const {
  const TokenKind kind = peek(ahead).kind;
  return kind == TokenKind::kWord || kind == TokenKind::kQuotedIdentifier;
}

bool TokenReader::atString(size_t ahead) const {
  const TokenKind kind = peek(ahead).kind;
  return kind == TokenKind::kString || kind == TokenKind::kUnicodeString;
}

bool TokenReader::atExpression(size_t ahead) const {
  const Token& token = peek(ahead);
  switch (token.kind) {
    case TokenKind::kEnd:
      return false;
    case TokenKind::kSymbol:
      return atAny({"(", "[", "?", "+", "-"}, ahead);
    case TokenKind::kReservedWord:
      return token.key.starts_with("CURRENT_") || token.key.starts_with("JSON_") || token.key.starts_with("LOCAL") ||
             atAny({"CASE", "CAST", "EXISTS", "EXTRACT", "FALSE", "GROUPING", "LISTAGG", "NORMALIZE", "NOT", "NULL",
                    "TRIM", "TRUE"},
                   ahead);
    default:
      return true;
  }
}

bool TokenReader::atSoftClause(size_t ahead) const {
  if (atAny({"LIMIT", "OFFSET"}, ahead)) {
    const TokenKind kind = peek(ahead + 1).kind;
    return kind == TokenKind::kInteger || kind == TokenKind::kDecimal || atAny({"?", "-", "ALL", "NULL"}, ahead + 1);
  }
  if (at("WINDOW", ahead)) return atIdentifier(ahead + 1) && at("AS", ahead + 2);
  if (at("QUALIFY", ahead)) return atExpression(ahead + 1) && !atIdentifierList(ahead + 1);
  if (at("MATCH", ahead)) return atExpression(ahead + 1) && !atIdentifierList(ahead + 1) && !atSoftClause(ahead + 1);
  return atAny({"FETCH FIRST", "FETCH NEXT", "TABLESAMPLE BERNOULLI", "TABLESAMPLE SYSTEM", "MATCH_RECOGNIZE ("},
               ahead);
}

bool TokenReader::atIdentifierList(size_t ahead) const {
  if (!at("(", ahead)) return false;
  while (atIdentifier(ahead + 1) && at(",", ahead + 2)) ahead += 2;
  return atIdentifier(ahead + 1) && at(")", ahead + 2);
}

bool TokenReader::atParenthesizedQuery(size_t ahead) const {
  return at("(", ahead) && parentheses_[position_ + ahead].holdsQuery;
}

size_t TokenReader::afterParentheses(size_t ahead) const {
  return parentheses_[position_ + ahead].close + 1 - position_;
}

ast::Identifier TokenReader::identifier() {
  if (!atIdentifier()) failExpecting("<identifier>");
  const Token& token = next();
  if (token.kind == TokenKind::kWord) return {std::string(token.text), false, token.location};
  if (token.text.size() == 2) fail(token.location, "Zero-length delimited identifier not allowed");
  return {unquote(token.text), true, token.location};
}

ast::QualifiedName TokenReader::qualifiedName() {
  ast::QualifiedName name;
  do {
    name.parts.push_back(identifier());
  } while (accept("."));
  return name;
}

ast::Identifiers TokenReader::identifierList() {
  expect("(");
  ast::Identifiers names = commaList([&] { return identifier(); });
  expect(")");
  return names;
}

std::string TokenReader::string() {
  if (!atString()) failExpecting("<string>");
  const Token& token = next();
  if (token.kind == TokenKind::kString) return unquote(token.text);
  std::string escape = "\\";
  if (accept("UESCAPE")) {
    if (peek().kind != TokenKind::kString) failExpecting("<string>");
    escape = unquote(next().text);
  }
  return decodeUnicodeEscapes(unquote(token.text.substr(2)), escape, token.location);
}

int64_t TokenReader::integer(bool negative) {
  if (peek().kind != TokenKind::kInteger) failExpecting("<integer>");
  const Token& token = next();
  std::string digits = toLowerAscii(token.text);
  std::erase(digits, '_');
  const int base = digits.starts_with("0x") ? 16 : digits.starts_with("0o") ? 8 : digits.starts_with("0b") ? 2 : 10;
  digits.replace(0, base == 10 ? 0 : 2, negative ? "-" : "");
  int64_t value = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ec != std::errc()) {
    fail(token.location, fmt::format("Invalid numeric literal: {}{}", negative ? "-" : "", token.text));
  }
  return value;
}

std::string TokenReader::sourceFrom(const Token& first) const {
  const std::string_view last = tokens_[position_ - 1].text;
  return {first.text.data(), last.data() + last.size()};
}

void TokenReader::failExpecting(std::string_view expected) const {
  const Token& token = peek();
  switch (token.kind) {
    case TokenKind::kBackquotedIdentifier:
      fail(token.location, "backquoted identifiers are not supported; use double quotes to quote identifiers");
    case TokenKind::kDigitIdentifier:
      fail(token.location, "identifiers must not start with a digit; surround the identifier with double quotes");
    case TokenKind::kUnterminated:
      fail(token.location,
           token.text.starts_with("/*") ? "this comment is never closed" : "this quote is never closed");
    default:
      break;
  }
  const bool reserved = token.kind == TokenKind::kReservedWord && expected == "<identifier>";
  fail(token.location,
       fmt::format("mismatched input '{:.100}'. Expecting: {}{}", token.kind == TokenKind::kEnd ? "<EOF>" : token.text,
                   expected, reserved ? " (a reserved word needs double quotes to be a name)" : ""));
}

void TokenReader::fail(Location location, std::string_view message) {
  throwErrorAt(location, ErrorCode::kSyntaxError, "{}", message);
}

}  // namespace kaon
