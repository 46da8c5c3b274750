#include "exec/operators/table_writer.h"

#include "data/block_ops.h"
#include "plan/columns.h"

namespace kaon {
namespace {

/// Consumes all its input, then outputs one page.
class SummarizingOperator : public Operator {
 public:
  bool needsInput() const final { return true; }
  void finish() final {}
  bool isFinished() const final { return finished_; }
  std::optional<Page> getOutput() final {
    finished_ = true;
    return summarize();
  }

 private:
  virtual Page summarize() = 0;

  bool finished_ = false;
};

struct WriterSettings {
  std::vector<ColumnMetadata> columns;
  std::vector<uint32_t> channels;
  std::shared_ptr<Connector> connector;
  Handle write;
};

class TableWriterOperator : public SummarizingOperator {
 public:
  TableWriterOperator(WriterSettings settings, const Session& session)
      : settings_(std::move(settings)), session_(session) {}

  void addInput(Page page) override {
    page = project(page, settings_.channels);
    for (size_t i = 0; i < page.columns.size(); ++i) {
      const ColumnMetadata& column = settings_.columns[i];
      page.columns[i] = widen(page.columns[i], column.type);
      for (uint32_t row = 0; !column.nullable && page.columns[i]->mayHaveNulls() && row < page.rows; ++row) {
        if (page.columns[i]->isNull(row)) {
          throwError(ErrorCode::kConstraintViolation, "NULL value not allowed for NOT NULL column: {}", column.name);
        }
      }
    }
    if (!sink_) sink_ = settings_.connector->openSink(session_, settings_.write);
    sink_->append(page);
    rows_ += page.rows;
  }

 private:
  Page summarize() override {
    std::vector<Value::List> rows{{Value::integer(rows_), Value::null()}};
    if (sink_) {
      for (std::string& fragment : sink_->finish())
        rows.push_back({Value::integer(0), Value::string(std::move(fragment))});
    }
    return pageOf(std::array{bigintType(), varbinaryType()}, rows);
  }

  WriterSettings settings_;
  const Session& session_;
  std::unique_ptr<PageSink> sink_;
  int64_t rows_ = 0;
};

class TableFinishOperator : public SummarizingOperator {
 public:
  TableFinishOperator(std::vector<uint32_t> channels, CommitWrite commit)
      : channels_(std::move(channels)), commit_(std::move(commit)) {}

  void addInput(Page page) override {
    const Block& counts = *page.columns[channels_[0]];
    const Block& fragments = *page.columns[channels_[1]];
    for (uint32_t row = 0; row < page.rows; ++row) {
      rows_ += counts.at<int64_t>(row);
      if (!fragments.isNull(row)) fragments_.emplace_back(fragments.at<StringView>(row).view());
    }
  }

 private:
  Page summarize() override {
    commit_(fragments_);
    return {1, {constantBlock(bigintType(), Value::integer(rows_), 1)}};
  }

  std::vector<uint32_t> channels_;
  CommitWrite commit_;
  std::vector<std::string> fragments_;
  int64_t rows_ = 0;
};

}  // namespace

OperatorFactory tableWriterOperator(const TableWriterNode& node, std::span<const Column> layout,
                                    std::shared_ptr<Connector> connector, Handle write) {
  WriterSettings settings{node.target.metadata.columns, channelsOf(layout, node.inputs), std::move(connector),
                          std::move(write)};
  return [settings = std::move(settings)](const OperatorContext& context) {
    return std::make_unique<TableWriterOperator>(settings, context.session);
  };
}

OperatorFactory tableFinishOperator(const TableFinishNode& node, std::span<const Column> layout, CommitWrite commit) {
  return [channels = channelsOf(layout, std::array{node.writtenRows, node.fragment}), commit = std::move(commit)](
             const OperatorContext&) { return std::make_unique<TableFinishOperator>(channels, commit); };
}

}  // namespace kaon
