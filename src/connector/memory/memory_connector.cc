#include "connector/memory/memory_connector.h"

#include "connector/memory/memory_metadata.h"
#include "spi/handle.h"

namespace kaon {
namespace memory {
namespace {

constexpr uint32_t kPagesPerSplit = 16;

struct SplitHandle {
  uint64_t segmentId = 0;
  uint32_t beginPage = 0;
  uint32_t endPage = 0;
};

class MemoryConnector final : public Connector, private SplitManager {
 public:
  MemoryConnector(std::string node, MemoryAccountPtr memory) : store_(std::move(node), std::move(memory)) {}

  Metadata& metadata() override { return metadata_; }
  SplitManager& splitManager() override { return *this; }

  std::unique_ptr<PageSource> openSplit(const ScanRequest& scan, const Split& split) override {
    auto range = unpackHandle<SplitHandle>(split.handle);
    return pageSourceOf([range, pages = store_.pages(range.segmentId), columns = scan.columns]() mutable {
      if (range.beginPage == range.endPage) return std::optional<Page>();
      const Page& stored = pages->at(range.beginPage++);
      Page page{.rows = stored.rows};
      for (const uint32_t column : columns) page.columns.push_back(stored.columns[column]);
      return std::optional(std::move(page));
    });
  }

  std::unique_ptr<PageSink> openSink(const Session&, const Handle& write) override {
    return store_.openSink(unpackHandle<WriteHandle>(write));
  }

  std::optional<Handle> dataInUse() override { return packHandle(metadata_.writesInUse()); }
  void keepOnly(const Handle& dataInUse) override { store_.keepOnly(unpackHandle<WritesInUse>(dataInUse)); }

 private:
  std::unique_ptr<SplitSource> splits(const ScanRequest& scan) override {
    std::vector<Split> splits;
    for (const SegmentInfo& segment : metadata_.segments(scan.table)) {
      for (uint32_t page = 0; page < segment.pages; page += kPagesPerSplit) {
        const SplitHandle range{segment.id, page, std::min(page + kPagesPerSplit, segment.pages)};
        splits.push_back({.handle = packHandle(range), .nodes = {segment.node}, .pinned = true});
      }
    }
    return fixedSplits(std::move(splits));
  }

  SegmentStore store_;
  MemoryMetadata metadata_{store_};
};

}  // namespace
}  // namespace memory

ConnectorFactory memoryConnectorFactory() {
  static constexpr auto kProperties = std::to_array<PropertyDefinition>({
      {.name = "memory.max-data-per-node",
       .type = PropertyType::kDataSize,
       .defaultValue = "128MB",
       .help = "Most memory that the catalog's tables may take on each node"},
  });
  return {.name = "memory",
          .properties = kProperties,
          .trinoModules = {"memory"},
          .create = [](const std::string& catalog, const Properties& properties, const ConnectorContext& context) {
            return std::make_shared<memory::MemoryConnector>(
                context.nodeId,
                std::make_shared<MemoryAccount>(fmt::format("catalog {}'s memory.max-data-per-node", catalog),
                                                context.memory, properties.number("memory.max-data-per-node")));
          }};
}

}  // namespace kaon
