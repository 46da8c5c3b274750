#include "function/operator/like_pattern.h"

#include "base/error.h"
#include "data/scalar/utf8.h"
#include "function/substring_search.h"

namespace kaon {
namespace {

bool skipCodePoints(std::string_view& text, size_t count) {
  for (; count > 0 && !text.empty(); --count) text.remove_prefix(utf8::next(text, 0));
  return count == 0;
}

}  // namespace

LikePattern::LikePattern(std::string_view pattern, std::optional<std::string_view> escape) : segments_(1) {
  if (escape && utf8::length(*escape) != 1) {
    throwError(ErrorCode::kInvalidFunctionArgument, "Escape string must be a single character");
  }
  const auto take = [&] {
    const std::string_view character = utf8::prefix(pattern, 1);
    pattern.remove_prefix(character.size());
    return character;
  };
  while (!pattern.empty()) {
    std::string_view character = take();
    const bool escaped = character == escape;
    if (escaped) character = take();
    if (escaped && character != "%" && character != "_" && character != escape) {
      throwError(ErrorCode::kInvalidFunctionArgument,
                 "Escape character must be followed by '%', '_' or the escape character itself");
    }
    Segment& segment = segments_.back();
    if (!escaped && character == "%") {
      if (segments_.size() == 1 || !segment.empty()) segments_.emplace_back();
    } else if (!escaped && character == "_") {
      if (segment.empty() || !segment.back().literal.empty()) segment.emplace_back();
      ++segment.back().skipped;
    } else {
      if (segment.empty()) segment.emplace_back();
      segment.back().literal += character;
    }
  }
  chooseForm();
}

void LikePattern::chooseForm() {
  const auto filled = [](const Segment& segment) { return !segment.empty(); };
  if (std::ranges::count_if(segments_, filled) != 1) return;
  const Segment& only = *std::ranges::find_if(segments_, filled);
  if (only.size() != 1 || only[0].skipped != 0) return;
  literal_ = only[0].literal;
  const bool atEnd = filled(segments_.back());
  if (filled(segments_.front())) {
    form_ = atEnd ? Form::kExact : Form::kPrefix;
  } else {
    form_ = atEnd ? Form::kSuffix : Form::kContains;
  }
}

bool LikePattern::takePrefix(std::string_view& text, std::span<const Piece> pieces) {
  for (const Piece& piece : pieces) {
    if (!skipCodePoints(text, piece.skipped) || !text.starts_with(piece.literal)) return false;
    text.remove_prefix(piece.literal.size());
  }
  return true;
}

bool LikePattern::takeSuffix(std::string_view& text, const Segment& segment) {
  for (const Piece& piece : std::views::reverse(segment)) {
    if (!text.ends_with(piece.literal)) return false;
    text.remove_suffix(piece.literal.size());
    for (size_t i = 0; i < piece.skipped; ++i) {
      if (text.empty()) return false;
      text = text.substr(0, utf8::previous(text, text.size()));
    }
  }
  return true;
}

bool LikePattern::takeThroughFirst(std::string_view& text, const Segment& segment) {
  const Piece& first = segment.front();
  if (!skipCodePoints(text, first.skipped)) return false;
  for (size_t start = 0; (start = findInPadded(text, first.literal, start)) != std::string_view::npos; ++start) {
    std::string_view rest = text.substr(start + first.literal.size());
    if (takePrefix(rest, std::span(segment).subspan(1))) {
      text = rest;
      return true;
    }
  }
  return false;
}

bool LikePattern::matches(std::string_view text) const {
  if (!takePrefix(text, segments_.front())) return false;
  if (segments_.size() == 1) return text.empty();
  if (!takeSuffix(text, segments_.back())) return false;
  for (size_t i = 1; i + 1 < segments_.size(); ++i) {
    if (!takeThroughFirst(text, segments_[i])) return false;
  }
  return true;
}

}  // namespace kaon
