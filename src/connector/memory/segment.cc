#include "connector/memory/segment.h"

#include "data/block_builder.h"
#include "data/block_ops.h"
#include "data/serial.h"

namespace kaon::memory {
namespace {

/// The engine's usual batch, so that scans hand stored blocks on without a copy.
constexpr uint32_t kPageRows = 4096;

template <typename T>
bool isNan(const T& value) {
  if constexpr (std::is_floating_point_v<T>) return std::isnan(value);
  return false;
}

template <typename T>
void findExtremes(TypeRef type, const Block& block, ColumnSummary& summary) {
  const T* values = block.values<T>();
  std::optional<uint32_t> lowest;
  uint32_t highest = 0;
  for (uint32_t row = 0; row < block.size(); ++row) {
    if (block.isNull(row) || isNan(values[row])) continue;
    if (!lowest || values[row] > values[highest]) highest = row;
    if (!lowest || values[row] < values[*lowest]) lowest = row;
  }
  if (!lowest) return;
  summary.min = valueAt(type, block, *lowest);
  summary.max = valueAt(type, block, highest);
}

ColumnSummary summarize(TypeRef type, const Block& block) {
  ColumnSummary summary{.bytes = static_cast<int64_t>(logicalSize(block))};
  if (block.mayHaveNulls())
    summary.nulls = static_cast<int64_t>(block.size() - bits::count(block.validity(), block.size()));
  if (Domain::supports(type) && type->physical < Physical::kString) {
    dispatchScalar(type->physical, [&]<typename T>() { findExtremes<T>(type, block, summary); });
  }
  return summary;
}

}  // namespace

uint64_t firstId() { return std::chrono::system_clock::now().time_since_epoch().count(); }

void ColumnSummary::merge(const ColumnSummary& other) {
  nulls += other.nulls;
  bytes += other.bytes;
  if (other.min.isNull()) return;
  if (min.isNull() || compareValues(other.min, min) < 0) min = other.min;
  if (max.isNull() || compareValues(other.max, max) > 0) max = other.max;
}

/// Copies its input into full pages of the catalog's memory, so that a table keeps nothing of the query alive.
class SegmentStore::Sink final : public PageSink {
 public:
  Sink(SegmentStore& store, WriteHandle write) : store_(store), write_(std::move(write)) {
    info_.node = store.node_;
    info_.columns.resize(write_.types.size());
  }

  void append(const Page& page) override {
    for (uint32_t begin = 0; begin < page.rows;) {
      const uint32_t rows = std::min(page.rows - begin, kPageRows - waitingRows_);
      waiting_.emplace_back(page, Selection::run(begin, rows));
      begin += rows;
      waitingRows_ += rows;
      if (waitingRows_ == kPageRows) flush();
    }
  }

  std::vector<std::string> finish() override {
    if (waitingRows_ > 0) flush();
    if (pages_.empty()) return {};
    info_.pages = static_cast<uint32_t>(pages_.size());
    info_.id = store_.add({write_.tableId, write_.writeId, std::make_shared<std::vector<Page>>(std::move(pages_))});
    return {serialize(info_)};
  }

 private:
  void flush() {
    Page page{.rows = waitingRows_};
    for (size_t column = 0; column < write_.types.size(); ++column) {
      page.columns.push_back(copyColumn(column));
      info_.columns[column].merge(summarize(write_.types[column], *page.columns.back()));
    }
    pages_.push_back(std::move(page));
    info_.rows += std::exchange(waitingRows_, 0);
    waiting_.clear();
  }

  BlockPtr copyColumn(size_t column) try {
    const MemoryScope scope(store_.memory_);
    BlockBuilder builder(write_.types[column]);
    builder.reserve(waitingRows_);
    for (const auto& [page, rows] : waiting_) builder.appendRows(*page.columns[column], rows);
    return builder.build();
  } catch (const Error& error) {
    if (error.code() != ErrorCode::kExceededLocalMemoryLimit) throw;
    throw Error(ErrorCode::kMemoryLimitExceeded, error.message());
  }

  SegmentStore& store_;
  const WriteHandle write_;
  std::vector<std::pair<Page, Selection>> waiting_;
  uint32_t waitingRows_ = 0;
  std::vector<Page> pages_;
  SegmentInfo info_;
};

std::unique_ptr<PageSink> SegmentStore::openSink(WriteHandle write) {
  return std::make_unique<Sink>(*this, std::move(write));
}

uint64_t SegmentStore::add(Segment segment) {
  const std::lock_guard lock(mutex_);
  segments_.emplace(++lastId_, std::move(segment));
  return lastId_;
}

SegmentStore::Pages SegmentStore::pages(uint64_t segmentId) const {
  const std::lock_guard lock(mutex_);
  const auto found = segments_.find(segmentId);
  if (found == segments_.end())
    throwError(ErrorCode::kMissingData, "The table's rows on node {} are gone: it was dropped, or the node restarted",
               node_);
  return found->second.pages;
}

void SegmentStore::dropTable(uint64_t tableId) {
  const std::lock_guard lock(mutex_);
  std::erase_if(segments_, [&](const auto& entry) { return entry.second.tableId == tableId; });
}

void SegmentStore::keepOnly(const WritesInUse& writes) {
  const std::lock_guard lock(mutex_);
  std::erase_if(segments_, [&](const auto& entry) {
    return entry.second.writeId <= writes.lastId && !std::ranges::binary_search(writes.ids, entry.second.writeId);
  });
}

void SegmentStore::dropWrite(uint64_t writeId) {
  const std::lock_guard lock(mutex_);
  std::erase_if(segments_, [&](const auto& entry) { return entry.second.writeId == writeId; });
}

}  // namespace kaon::memory
