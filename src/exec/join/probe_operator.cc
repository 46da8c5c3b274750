#include "data/block_ops.h"
#include "data/mask.h"
#include "exec/join/join_state.h"
#include "exec/join/match_finder.h"
#include "plan/columns.h"

namespace kaon {
namespace {

/// What is known of a probe row. A mark that is unknown is null.
enum Outcome : uint8_t { kUnmatched, kUnknown, kMatched };

class ProbeOperator : public Operator {
 public:
  ProbeOperator(std::shared_ptr<JoinState> state, const OperatorContext& context)
      : state_(std::move(state)),
        join_(state_->settings.join),
        table_(state_->table),
        pageRows_(context.pageRows),
        probed_(state_->probed),
        finder_(table_, pageRows_),
        filter_(compile(join_.filter, context.session)),
        markTest_(compile(join_.markTest, context.session)) {
    for (const JoinKey& key : join_.keys) keyChannels_.push_back(channelOf(state_->settings.probeLayout, key.left));
    for (const Column& column : state_->settings.outputs) {
      if (column == join_.mark) continue;
      outputs_.push_back(locate(column));
      nulls_.push_back(constantBlock(column.type, Value::null(), 1));
    }
  }

  SignalPtr blockedOn() override {
    if (phase_ == Phase::kBuildRows) return probed_.blockedOn();
    if (phase_ != Phase::kWaiting) return nullptr;
    if (SignalPtr blocked = state_->built.blockedOn()) return blocked;
    phase_ = Phase::kStarting;
    return nullptr;
  }

  bool needsInput() const override { return phase_ == Phase::kIdle; }

  void addInput(Page page) override {
    input_ = std::move(page);
    finder_.start(project(input_, keyChannels_));
    if (tracksProbeRows()) outcomes_.assign(input_.rows, kUnmatched);
    // With exact keys and no filter, whoever flags the head of a chain flags all of it.
    if (join_.type >= JoinType::kRightSemi && table_.isExact() && !filter_)
      finder_.dropChainsFrom(state_->matched.data());
    phase_ = Phase::kMatching;
  }

  void finish() override {
    probed_.arrive();
    phase_ = flagsBuildRows(join_.type) ? Phase::kBuildRows : Phase::kFinished;
  }

  std::optional<Page> getOutput() override {
    Page page = step();
    return page.rows == 0 ? std::nullopt : std::optional(std::move(page));
  }

  bool isFinished() const override { return phase_ == Phase::kFinished; }

 private:
  enum class Phase : uint8_t {
    kWaiting,
    kStarting,
    kIdle,
    kMatching,
    kNullBuildKeys,
    kNullProbeKeys,
    kBuildRows,
    kFinished
  };

  JoinChannel locate(const Column& column) const {
    const bool fromBuild = std::ranges::contains(state_->stored, column);
    return {fromBuild, channelOf(fromBuild ? state_->stored : state_->settings.probeLayout, column)};
  }

  std::optional<PairExpression> compile(const ExprPtr& expr, const Session& session) const {
    if (!expr) return std::nullopt;
    const std::vector<Column> layout = columnsOf(expr);
    PairExpression compiled{Evaluator({expr}, layout, session)};
    for (const Column& column : layout) compiled.channels.push_back(locate(column));
    return compiled;
  }

  bool outputsPairs() const { return join_.type <= JoinType::kSingle; }
  bool outputsUnmatchedProbeRows() const {
    using enum JoinType;
    return std::ranges::contains(std::array{kLeft, kFull, kSingle, kAnti, kMark}, join_.type);
  }
  bool tracksProbeRows() const { return join_.type == JoinType::kSemi || outputsUnmatchedProbeRows(); }

  Page step() {
    if (phase_ == Phase::kBuildRows) return buildRows();
    if (phase_ == Phase::kStarting) {
      phase_ = table_.rows().rows == 0 && !outputsUnmatchedProbeRows() ? Phase::kFinished : Phase::kIdle;
      return {};
    }
    if (!finder_.isDone()) return match();
    if (held_.size() > 0) return gatherPairs(input_, table_.rows(), std::exchange(held_, {}), outputs_);
    if (join_.keysFromTest && phase_ != Phase::kNullProbeKeys) {
      startNullSearch();
      return {};
    }
    phase_ = Phase::kIdle;
    Page page = tracksProbeRows() ? probeRows() : Page{};
    input_ = {};
    return page;
  }

  Page match() {
    RowPairs& pairs = finder_.next();
    if (filter_ && pairs.size() > 0) {
      passed_.resize(pairs.size());
      const Page page = gatherPairs(input_, table_.rows(), pairs, filter_->channels);
      pairs.keep(Selection::of(passed_.data(), filter_->evaluator.select(page, passed_.data())));
    }
    if (pairs.size() == 0) return {};
    if (flagsBuildRows(join_.type)) {
      for (const uint32_t row : pairs.build) std::atomic_ref(state_->matched[row]).store(1, std::memory_order_relaxed);
    }
    if (tracksProbeRows()) recordOutcomes(pairs);
    if (join_.type == JoinType::kSingle) {
      // A limit above could end the query before a row's second match is seen, so rows wait for the page's last match.
      std::ranges::copy(pairs.probe, held_.probe.extend(pairs.size()));
      std::ranges::copy(pairs.build, held_.build.extend(pairs.size()));
      return {};
    }
    if (outputsPairs()) return gatherPairs(input_, table_.rows(), pairs, outputs_);
    if (tracksProbeRows()) finder_.dropProbeRows(outcomes_.data(), phase_ == Phase::kMatching ? kMatched : kUnknown);
    return {};
  }

  void recordOutcomes(const RowPairs& pairs) {
    uint8_t* outcomes = outcomes_.data();
    if (markTest_) {
      const Page page = gatherPairs(input_, table_.rows(), pairs, markTest_->channels);
      const BlockPtr test = markTest_->evaluator.evaluate(page).front();
      for (uint32_t i = 0; i < pairs.size(); ++i) {
        const uint8_t outcome = test->isNull(i) ? kUnknown : test->at<uint8_t>(i) * kMatched;
        outcomes[pairs.probe[i]] = std::max(outcomes[pairs.probe[i]], outcome);
      }
      return;
    }
    for (const uint32_t row : pairs.probe) {
      if (join_.type == JoinType::kSingle && outcomes[row] == kMatched) {
        throwError(ErrorCode::kSubqueryMultipleRows, "Scalar sub-query has returned multiple rows");
      }
      outcomes[row] = kMatched;
    }
  }

  /// IN is null, not false, for a row that a null on either side keeps from being unequal to some build row.
  void startNullSearch() {
    const bool nullProbeKeys = phase_ == Phase::kNullBuildKeys;
    phase_ = nullProbeKeys ? Phase::kNullProbeKeys : Phase::kNullBuildKeys;
    const Page keys = project(input_, keyChannels_);
    const bool mayHaveNulls = nullProbeKeys ? std::ranges::any_of(keys.columns, &Block::mayHaveNulls)
                                            : table_.firstWithNullKey() != JoinTable::kEnd;
    if (!mayHaveNulls) return;
    passed_.clear();
    for (uint32_t row = 0; row < input_.rows; ++row) {
      if (outcomes_[row] == kUnmatched && table_.hasNullKey(keys.columns, row) == nullProbeKeys) passed_.push(row);
    }
    if (nullProbeKeys) {
      finder_.startOverAllRows(Selection::of(passed_));
    } else {
      finder_.startOverNullKeys(Selection::of(passed_));
    }
  }

  /// The output columns for rows of one side; those of the other are null.
  Page oneSided(bool build, Selection rows) const {
    Page page{.rows = rows.size()};
    for (size_t i = 0; i < outputs_.size() && page.rows > 0; ++i) {
      const auto [fromBuild, channel] = outputs_[i];
      page.columns.push_back(fromBuild == build ? gather((build ? table_.rows() : input_).columns[channel], rows)
                                                : Block::constant(nulls_[i], page.rows));
    }
    return page;
  }

  /// Those of `rows` whose flag is set, or is not.
  Selection whereFlagged(const uint8_t* flags, Selection rows, bool wanted) {
    ChargedVector<uint8_t> mask(rows.size());
    std::transform(flags, flags + rows.size(), mask.begin(), [=](uint8_t flag) { return (flag != 0) == wanted; });
    passed_.resize(rows.size());
    const uint32_t count = selectByMask(mask.data(), rows, passed_.data());
    return count == rows.size() ? rows : Selection::of(passed_.data(), count);
  }

  /// `flags` are outcomes, or with `matched` 1, those of build rows.
  Page withMark(Page page, const uint8_t* flags, uint8_t matched) const {
    if (!std::ranges::contains(state_->settings.outputs, *join_.mark)) return page;
    BufferPtr values = allocate<uint8_t>(page.rows);
    BufferPtr validity;
    for (uint32_t row = 0; row < page.rows; ++row) {
      values->as<uint8_t>()[row] = flags[row] == matched ? 1 : 0;
      if (flags[row] == 0 || flags[row] == matched) continue;
      if (!validity) validity = bits::filled(page.rows, true);
      bits::clear(validity->as<uint64_t>(), row);
    }
    page.columns.push_back(Block::flat(Physical::kBool, page.rows, std::move(values), std::move(validity)));
    return page;
  }

  Page probeRows() {
    const Selection all = Selection::all(input_.rows);
    if (join_.type == JoinType::kMark) return withMark(oneSided(false, all), outcomes_.data(), kMatched);
    return oneSided(false, whereFlagged(outcomes_.data(), all, join_.type == JoinType::kSemi));
  }

  Page buildRows() {
    const uint64_t begin = state_->nextBuildRow.fetch_add(pageRows_);
    if (begin >= table_.rows().rows) {
      phase_ = Phase::kFinished;
      return {};
    }
    const auto first = static_cast<uint32_t>(begin);
    const Selection rows = Selection::run(first, std::min(pageRows_, table_.rows().rows - first));
    const uint8_t* flags = state_->matched.data() + first;
    if (join_.type == JoinType::kRightMark) return withMark(oneSided(true, rows), flags, 1);
    return oneSided(true, whereFlagged(flags, rows, join_.type == JoinType::kRightSemi));
  }

  std::shared_ptr<JoinState> state_;
  const JoinNode& join_;
  const JoinTable& table_;
  uint32_t pageRows_;
  Barrier::Ticket probed_;
  MatchFinder finder_;
  std::optional<PairExpression> filter_;
  std::optional<PairExpression> markTest_;
  std::vector<uint32_t> keyChannels_;
  std::vector<JoinChannel> outputs_;
  std::vector<BlockPtr> nulls_;

  Phase phase_ = Phase::kWaiting;
  Page input_;
  RowPairs held_;
  ChargedVector<uint8_t> outcomes_;
  ChargedVector<uint32_t> passed_;
};

}  // namespace

std::unique_ptr<Operator> makeProbeOperator(std::shared_ptr<JoinState> state, const OperatorContext& context) {
  return std::make_unique<ProbeOperator>(std::move(state), context);
}

}  // namespace kaon
