#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace kaon {

/// A compiled regular expression and its current match. For one thread at a time.
class Regexp {
 public:
  /// Throws INVALID_FUNCTION_ARGUMENT for a bad pattern.
  explicit Regexp(std::string_view pattern);
  ~Regexp();

  /// Without the whole match, which is group 0.
  uint32_t groupCount() const;
  std::optional<uint32_t> groupNamed(std::string_view name) const;

  /// Finds the first match at or after a byte offset. `text` must outlive the match.
  /// Throws EXCEEDED_CPU_LIMIT if the search backtracks beyond all reason.
  bool findFirst(std::string_view text, size_t offset = 0);
  bool findNext();

  size_t start() const { return bounds_[0]; }
  size_t end() const { return bounds_[1]; }
  /// Nothing if the group took no part in the match.
  std::optional<std::string_view> group(size_t index) const;

 private:
  class Engine;

  std::unique_ptr<Engine> engine_;
  const size_t* bounds_;
  std::string_view text_;
};

}  // namespace kaon
