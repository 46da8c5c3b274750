#pragma once

#include <functional>

#include "connector/tpch/rows.h"
#include "spi/table.h"

namespace kaon::tpch {

struct Column {
  /// Without the table's prefix.
  std::string_view name;
  /// Money and quantities are decimal(12,2) here, whatever the catalog maps them to.
  TypeRef type;
  ColumnStatistics statistics;
  std::function<BlockPtr(const Rows&)> generate;
  bool readsTextPool = false;
};

using NumberSource = std::function<Numbers(const Rows&)>;

/// The values that a column of numbers takes.
struct Extent {
  int64_t low;
  int64_t high;
  /// Zero stands for all from low to high.
  int64_t distinct = 0;
};

/// A fixed list of strings, which columns refer to as their dictionary.
class Choices {
 public:
  explicit Choices(const std::vector<std::string>& texts);
  /// Every way to take one entry from each comma-separated list, joined by spaces. The last list varies fastest.
  static Choices of(std::initializer_list<std::string_view> lists);

  int64_t size() const { return block_->size(); }
  std::string_view operator[](size_t index) const { return block_->values<StringView>()[index].view(); }
  const BlockPtr& block() const { return block_; }

 private:
  BlockPtr block_;
};

TypeRef moneyType();

/// Of an integer, date or money type; money counts cents.
Column numberColumn(std::string_view name, TypeRef type, Extent extent, NumberSource source);
Column uniformColumn(std::string_view name, TypeRef type, Stream stream, int64_t low, int64_t high);

/// `choices` must live for ever.
Column choiceColumn(std::string_view name, int32_t length, const Choices& choices, NumberSource indices);
Column choiceColumn(std::string_view name, int32_t length, const Choices& choices, Stream stream);

/// A prefix and a number of at least nine digits, such as Clerk#000000042.
Column labelColumn(std::string_view name, int32_t length, std::string_view prefix, int64_t count, NumberSource numbers);

/// Strings that are nearly all different.
Column textColumn(std::string_view name, int32_t length, double averageSize,
                  std::function<BlockPtr(const Rows&)> source);

/// Excerpts of the text pool.
Column commentColumn(int32_t length, uint32_t seed, int32_t averageSize, uint32_t rowsPerEntity = 1);

}  // namespace kaon::tpch
