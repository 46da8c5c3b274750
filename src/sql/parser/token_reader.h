#pragma once

#include <initializer_list>

#include "sql/ast/name.h"
#include "sql/lexer.h"

namespace kaon {

/// What every part of the parser needs: look-ahead, names, strings, errors and the depth limit.
/// A `phrase` is one or more upper-case words or symbols with a space between them, such as "IF NOT EXISTS".
class TokenReader {
 public:
  explicit TokenReader(std::string_view sql);

  ast::Identifier identifier();
  ast::QualifiedName qualifiedName();
  void expectEnd();
  bool accept(std::string_view phrase);

 protected:
  /// Counts the depth of the tree that is parsed while it lives.
  class Level {
   public:
    /// With `own` false it adds no level until wrap() is called.
    explicit Level(TokenReader& reader, bool own = true);
    ~Level();
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

    /// Everything parsed so far has become the child of a new node.
    void wrap();

   private:
    TokenReader& reader_;
    int outerDepth_;
    int outerDeepest_;
  };

  const Token& peek(size_t ahead = 0) const { return tokens_[std::min(position_ + ahead, tokens_.size() - 1)]; }
  Location here() const { return peek().location; }
  const Token& next();

  bool at(std::string_view phrase, size_t ahead = 0) const { return matchLength(phrase, ahead) > 0; }
  bool atAny(std::initializer_list<std::string_view> phrases, size_t ahead = 0) const;
  void expect(std::string_view phrase);
  /// The index of the phrase that was read.
  std::optional<size_t> acceptAny(std::initializer_list<std::string_view> phrases);
  size_t expectAny(std::initializer_list<std::string_view> phrases);
  /// True after `yes`, false after `no`.
  std::optional<bool> acceptEither(std::string_view yes, std::string_view no);

  bool atIdentifier(size_t ahead = 0) const;
  bool atString(size_t ahead = 0) const;
  bool atExpression(size_t ahead = 0) const;
  /// At a word that is not reserved, but starts a clause here and so is no alias.
  bool atSoftClause(size_t ahead = 0) const;
  /// At a parenthesis that holds a query and nothing else.
  bool atParenthesizedQuery(size_t ahead = 0) const;
  /// How far ahead the token after the closing partner of a parenthesis is.
  size_t afterParentheses(size_t ahead = 0) const;

  /// `(name, ...)`.
  ast::Identifiers identifierList();
  std::string string();
  int64_t integer(bool negative = false);

  /// One or more items between commas.
  template <typename Parse>
  auto commaList(Parse parse) {
    std::vector<decltype(parse())> items;
    do {
      items.push_back(parse());
    } while (accept(","));
    return items;
  }

  /// The source from `first` to the last token read.
  std::string sourceFrom(const Token& first) const;

  [[noreturn]] void failExpecting(std::string_view expected) const;
  [[noreturn]] static void fail(Location location, std::string_view message);

 private:
  struct Parenthesis {
    size_t close = 0;
    bool holdsQuery = false;
  };

  void classifyParentheses();
  size_t matchLength(std::string_view phrase, size_t ahead) const;
  bool atIdentifierList(size_t ahead) const;
  void checkDepth() const;

  std::vector<Token> tokens_;
  std::vector<Parenthesis> parentheses_;  ///< By the index of the opening token.
  size_t position_ = 0;
  int depth_ = 0;
  int deepest_ = 0;
};

}  // namespace kaon
