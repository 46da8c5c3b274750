#pragma once

#include "app/shell/remote_query.h"

namespace kaon::shell {

struct Completions {
  /// The start of a name that the cursor follows.
  std::string_view typed;
  /// What may replace it, sorted.
  std::vector<std::string> words;
};

/// Finds keywords and names. It asks the server when they are first wanted, and remembers the answers.
class Completer {
 public:
  Completer(const Endpoint& endpoint, const ClientSession& session) : endpoint_(endpoint), session_(session) {}

  /// `before` and `after` are the input on each side of the cursor.
  Completions complete(std::string_view before, std::string_view after);
  /// For when a statement may have changed the names, or what they refer to.
  void forget() { answers_.clear(); }

 private:
  /// The first column of a statement's rows; nothing if it fails.
  const std::vector<std::string>& ask(const std::string& sql);

  const Endpoint& endpoint_;
  const ClientSession& session_;
  std::map<std::string, std::vector<std::string>> answers_;
};

}  // namespace kaon::shell
