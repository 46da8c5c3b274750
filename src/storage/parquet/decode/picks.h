#pragma once

#include "data/selection.h"

namespace kaon::parquet {

/// Ascending places among a page's values: a selection, moved by an amount that wraps around to be negative.
struct Picks {
  Selection selection;
  uint32_t shift = 0;

  uint32_t size() const { return selection.size(); }
  bool isRun() const { return selection.isRun(); }
  uint32_t operator[](uint32_t index) const { return selection[index] + shift; }

  /// Calls `visit(index, place)`.
  template <typename Visit>
  [[gnu::always_inline]] void forEach(Visit visit) const {
    if (isRun()) return Selection::run((*this)[0], size()).forEach(visit);
    selection.forEach([&visit, shift = shift](size_t i, size_t position) {
      visit(i, size_t{static_cast<uint32_t>(position) + shift});
    });
  }
};

}  // namespace kaon::parquet
