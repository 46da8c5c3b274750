#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kaon {

/// A compiled LIKE pattern: segments of fixed length in code points, with a % between each two. Taking the leftmost
/// match of each is always right, so nothing is ever retried.
class LikePattern {
 public:
  /// Throws INVALID_FUNCTION_ARGUMENT for a bad escape.
  LikePattern(std::string_view pattern, std::optional<std::string_view> escape);

  /// `text` is padded as for findInPadded().
  bool matches(std::string_view text) const;

  /// The forms that have a loop of their own.
  enum class Form : uint8_t { kExact, kPrefix, kSuffix, kContains, kGeneral };
  Form form() const { return form_; }
  /// The one literal of a form other than kGeneral.
  std::string_view literal() const { return literal_; }

 private:
  /// Some underscores, then a literal that may be empty.
  struct Piece {
    size_t skipped = 0;
    std::string literal;
  };
  using Segment = std::vector<Piece>;

  void chooseForm();
  // These take what they match off `text`.
  static bool takePrefix(std::string_view& text, std::span<const Piece> pieces);
  static bool takeSuffix(std::string_view& text, const Segment& segment);
  static bool takeThroughFirst(std::string_view& text, const Segment& segment);

  std::vector<Segment> segments_;
  Form form_ = Form::kGeneral;
  std::string literal_;
};

}  // namespace kaon
