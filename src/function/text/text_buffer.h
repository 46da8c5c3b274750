#pragma once

#include <string_view>

#include "base/memory.h"

namespace kaon {

/// Builds a string that may grow far beyond its inputs, and so is charged.
class TextBuffer {
 public:
  void clear() { bytes_.clear(); }
  TextBuffer& operator+=(std::string_view part) {
    std::ranges::copy(part, bytes_.extend(part.size()));
    return *this;
  }
  std::string_view view() const { return {bytes_.data(), bytes_.size()}; }

 private:
  ChargedVector<char> bytes_;
};

}  // namespace kaon
