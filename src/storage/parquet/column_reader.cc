#include "storage/parquet/column_reader.h"

#include "storage/parquet/decode/conversion.h"
#include "storage/parquet/decode/kernels.h"
#include "storage/parquet/decode/value_decoder.h"
#include "storage/parquet/nested_reader.h"

namespace kaon::parquet {
namespace {

/// Which rows of a page hold values, and where those lie among its values.
class PagePresence {
 public:
  /// Returns the number of values.
  uint32_t decode(std::string_view levels, uint32_t rows) {
    RunDecoder decoder(levels, 1);
    if (decoder.startsWithOnes(rows)) return rows;
    // With a word for the end, so that it too has a rank.
    bitmap_.assign((rows / 64) + 1, 0);
    decoder.readBitmap(rows, bitmap_.data());
    ranks_.resize(bitmap_.size());
    uint32_t values = 0;
    for (size_t word = 0; word < bitmap_.size(); ++word) {
      ranks_[word] = values;
      values += std::popcount(bitmap_[word]);
    }
    return values;
  }

  /// The values of `rows`. Sets their bits in `validity`, from `firstBit` on.
  Picks valuesOf(Picks rows, uint64_t* validity, size_t firstBit) {
    if (rows.isRun()) {
      copyBits(reinterpret_cast<const char*>(bitmap_.data()), rows[0], rows.size(), validity, firstBit);
      const uint32_t first = rank(rows[0]);
      return {Selection::run(first, rank(rows[0] + rows.size()) - first)};
    }
    places_.resize(rows.size());
    uint32_t* __restrict places = places_.data();
    size_t count = 0;
    for (uint32_t i = 0; i < rows.size();) {
      const size_t word = (firstBit + i) / 64;
      const size_t end = std::min<size_t>(rows.size(), ((word + 1) * 64) - firstBit);
      uint64_t valid = 0;
      for (; i < end; ++i) {
        const uint32_t row = rows.selection.positions()[i] + rows.shift;
        const uint64_t present = bits::test(bitmap_.data(), row) ? 1 : 0;
        places[count] = rank(row);
        count += present;
        valid |= present << ((firstBit + i) % 64);
      }
      validity[word] |= valid;
    }
    return {Selection::of(places, count)};
  }

 private:
  uint32_t rank(uint32_t row) const {
    return ranks_[row / 64] + std::popcount(bitmap_[row / 64] & ((uint64_t{1} << (row % 64)) - 1));
  }

  ChargedVector<uint64_t> bitmap_;
  /// The number of values before each word.
  ChargedVector<uint32_t> ranks_;
  ChargedVector<uint32_t> places_;
};

/// A column that is not nested. Only pages with wanted rows are loaded, and only wanted values are decoded.
class FlatColumnReader final : public ColumnReader {
 public:
  FlatColumnReader(FileInput& input, const RowGroup& group, const Field& leaf, TypeRef type)
      : groupRows_(group.rows),
        isOptional_(leaf.definitionLevel > 0),
        conversion_(leaf, type),
        pages_(input, leaf, group.chunks[*leaf.leaf]),
        values_(pages_, leaf, group.chunks[*leaf.leaf]) {}

  BlockPtr read(int64_t firstRow, Selection rows) override {
    values_.reserve(rows.size());
    BufferPtr validity;
    for (uint32_t done = 0; done < rows.size();) {
      if (firstRow + rows[done] >= pageEnd_) loadPageOf(firstRow + rows[done]);
      const Selection rest = rows.slice(done, rows.size() - done);
      Picks picks{rest.slice(0, countBefore(rest, pageEnd_ - firstRow)), static_cast<uint32_t>(firstRow - pageBegin_)};
      const uint32_t count = picks.size();
      if (pageHasNulls_ && !validity) {
        validity = bits::filled(rows.size(), false);
        setBits(validity->as<uint64_t>(), 0, done);
      }
      if (pageHasNulls_) {
        picks = presence_.valuesOf(picks, validity->as<uint64_t>(), done);
      } else if (validity) {
        setBits(validity->as<uint64_t>(), done, count);
      }
      values_.append(picks);
      done += count;
    }
    return conversion_.apply(values_.finish(rows.size(), std::move(validity)));
  }

 private:
  static uint32_t countBefore(Selection rows, int64_t end) {
    if (rows[rows.size() - 1] < end) return rows.size();
    if (rows.isRun()) return static_cast<uint32_t>(end - rows[0]);
    return std::lower_bound(rows.positions(), rows.positions() + rows.size(), end) - rows.positions();
  }

  void loadPageOf(int64_t row) {
    std::optional<PageHeader> page;
    while (pageEnd_ <= row) {
      page = pages_.nextDataPage();
      require(page.has_value(), "a column has fewer values than its row group has rows");
      pageBegin_ = pageEnd_;
      pageEnd_ += page->values;
    }
    require(pageEnd_ <= groupRows_, "a column has more values than its row group has rows");
    const PageBody body = values_.load(*page);
    const uint32_t count = isOptional_ ? presence_.decode(body.definitionLevels, page->values) : page->values;
    pageHasNulls_ = count < page->values;
    values_.startPage(*page, body.values, count);
  }

  const int64_t groupRows_;
  const bool isOptional_;
  Conversion conversion_;
  PageReader pages_;
  ValueDecoder values_;
  int64_t pageBegin_ = 0;
  int64_t pageEnd_ = 0;
  bool pageHasNulls_ = false;
  PagePresence presence_;
};

}  // namespace

std::unique_ptr<ColumnReader> openColumn(FileInput& input, const RowGroup& group, const Field& field, TypeRef type) {
  if (type->isNested()) return openNestedColumn(input, group, field, type);
  if (!field.leaf || field.repetitionLevel > 0) refuseType(field, type);
  return std::make_unique<FlatColumnReader>(input, group, field, type);
}

}  // namespace kaon::parquet
