#include "data/block_ops.h"
#include "exec/join/join_state.h"
#include "plan/columns.h"
#include "plan/plan_node.h"

namespace kaon {
namespace {

std::vector<Column> storedColumns(const JoinSettings& settings) {
  ColumnSet wanted = idsOf(settings.outputs);
  collectColumns(settings.join.filter, wanted);
  collectColumns(settings.join.markTest, wanted);
  std::vector<Column> stored;
  for (const JoinKey& key : settings.join.keys) {
    stored.push_back(key.right);
    wanted.erase(key.right.id);
  }
  for (const Column& column : settings.buildLayout) {
    if (wanted.contains(column.id)) stored.push_back(column);
  }
  return stored;
}

JoinTableLayout tableLayout(const JoinSettings& settings, std::span<const Column> stored) {
  JoinTableLayout layout{.types = typesOf(stored), .tracksNullKeys = settings.join.keysFromTest};
  for (const JoinKey& key : settings.join.keys) layout.nullsEqual.push_back(key.nullsEqual);
  for (size_t i = 0; i < settings.dynamicFilters.size(); ++i) {
    layout.dynamicFilters.emplace_back(settings.dynamicFilters[i], settings.join.dynamicFilters[i].key);
  }
  return layout;
}

/// Collects its input, then builds the table together with the other drivers.
class BuildOperator : public Operator {
 public:
  explicit BuildOperator(std::shared_ptr<JoinState> state)
      : state_(std::move(state)),
        channels_(channelsOf(state_->settings.buildLayout, state_->stored)),
        collected_(state_->collected),
        built_(state_->built) {}

  SignalPtr blockedOn() override {
    if (SignalPtr blocked = collected_.blockedOn()) return blocked;
    return collected_.hasArrived() ? state_->building.blockedOn() : nullptr;
  }

  bool needsInput() const override { return true; }

  void addInput(Page page) override {
    pages_.push_back(detach(project(page, channels_), state_->table.layout().types));
  }

  void finish() override {
    {
      const std::scoped_lock lock(state_->mutex);
      std::ranges::move(std::exchange(pages_, {}), std::back_inserter(state_->pages));
    }
    collected_.arrive();
  }

  std::optional<Page> getOutput() override {
    std::call_once(state_->planned, [this] {
      state_->table.build(std::move(state_->pages), state_->building);
      if (flagsBuildRows(state_->settings.join.type)) state_->matched.assign(state_->table.rows().rows, 0);
    });
    state_->building.help();
    if (state_->building.isDone()) built_.arrive();
    return std::nullopt;
  }

  bool isFinished() const override { return built_.hasArrived(); }

 private:
  std::shared_ptr<JoinState> state_;
  std::vector<uint32_t> channels_;
  std::vector<Page> pages_;
  Barrier::Ticket collected_;
  Barrier::Ticket built_;
};

}  // namespace

JoinState::JoinState(JoinSettings given)
    : settings(std::move(given)),
      stored(storedColumns(settings)),
      table(tableLayout(settings, stored)),
      collected(settings.buildDrivers),
      built(settings.buildDrivers),
      probed(settings.probeDrivers) {}

JoinOperators joinOperators(JoinSettings settings) {
  const auto state = std::make_shared<JoinState>(std::move(settings));
  return {[state](const OperatorContext&) { return std::make_unique<BuildOperator>(state); },
          [state](const OperatorContext& context) { return makeProbeOperator(state, context); }};
}

}  // namespace kaon
