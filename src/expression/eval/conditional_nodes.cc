#include "data/block_builder.h"
#include "data/block_ops.h"
#include "data/mask.h"
#include "expression/eval/node.h"

namespace kaon::eval {
namespace {

/// The rows of a selection that have no result yet.
class OpenRows {
 public:
  explicit OpenRows(Selection all) : indexes_(Selection::all(all.size())), rows_(all) {}

  bool empty() const { return rows_.empty(); }
  /// Their positions in the batch, and their indexes in the result.
  Selection rows() const { return rows_; }
  Selection indexes() const { return indexes_; }

  /// Keeps those whose mask is set.
  void keep(const uint8_t* mask) {
    indexList_.resize(rows_.size());
    rowList_.resize(rows_.size());
    const uint32_t count = selectByMask(mask, indexes_, indexList_.data());
    if (count == rows_.size()) return;
    selectByMask(mask, rows_, rowList_.data());
    indexes_ = Selection::of(indexList_.data(), count);
    rows_ = Selection::of(rowList_.data(), count);
  }

 private:
  Selection indexes_;
  Selection rows_;
  ChargedVector<uint32_t> indexList_;
  ChargedVector<uint32_t> rowList_;
};

/// Assembles a result from parts that each hold some of its rows. Later parts overwrite earlier ones.
class Interleaver {
 public:
  Interleaver(TypeRef type, uint32_t size) : type_(type), size_(size) {}

  /// `part` is flat.
  void place(BlockPtr part, Selection indexes) {
    if (indexes.size() == size_) parts_.clear();
    ChargedVector<uint32_t> places(indexes.size());
    indexes.forEach([out = places.data()](size_t i, size_t index) { out[i] = static_cast<uint32_t>(index); });
    parts_.push_back({std::move(part), std::move(places)});
  }

  BlockPtr finish() {
    if (parts_.size() == 1) return parts_.front().block;
    if (type_->isNested()) return finishNested();
    const bool narrow =
        std::ranges::none_of(parts_, [&](const Part& p) { return p.block->physical() == type_->physical; });
    const Physical physical = narrow ? Physical::kInt64 : type_->physical;
    BufferPtr values = allocateBytes(size_ * widthOf(physical));
    BufferPtr validity;
    std::vector<Owner> owners;
    for (const auto& [part, places] : parts_) {
      const BlockPtr block = narrow ? part : widen(part, type_);
      dispatchScalar(physical, [&]<typename T> {
        const T* __restrict source = block->values<T>();
        T* __restrict out = values->as<T>();
        Selection::of(places).forEach([=](size_t i, size_t index) { out[index] = source[i]; });
      });
      if (block->mayHaveNulls() && !validity) validity = bits::filled(size_, true);
      for (size_t i = 0; validity && i < places.size(); ++i) {
        (block->isNull(i) ? bits::clear : bits::set)(validity->as<uint64_t>(), places[i]);
      }
      owners.push_back(block->owner());
    }
    return Block::flat(physical, size_, std::move(values), std::move(validity), combineOwners(std::move(owners)));
  }

 private:
  struct Part {
    BlockPtr block;
    ChargedVector<uint32_t> places;
  };

  BlockPtr finishNested() {
    BlockBuilder all(type_);
    ChargedVector<uint32_t> order(size_);
    for (const auto& [block, places] : parts_) {
      for (uint32_t i = 0; i < places.size(); ++i) order[places[i]] = all.size() + i;
      all.appendAll(*block);
    }
    return gather(all.build(), Selection::of(order));
  }

  TypeRef type_;
  uint32_t size_;
  std::vector<Part> parts_;
};

class LogicalNode : public Node {
 public:
  LogicalNode(ExprKind kind, NodeList terms, size_t cheapTerms)
      : deciding_(kind == ExprKind::kOr ? 1 : 0), terms_(std::move(terms)), cheapTerms_(cheapTerms) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    BufferPtr values = allocate<uint8_t>(rows.size());
    auto* result = values->as<uint8_t>();
    std::memset(result, 1 - deciding_, rows.size());
    BufferPtr validity;
    RowErrors failures;
    OpenRows open(rows);
    ChargedVector<uint8_t> undecided(rows.size());
    for (size_t t = 0; t < terms_.size() && !open.empty(); ++t) {
      const BlockPtr term = terms_[t]->evaluateFlat(batch, open.rows(), failures);
      const uint8_t* __restrict truth = term->values<uint8_t>();
      uint8_t* __restrict stays = undecided.data();
      const uint8_t deciding = deciding_;
      if (term->mayHaveNulls() && !validity) validity = bits::filled(rows.size(), true);
      if (validity) {
        open.indexes().forEach([&](size_t i, size_t index) {
          stays[i] = term->isNull(i) || truth[i] != deciding;
          if (term->isNull(i)) bits::clear(validity->as<uint64_t>(), index);
          if (stays[i] == 0) bits::set(validity->as<uint64_t>(), index);
          result[index] = stays[i] ^ deciding;
        });
      } else {
        open.indexes().forEach([=](size_t i, size_t index) {
          stays[i] = truth[i] ^ deciding;
          result[index] = truth[i];
        });
      }
      open.keep(stays);
    }
    keepFailuresOf(open.rows(), std::move(failures), errors);
    return Block::flat(Physical::kBool, rows.size(), std::move(values), std::move(validity));
  }

  uint32_t select(const Batch& batch, Selection rows, uint32_t* out, RowErrors& errors) override {
    if (deciding_ == 1) return Node::select(batch, rows, out, errors);
    size_t next = 0;
    if (cheapTerms_ > 1) {
      rows = Selection::of(out, selectCheap(batch, rows, out, errors));
      next = cheapTerms_;
    }
    RowErrors failures;
    for (; next < terms_.size() && !rows.empty(); ++next) {
      const size_t failuresBefore = failures.size();
      uint32_t count = terms_[next]->select(batch, rows, out, failures);
      // A failed row stays in the running: a later term may reject it, which drops its failure.
      if (failures.size() > failuresBefore)
        count = withFailedRows(out, count, std::span(failures).subspan(failuresBefore));
      rows = Selection::of(out, count);
    }
    const size_t errorsBefore = errors.size();
    keepFailuresOf(rows, std::move(failures), errors);
    if (errors.size() == errorsBefore) return rows.size();
    std::unordered_set<uint32_t> failed;
    for (const RowError& error : std::span(errors).subspan(errorsBefore)) failed.insert(error.row);
    return std::remove_if(out, out + rows.size(), [&](uint32_t row) { return failed.contains(row); }) - out;
  }

 private:
  uint32_t selectCheap(const Batch& batch, Selection rows, uint32_t* out, RowErrors& errors) {
    ChargedVector<uint8_t> all(rows.size(), 1);
    for (const NodePtr& term : std::span(terms_).first(cheapTerms_)) {
      const BlockPtr truth = truthOf(term->evaluateFlat(batch, rows, errors));
      std::transform(all.begin(), all.end(), truth->values<uint8_t>(), all.begin(), std::bit_and<uint8_t>());
    }
    return selectByMask(all.data(), rows, out);
  }

  static uint32_t withFailedRows(uint32_t* rows, uint32_t count, std::span<const RowError> failures) {
    std::set<uint32_t> merged(rows, rows + count);
    for (const RowError& failure : failures) merged.insert(failure.row);
    std::ranges::copy(merged, rows);
    return static_cast<uint32_t>(merged.size());
  }

  static void keepFailuresOf(Selection rows, RowErrors failures, RowErrors& errors) {
    for (RowError& failure : failures) {
      const auto positions =
          std::views::iota(0U, rows.size()) | std::views::transform([&](uint32_t i) { return rows[i]; });
      if (std::ranges::binary_search(positions, failure.row)) errors.push_back(std::move(failure));
    }
  }

  /// The value of a term that decides the result: true for OR.
  uint8_t deciding_;
  NodeList terms_;
  size_t cheapTerms_;
};

class NotNode : public Node {
 public:
  explicit NotNode(NodePtr value) : value_(std::move(value)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    const BlockPtr input = value_->evaluateFlat(batch, rows, errors);
    BufferPtr values = allocate<uint8_t>(rows.size());
    const auto* truth = input->values<uint8_t>();
    std::transform(truth, truth + rows.size(), values->as<uint8_t>(), std::logical_not());
    return Block::flat(Physical::kBool, rows.size(), std::move(values), input->validityBuffer());
  }

 private:
  NodePtr value_;
};

class CaseNode : public Node {
 public:
  CaseNode(TypeRef type, NodeList arguments) : type_(type), arguments_(std::move(arguments)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    Interleaver result(type_, rows.size());
    OpenRows open(rows);
    ChargedVector<uint32_t> chosenRows(rows.size());
    ChargedVector<uint32_t> chosenIndexes(rows.size());
    ChargedVector<uint8_t> rest(rows.size());
    for (size_t branch = 0; branch + 1 < arguments_.size() && !open.empty(); branch += 2) {
      const BlockPtr condition = truthOf(arguments_[branch]->evaluateFlat(batch, open.rows(), errors));
      const auto* truth = condition->values<uint8_t>();
      const uint32_t count = selectByMask(truth, open.rows(), chosenRows.data());
      if (count == 0) continue;
      selectByMask(truth, open.indexes(), chosenIndexes.data());
      const Selection chosen = count == rows.size() ? rows : Selection::of(chosenRows.data(), count);
      result.place(arguments_[branch + 1]->evaluateFlat(batch, chosen, errors),
                   Selection::of(chosenIndexes.data(), count));
      std::transform(truth, truth + condition->size(), rest.begin(), std::logical_not());
      open.keep(rest.data());
    }
    if (!open.empty()) result.place(arguments_.back()->evaluateFlat(batch, open.rows(), errors), open.indexes());
    return result.finish();
  }

 private:
  TypeRef type_;
  NodeList arguments_;
};

class CoalesceNode : public Node {
 public:
  CoalesceNode(TypeRef type, NodeList values) : type_(type), values_(std::move(values)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    Interleaver result(type_, rows.size());
    OpenRows open(rows);
    ChargedVector<uint8_t> isNull(rows.size());
    for (size_t next = 0; next < values_.size() && !open.empty(); ++next) {
      const BlockPtr value = values_[next]->evaluateFlat(batch, open.rows(), errors);
      result.place(value, open.indexes());
      if (!value->mayHaveNulls()) break;
      for (uint32_t i = 0; i < value->size(); ++i) isNull[i] = bits::test(value->validity(), i) ? 0 : 1;
      open.keep(isNull.data());
    }
    return result.finish();
  }

 private:
  TypeRef type_;
  NodeList values_;
};

}  // namespace

NodePtr logicalNode(ExprKind kind, NodeList terms, size_t cheapTerms) {
  return std::make_shared<LogicalNode>(kind, std::move(terms), cheapTerms);
}

NodePtr notNode(NodePtr value) { return std::make_shared<NotNode>(std::move(value)); }

NodePtr caseNode(TypeRef type, NodeList arguments) { return std::make_shared<CaseNode>(type, std::move(arguments)); }

NodePtr coalesceNode(TypeRef type, NodeList values) { return std::make_shared<CoalesceNode>(type, std::move(values)); }

}  // namespace kaon::eval
