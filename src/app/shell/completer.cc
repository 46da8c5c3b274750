#include "app/shell/completer.h"

#include "app/shell/splitter.h"
#include "base/text.h"
#include "sql/lexer.h"

namespace kaon::shell {
namespace {

constexpr std::string_view kKeywords =
    "ALTER ANALYZE AND BETWEEN BIGINT BOOLEAN CASE CAST CATALOGS COLUMNS COMMENT COMMIT CREATE CROSS CURRENT_DATE "
    "CURRENT_TIMESTAMP DATE DEALLOCATE DECIMAL DELETE DESC DESCRIBE DISTINCT DOUBLE DROP ELSE EXCEPT EXECUTE EXISTS "
    "EXPLAIN EXTRACT FALSE FETCH FILTER FOLLOWING FROM FULL FUNCTIONS GRANT GROUP GROUPING HAVING INNER INSERT INTEGER "
    "INTERSECT INTERVAL INTO JOIN LATERAL LEFT LIKE LIMIT MERGE NOT NULL NULLS OFFSET ORDER OUTER OVER PARTITION "
    "PRECEDING PREPARE RECURSIVE REPLACE RESET REVOKE RIGHT ROLLBACK ROLLUP SCHEMA SCHEMAS SELECT SESSION SET SHOW "
    "TABLE TABLES THEN TIMESTAMP TRUE UNBOUNDED UNION UNNEST UPDATE USE USING VALUES VARBINARY VARCHAR VIEW WHEN WHERE "
    "WINDOW WITH";
constexpr size_t kMaxTablesConsulted = 8;

/// The parts of a dotted name, each as SQL.
using Path = std::vector<std::string_view>;

bool isWordByte(char byte) { return std::isalnum(static_cast<uint8_t>(byte)) != 0 || byte == '_' || byte < 0; }
bool isName(const Token& token) { return token.kind == TokenKind::kWord || token.kind == TokenKind::kQuotedIdentifier; }

bool introducesTable(const Token& token) {
  return std::ranges::contains(std::array{"FROM", "JOIN", "INTO", "TABLE", "VIEW", "UPDATE", "DESCRIBE", "USE"},
                               token.key);
}

std::string asIdentifier(const std::string& name) {
  const std::vector<Token> tokens = tokenize(name);
  return tokens[0].kind == TokenKind::kWord && tokens[0].text == name ? name : quoteWith(name, '"');
}

/// The dotted names that stand where a table may.
std::vector<Path> tablesIn(std::string_view sql) {
  const std::vector<Token> tokens = tokenize(sql);
  std::vector<Path> tables;
  bool inFromList = false;
  for (size_t i = 0; i + 1 < tokens.size() && tables.size() < kMaxTablesConsulted; ++i) {
    if (tokens[i].kind == TokenKind::kReservedWord && tokens[i].key != "AS") inFromList = tokens[i].key == "FROM";
    if (!(introducesTable(tokens[i]) || (inFromList && tokens[i].key == ",")) || !isName(tokens[i + 1])) continue;
    Path& path = tables.emplace_back(Path{tokens[++i].text});
    for (; tokens[i + 1].key == "." && isName(tokens[i + 2]); i += 2) path.push_back(tokens[i + 2].text);
  }
  return tables;
}

/// Removes `a.b.` from the end of the tokens, and returns its names.
Path takeQualifier(std::vector<Token>& tokens) {
  Path path;
  for (; tokens.size() >= 2 && tokens.back().key == "." && isName(tokens.end()[-2]); tokens.resize(tokens.size() - 2)) {
    path.insert(path.begin(), tokens.end()[-2].text);
  }
  return path;
}

std::string show(std::string_view what, const Path& path) {
  return fmt::format("SHOW {} FROM {}", what, fmt::join(path, "."));
}

}  // namespace

Completions Completer::complete(std::string_view before, std::string_view after) {
  before = splitScript(before).rest;
  Completions result{
      before.substr(std::ranges::find_if_not(std::views::reverse(before), isWordByte).base() - before.begin())};
  std::vector<Token> tokens = tokenize(before.substr(0, before.size() - result.typed.size()));
  tokens.pop_back();
  if (!tokens.empty() && tokens.back().kind == TokenKind::kUnterminated) return result;
  const Path qualifier = takeQualifier(tokens);
  const bool wantsTable = !tokens.empty() && introducesTable(tokens.back());

  const auto matches = [&](std::string_view word) {
    return equalsIgnoreCase(word.substr(0, result.typed.size()), result.typed);
  };
  const auto offer = [&](const std::string& sql) {
    for (const std::string& name : ask(sql)) {
      if (matches(name)) result.words.push_back(asIdentifier(name));
    }
  };
  const bool inCatalog = !session_.catalog.empty();
  if (!tokens.empty()) {
    if (qualifier.empty() && wantsTable) offer("SHOW CATALOGS");
    if (qualifier.empty() && wantsTable && inCatalog) offer("SHOW SCHEMAS");
    if (qualifier.empty() && !session_.schema.empty()) offer("SHOW TABLES");
    if (qualifier.size() == 1) offer(show("SCHEMAS", qualifier));
    if ((qualifier.size() == 1 && inCatalog) || qualifier.size() == 2) offer(show("TABLES", qualifier));
  }
  // A qualifier that is no catalog or schema is a table or an alias.
  if (!wantsTable && (qualifier.empty() || result.words.empty())) {
    const std::string statement = fmt::format("{}{}", before, after);
    for (const Path& table : tablesIn(statement)) offer(show("COLUMNS", table));
  }
  if (!wantsTable && qualifier.empty() && !result.typed.empty()) {
    const bool lowerCase = result.typed != toUpperAscii(result.typed);
    const auto offerWord = [&](std::string_view word) {
      if (matches(word)) result.words.push_back(lowerCase ? toLowerAscii(word) : toUpperAscii(word));
    };
    std::ranges::for_each(split(kKeywords, ' '), offerWord);
    if (!tokens.empty()) {
      std::ranges::for_each(ask("SHOW FUNCTIONS"), offerWord);
      offer("SHOW CATALOGS");
    }
  }
  std::ranges::sort(result.words);
  result.words.erase(std::ranges::unique(result.words).begin(), result.words.end());
  return result;
}

const std::vector<std::string>& Completer::ask(const std::string& sql) {
  const auto [entry, isNew] = answers_.try_emplace(sql);
  if (!isNew) return entry->second;
  // A wrong guess must not abort the user's transaction.
  ClientSession session = session_;
  session.transaction.clear();
  try {
    RemoteQuery query(endpoint_, session, sql, CellStyle::kPlain);
    while (const std::optional<std::vector<Row>> rows = query.next()) {
      for (const Row& row : *rows) entry->second.push_back(row.at(0).value_or(""));
    }
  } catch (const std::exception&) {
    entry->second.clear();  // The next statement will say what is wrong with the server.
  }
  return entry->second;
}

}  // namespace kaon::shell
