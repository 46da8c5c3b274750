#pragma once

#include <string_view>
#include <vector>

namespace kaon::shell {

struct SplitScript {
  /// Without their semicolons and surrounding blanks. Those with nothing but comments are left out.
  std::vector<std::string_view> statements;
  /// What follows the last semicolon.
  std::string_view rest;
  /// Whether `rest` has more than blanks and finished comments.
  bool restHasTokens = false;
};

/// Cuts at the semicolons that are outside quotes, comments and the bodies of functions. The parts point into `script`.
SplitScript splitScript(std::string_view script);

}  // namespace kaon::shell
