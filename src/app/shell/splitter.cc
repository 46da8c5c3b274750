#include "app/shell/splitter.h"

#include "base/text.h"
#include "sql/lexer.h"

namespace kaon::shell {
namespace {

/// Follows the blocks of a function's body, whose own statements end in semicolons too.
class RoutineTracker {
 public:
  bool isInBlock() const { return depth_ > 0; }

  void see(std::string_view previous, std::string_view word, std::string_view next) {
    if (previous == ".") return;
    if (word == "FUNCTION") declared_ = true;
    if (word == "RETURNS" && declared_) awaitsBody_ = true;
    if (word == "BEGIN" && (awaitsBody_ || isInBlock())) ++depth_;
    if (word == "BEGIN" || word == "RETURN" || word == "AS") awaitsBody_ = false;
    if (!isInBlock()) return;
    // IF and the loops name themselves after their END, so only blocks and CASE need counting.
    if (word == "CASE" && previous != "END") ++depth_;
    if (word == "END" && next != "IF" && next != "LOOP" && next != "WHILE" && next != "REPEAT") --depth_;
  }

 private:
  bool declared_ = false;
  bool awaitsBody_ = false;
  int depth_ = 0;
};

}  // namespace

SplitScript splitScript(std::string_view script) {
  const std::vector<Token> tokens = tokenize(script);
  SplitScript split{.rest = script};
  RoutineTracker routine;
  for (size_t i = 0; tokens[i].kind != TokenKind::kEnd; ++i) {
    const std::string_view previous = i > 0 ? std::string_view(tokens[i - 1].key) : "";
    // To the lexer, a function's definition whose closing $$ is still to come is two symbols.
    if (previous == "AS" && tokens[i].key == "$" && tokens[i + 1].key == "$") break;
    if (tokens[i].key != ";" || routine.isInBlock()) {
      routine.see(previous, tokens[i].key, tokens[i + 1].key);
      split.restHasTokens = true;
      continue;
    }
    const auto size = static_cast<size_t>(tokens[i].text.data() - split.rest.data());
    if (std::exchange(split.restHasTokens, false)) split.statements.push_back(trim(split.rest.substr(0, size)));
    split.rest.remove_prefix(size + 1);
    routine = {};
  }
  return split;
}

}  // namespace kaon::shell
