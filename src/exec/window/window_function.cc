#include "exec/window/window_function.h"

#include "data/block_builder.h"
#include "data/block_ops.h"

namespace kaon {
namespace {

/// A function that gives each row a number.
template <typename NumberOf>
class Numbering : public WindowComputation {
 public:
  Numbering(TypeRef type, NumberOf numberOf) : type_(type), numberOf_(std::move(numberOf)) {}

  BlockPtr compute(RowSpan rows) override {
    BlockBuilder result(type_);
    result.reserve(rows.size());
    for (uint32_t row = rows.begin; row < rows.end; ++row) {
      if (const std::optional number = numberOf_(row)) {
        result.append(*number);
      } else {
        result.appendNull();
      }
    }
    return result.build();
  }

 private:
  TypeRef type_;
  NumberOf numberOf_;
};

std::optional<int64_t> checkedArgument(const Block& values, uint32_t row, int64_t least, std::string_view what) {
  if (values.isNull(row)) return std::nullopt;
  if (values.at<int64_t>(row) < least)
    throwError(ErrorCode::kInvalidFunctionArgument, "{} must be at least {}", what, least);
  return values.at<int64_t>(row);
}

int64_t tileOf(int64_t position, int64_t rows, int64_t tiles) {
  const int64_t size = rows / tiles;
  const int64_t rowsInLargerTiles = (rows % tiles) * (size + 1);
  return 1 + (position < rowsInLargerTiles ? position / (size + 1) : (position - (rows % tiles)) / size);
}

/// A function that gives each row the value of another.
class ValuePicking : public WindowComputation {
 public:
  ValuePicking(const WindowFunction& function, const WindowPartitions& partitions)
      : function_(function), partitions_(partitions) {
    const std::string& name = function.call.function.name();
    direction_ = name == "lag" || name == "last_value" ? -1 : 1;
    isRelative_ = name == "lag" || name == "lead";
    for (const Column& argument : function.call.arguments) arguments_.push_back(partitions.column(argument));
    if (!function.ignoreNulls) return;
    for (uint32_t row = 0; row < partitions.page().rows; ++row) {
      countedBefore_.push(static_cast<uint32_t>(counted_.size()));
      if (!arguments_[0]->isNull(row)) counted_.push(row);
    }
    countedBefore_.push(static_cast<uint32_t>(counted_.size()));
  }

  BlockPtr compute(RowSpan rows) override {
    BlockBuilder result(function_.call.output.type);
    for (uint32_t row = rows.begin; row < rows.end; ++row) {
      if (const std::optional<uint32_t> source = isRelative_ ? relativeRow(row) : rowInFrame(row)) {
        result.appendRow(*arguments_[0], *source);
      } else if (arguments_.size() > 2) {
        result.appendRow(*arguments_[2], row);
      } else {
        result.appendNull();
      }
    }
    return result.build();
  }

 private:
  std::optional<uint32_t> relativeRow(uint32_t row) const {
    const std::optional<int64_t> offset = arguments_.size() > 1 ? checkedArgument(*arguments_[1], row, 0, "Offset") : 1;
    if (!offset) throwError(ErrorCode::kInvalidFunctionArgument, "Offset must not be null");
    if (*offset == 0) return row;
    const RowSpan partition = partitions_.partitionOf(row);
    return nth(direction_ < 0 ? RowSpan{partition.begin, row} : RowSpan{row + 1, partition.end}, *offset);
  }

  std::optional<uint32_t> rowInFrame(uint32_t row) const {
    const RowSpan frame = partitions_.frameOf(function_.frame, row);
    if (frame.size() == 0) return std::nullopt;
    const std::optional<int64_t> place = arguments_.size() > 1 ? checkedArgument(*arguments_[1], row, 1, "Offset") : 1;
    return place ? nth(frame, *place) : std::nullopt;
  }

  /// Counting from 1, in the function's direction, the rows that are not ignored.
  std::optional<uint32_t> nth(RowSpan span, int64_t place) const {
    if (function_.ignoreNulls) span = {countedBefore_[span.begin], countedBefore_[span.end]};
    if (std::cmp_greater(place, span.size())) return std::nullopt;
    const auto index = static_cast<uint32_t>(direction_ < 0 ? span.end - place : span.begin + place - 1);
    return function_.ignoreNulls ? counted_[index] : index;
  }

  const WindowFunction& function_;
  const WindowPartitions& partitions_;
  std::vector<BlockPtr> arguments_;
  int direction_;
  bool isRelative_;
  /// With IGNORE NULLS: the rows that have a value, and for each row how many of them precede it.
  ChargedVector<uint32_t> counted_;
  ChargedVector<uint32_t> countedBefore_;
};

}  // namespace

std::unique_ptr<WindowComputation> computeWindowFunction(const WindowFunction& function,
                                                         const WindowPartitions& partitions) {
  const auto numbering = [&]<typename NumberOf>(NumberOf numberOf) {
    return std::make_unique<Numbering<NumberOf>>(function.call.output.type, std::move(numberOf));
  };
  const WindowPartitions& all = partitions;
  const auto rowsBefore = [&all](uint32_t position, uint32_t row) {
    return int64_t{position} - all.partitionOf(row).begin;
  };
  const std::string& name = function.call.function.name();
  if (name == "row_number") return numbering([=](uint32_t row) { return rowsBefore(row, row) + 1; });
  if (name == "rank") return numbering([=, &all](uint32_t row) { return rowsBefore(all.peersOf(row).begin, row) + 1; });
  if (name == "dense_rank") {
    return numbering([&all](uint32_t row) {
      return int64_t{all.peerGroupOf(row)} - all.peerGroupOf(all.partitionOf(row).begin) + 1;
    });
  }
  if (name == "percent_rank") {
    return numbering([=, &all](uint32_t row) {
      return static_cast<double>(rowsBefore(all.peersOf(row).begin, row)) /
             std::max(1U, all.partitionOf(row).size() - 1);
    });
  }
  if (name == "cume_dist") {
    return numbering([=, &all](uint32_t row) {
      return static_cast<double>(rowsBefore(all.peersOf(row).end, row)) / all.partitionOf(row).size();
    });
  }
  if (name == "ntile") {
    return numbering([=, &all, tiles = all.column(function.call.arguments[0])](uint32_t row) {
      return checkedArgument(*tiles, row, 1, "Buckets")
          .transform(std::bind_front(tileOf, rowsBefore(row, row), all.partitionOf(row).size()));
    });
  }
  return std::make_unique<ValuePicking>(function, partitions);
}

}  // namespace kaon
