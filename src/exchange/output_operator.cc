#include "exchange/output_operator.h"

#include "data/block_ops.h"
#include "exec/partitioner.h"
#include "plan/columns.h"

namespace kaon {
namespace {

using Kind = Partitioning::Kind;

PageCodec codecOf(const Session& session) {
  const std::string name = session.text("exchange_compression_codec");
  if (name == "NONE") return PageCodec::kNone;
  return name == "LZ4" ? PageCodec::kLz4 : PageCodec::kZstd;
}

/// One driver's part in one output.
class Router {
 public:
  Router(const TaskOutput& output, std::span<const Column> layout, const OperatorContext& context)
      : output_(output),
        buffer_(*output.buffer),
        channels_(channelsOf(layout, output.plan.columns)),
        types_(typesOf(output.plan.columns)),
        keyChannels_(channelsOf(layout, output.plan.partitioning.keys)),
        partitioner_(typesOf(output.plan.partitioning.keys), HashLevel::kNode, buffer_.destinations()),
        codec_(codecOf(context.session)),
        pageRows_(context.pageRows),
        bytesForWriter_(context.session.number("writer_scaling_min_data_processed") / output.producerTasks),
        turn_(context.driver),
        waiting_(buffer_.destinations()) {}

  void add(const Page& input) {
    const Page page = project(input, channels_);
    const Kind kind = buffer_.destinations() == 1 ? Kind::kSingle : output_.plan.partitioning.kind;
    if (kind == Kind::kHash) {
      partitioner_.assign(project(input, keyChannels_).columns, page.rows);
      for (uint32_t i = 0; i < waiting_.size(); ++i) {
        if (const Selection rows = partitioner_.rowsOf(i); !rows.empty()) collect(i, gather(page, rows));
      }
    } else if (kind == Kind::kBroadcast) {
      collect(0, page);
    } else {
      if (kind == Kind::kScaled) bytesSent_ += logicalSize(page);
      const size_t inUse = kind == Kind::kScaled ? 1 + (bytesSent_ / std::max<size_t>(bytesForWriter_, 1)) : SIZE_MAX;
      const size_t destination = turn_++ % std::min(inUse, buffer_.destinations());
      buffer_.add(destination, destination == output_.localDestination ? TransitPage{page} : encoded(page));
    }
  }

  void finish() {
    for (size_t i = 0; i < waiting_.size(); ++i) flush(i);
    buffer_.producerFinished();
  }

 private:
  struct Waiting {
    std::vector<Page> pages;
    uint32_t rows = 0;
  };

  TransitPage encoded(const Page& page) const { return {.encoded = encodePage(page, types_, codec_)}; }

  /// Small pages are joined before they are sent.
  void collect(size_t destination, Page page) {
    Waiting& waiting = waiting_[destination];
    waiting.rows += page.rows;
    waiting.pages.push_back(std::move(page));
    if (waiting.rows * 4 >= pageRows_) flush(destination);
  }

  void flush(size_t destination) {
    const std::vector<Page> pages = std::exchange(waiting_[destination], {}).pages;
    if (pages.empty()) return;
    const Page page = pages.size() == 1 ? pages.front() : concatenate(types_, pages);
    const bool broadcasts = output_.plan.partitioning.kind == Kind::kBroadcast;
    std::optional<TransitPage> remote;
    for (size_t i = destination; i < (broadcasts ? buffer_.destinations() : destination + 1); ++i) {
      if (i != output_.localDestination && !remote) remote = encoded(page);
      buffer_.add(i, i == output_.localDestination ? TransitPage{page} : *remote);
    }
  }

  const TaskOutput& output_;
  OutputBuffer& buffer_;
  std::vector<uint32_t> channels_;
  std::vector<TypeRef> types_;
  std::vector<uint32_t> keyChannels_;
  Partitioner partitioner_;
  PageCodec codec_;
  uint32_t pageRows_;
  size_t bytesForWriter_;
  size_t bytesSent_ = 0;
  size_t turn_;
  std::vector<Waiting> waiting_;
};

class OutputOperator : public Operator {
 public:
  OutputOperator(std::vector<TaskOutput> outputs, std::span<const Column> layout, const OperatorContext& context)
      : outputs_(std::move(outputs)) {
    for (const TaskOutput& output : outputs_) routers_.emplace_back(output, layout, context);
  }

  SignalPtr blockedOn() override {
    for (const TaskOutput& output : outputs_) {
      if (SignalPtr full = output.buffer->whenFull()) return full;
    }
    return nullptr;
  }

  bool needsInput() const override { return true; }
  std::optional<Page> getOutput() override { return std::nullopt; }

  void addInput(Page page) override {
    for (Router& router : routers_) router.add(page);
  }

  void finish() override {
    finished_ = true;
    for (Router& router : routers_) router.finish();
  }

  bool isFinished() const override {
    return finished_ || std::ranges::all_of(outputs_, &OutputBuffer::isAbandoned, &TaskOutput::buffer);
  }

 private:
  const std::vector<TaskOutput> outputs_;
  std::deque<Router> routers_;
  bool finished_ = false;
};

}  // namespace

OperatorFactory outputOperator(std::vector<TaskOutput> outputs, std::vector<Column> layout) {
  return [outputs = std::move(outputs), layout = std::move(layout)](const OperatorContext& context) {
    return std::make_unique<OutputOperator>(outputs, layout, context);
  };
}

}  // namespace kaon
