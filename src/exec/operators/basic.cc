#include "exec/operators/basic.h"

#include "data/block_builder.h"
#include "data/block_ops.h"
#include "data/compare.h"
#include "exec/operators/local_exchange.h"
#include "expression/evaluator.h"
#include "plan/columns.h"

namespace kaon {
namespace {

Page evaluateRows(std::span<const ExprList> rows, std::span<const Column> columns, const Session& session) {
  Page page{.rows = static_cast<uint32_t>(rows.size())};
  for (size_t channel = 0; channel < columns.size(); ++channel) {
    BlockBuilder builder(columns[channel].type);
    for (const ExprList& row : rows) {
      if (row[channel]->is(ExprKind::kConstant)) {
        builder.appendValue(row[channel]->value);
      } else {
        builder.appendAll(*Evaluator({row[channel]}, {}, session).evaluate({.rows = 1}).front());
      }
    }
    page.columns.push_back(builder.build());
  }
  return page;
}

class FilterOperator : public StreamingOperator {
 public:
  FilterOperator(Evaluator predicate, std::vector<uint32_t> outputs)
      : predicate_(std::move(predicate)), outputs_(std::move(outputs)) {}

 private:
  Page transform(Page page) override {
    passed_.resize(page.rows);
    const uint32_t count = predicate_.select(page, passed_.data());
    if (count == 0) return {};
    page = project(page, outputs_);
    return count == page.rows ? std::move(page) : gather(page, Selection::of(passed_.data(), count));
  }

  Evaluator predicate_;
  std::vector<uint32_t> outputs_;
  ChargedVector<uint32_t> passed_;
};

class ProjectOperator : public StreamingOperator {
 public:
  explicit ProjectOperator(Evaluator projections) : projections_(std::move(projections)) {}

 private:
  Page transform(Page page) override { return {page.rows, projections_.evaluate(page)}; }

  Evaluator projections_;
};

struct LimitState {
  int64_t begin;
  int64_t end;
  std::vector<uint32_t> tieChannels;
  std::vector<TypeRef> tieTypes;
  std::atomic<int64_t> rowsSeen = 0;
};

class LimitOperator : public StreamingOperator {
 public:
  explicit LimitOperator(std::shared_ptr<LimitState> state) : state_(std::move(state)) {}

  bool isFinished() const override {
    return StreamingOperator::isFinished() || (!hasOutput() && !lastRow_ && state_->rowsSeen >= state_->end);
  }

 private:
  Page transform(Page page) override {
    const int64_t first = state_->rowsSeen.fetch_add(page.rows);
    const auto position = [&](int64_t row) {
      return static_cast<uint32_t>(std::clamp<int64_t>(row - first, 0, page.rows));
    };
    const uint32_t begin = position(state_->begin);
    uint32_t end = position(state_->end);
    if (!state_->tieChannels.empty() && first + page.rows >= state_->end) {
      const Page keys = project(page, state_->tieChannels);
      if (end > begin) lastRow_ = gather(keys, Selection::run(end - 1, 1));
      while (lastRow_ && end < page.rows && ties(keys, end)) ++end;
      if (end < page.rows) lastRow_.reset();
    }
    return gather(page, Selection::run(begin, end - begin));
  }

  bool ties(const Page& keys, uint32_t row) const {
    for (size_t i = 0; i < keys.columns.size(); ++i) {
      if (!identical(state_->tieTypes[i], *keys.columns[i], row, *lastRow_->columns[i], 0)) return false;
    }
    return true;
  }

  std::shared_ptr<LimitState> state_;
  /// The keys of the last row within the count, while further rows may tie with it.
  std::optional<Page> lastRow_;
};

class GroupIdOperator : public Operator {
 public:
  GroupIdOperator(const GroupIdNode& node, std::span<const Column> layout, std::vector<uint32_t> passed)
      : sets_(node.sets), passed_(std::move(passed)) {
    for (const auto& [output, input] : node.keys) {
      keyChannels_.push_back(channelOf(layout, input));
      nulls_.push_back(constantBlock(output.type, Value::null(), 1));
    }
    for (int64_t id = 0; id < std::ssize(sets_); ++id)
      ids_.push_back(constantBlock(bigintType(), Value::integer(id), 1));
  }

  bool needsInput() const override { return !input_; }
  void addInput(Page page) override { input_ = std::move(page); }
  void finish() override { finished_ = true; }
  bool isFinished() const override { return finished_; }

  std::optional<Page> getOutput() override {
    Page page = project(*input_, passed_);
    for (const BlockPtr& null : nulls_) page.columns.push_back(Block::constant(null, page.rows));
    for (const uint32_t key : sets_[nextSet_]) page.columns[passed_.size() + key] = input_->columns[keyChannels_[key]];
    page.columns.push_back(Block::constant(ids_[nextSet_], page.rows));
    nextSet_ = (nextSet_ + 1) % sets_.size();
    if (nextSet_ == 0) input_.reset();
    return page;
  }

 private:
  std::vector<std::vector<uint32_t>> sets_;
  std::vector<uint32_t> passed_;
  std::vector<uint32_t> keyChannels_;
  std::vector<BlockPtr> nulls_;
  std::vector<BlockPtr> ids_;
  std::optional<Page> input_;
  size_t nextSet_ = 0;
  bool finished_ = false;
};

}  // namespace

OperatorFactory valuesSource(ValuesNode values) {
  return streamSource([values = std::make_shared<const ValuesNode>(std::move(values))](const OperatorContext& context) {
    return [values, &context, rest = std::span(values->rows)]() mutable -> PagePoll {
      if (rest.empty()) return {};
      const auto rows = rest.first(std::min<size_t>(rest.size(), context.pageRows));
      rest = rest.subspan(rows.size());
      return {.page = evaluateRows(rows, values->columns, context.session)};
    };
  });
}

OperatorFactory filterOperator(ExprPtr predicate, std::vector<Column> layout, std::span<const Column> outputs) {
  std::vector<uint32_t> channels = channelsOf(layout, outputs);
  return [predicate = std::move(predicate), layout = std::move(layout),
          channels = std::move(channels)](const OperatorContext& context) {
    return std::make_unique<FilterOperator>(Evaluator({predicate}, layout, context.session), channels);
  };
}

OperatorFactory projectOperator(ExprList expressions, std::vector<Column> layout) {
  return [expressions = std::move(expressions), layout = std::move(layout)](const OperatorContext& context) {
    return std::make_unique<ProjectOperator>(Evaluator(expressions, layout, context.session));
  };
}

OperatorFactory limitOperator(const LimitNode& limit, std::span<const Column> layout) {
  const int64_t end = limit.offset + std::min(limit.count.value_or(INT64_MAX), INT64_MAX - limit.offset);
  auto state = std::make_shared<LimitState>(limit.offset, end, channelsOf(layout, limit.ties), typesOf(limit.ties));
  return [state](const OperatorContext&) { return std::make_unique<LimitOperator>(state); };
}

OperatorFactory groupIdOperator(GroupIdNode node, std::vector<Column> layout, std::span<const Column> passed) {
  std::vector<uint32_t> channels = channelsOf(layout, passed);
  return [node = std::move(node), layout = std::move(layout), channels = std::move(channels)](const OperatorContext&) {
    return std::make_unique<GroupIdOperator>(node, layout, channels);
  };
}

}  // namespace kaon
