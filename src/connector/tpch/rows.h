#pragma once

#include <vector>

#include "connector/tpch/random.h"
#include "data/block.h"

/// A table is a series of *entities* (a part, an order), each with one or more rows (its suppliers, its lines). Every
/// random column has a stream of its own, in which each entity owns a fixed number of draws. So any value can be found
/// without generating those before it or beside it.
namespace kaon::tpch {

/// The sizes that follow from a scale factor.
struct Scale {
  double factor = 1;

  int64_t suppliers() const { return times(10'000); }
  int64_t customers() const { return times(150'000); }
  int64_t parts() const { return times(200'000); }
  int64_t orders() const { return times(1'500'000); }
  int64_t clerks() const { return std::max<int64_t>(times(1000), 1000); }
  /// Whether an order's customer and parts come from WideRandom.
  bool hasWideKeys() const { return factor >= 30'000; }

 private:
  int64_t times(double base) const { return static_cast<int64_t>(base * factor); }
};

inline constexpr uint32_t kMaxRowsPerEntity = 7;
/// No split crosses a multiple of this many entities if its keys are wide, because wide streams restart there.
inline constexpr int64_t kMaxSplitEntities = 16'384;
/// Keeps all of a batch's draws within Random::kNear of its first.
inline constexpr uint32_t kMaxBatchEntities = 8192;

/// One of the TPC's random streams.
struct Stream {
  uint32_t seed;
  uint32_t drawsPerRow = 1;
  uint32_t rowsPerEntity = 1;
};

struct Row {
  /// Counted from the batch's first entity.
  uint32_t entity;
  /// Counted from the entity's first row.
  uint32_t line;
};

using Numbers = std::vector<int64_t>;

/// Some rows of one batch, in ascending order.
struct Rows {
  Scale scale;
  /// Counted from 0.
  int64_t firstEntity = 0;
  std::vector<Row> list;

  uint32_t size() const { return static_cast<uint32_t>(list.size()); }

  /// Calls `visit(index, random)` for each row, with the generator placed at that row's draws.
  template <typename Visit>
  void forEach(Stream stream, Visit visit) const {
    const Random start = Random(stream.seed).after(firstEntity * stream.drawsPerRow * stream.rowsPerEntity);
    for (size_t i = 0; i < list.size(); ++i) {
      visit(i, start.afterFew(((list[i].entity * stream.rowsPerEntity) + list[i].line) * stream.drawsPerRow));
    }
  }

  /// One draw for each row. Both bounds are inclusive.
  Numbers draw(Stream stream, int64_t low, int64_t high) const;
  /// The numbers of the rows' entities, counted from `first`.
  Numbers ordinals(int64_t first = 1) const;
};

}  // namespace kaon::tpch
