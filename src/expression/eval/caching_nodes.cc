#include "data/block_ops.h"
#include "data/mask.h"
#include "expression/eval/node.h"

namespace kaon::eval {
namespace {

class SharedNode : public Node {
 public:
  explicit SharedNode(NodePtr node) : node_(std::move(node)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    if (serial_ == batch.serial) return gather(result_, rows);
    const size_t errorsBefore = errors.size();
    BlockPtr result = node_->evaluate(batch, rows, errors);
    if (rows.size() == batch.rows && errors.size() == errorsBefore) {
      serial_ = batch.serial;
      result_ = result;
    }
    return result;
  }

 private:
  NodePtr node_;
  uint64_t serial_ = 0;
  BlockPtr result_;
};

class DictionaryNode : public Node {
 public:
  DictionaryNode(NodePtr node, uint32_t channel) : node_(std::move(node)), channel_(channel) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    const BlockPtr& input = batch.columns[channel_];
    if (!prepare(*input, rows.size())) return node_->evaluate(batch, rows, errors);
    if (input->isConstant()) return Block::constant(results_, rows.size());
    return Block::dictionary(results_, gather(input, rows)->valuesBuffer(), rows.size());
  }

  uint32_t select(const Batch& batch, Selection rows, uint32_t* out, RowErrors& errors) override {
    const Block& input = *batch.columns[channel_];
    if (input.isConstant()) return Node::select(batch, rows, out, errors);
    if (!prepare(input, rows.size())) return node_->select(batch, rows, out, errors);
    if (!truth_) truth_ = truthOf(results_);
    mask_.resize(rows.size());
    const auto* __restrict truth = truth_->values<uint8_t>();
    const uint32_t* __restrict indices = input.indices();
    uint8_t* __restrict mask = mask_.data();
    rows.forEach([=](size_t i, size_t row) { mask[i] = truth[indices[row]]; });
    return selectByMask(mask, rows, out);
  }

 private:
  /// Whether results_ holds the result for each entry of the input's base. A base is computed once as many rows have
  /// referred to it as it has entries, which bounds the wasted work.
  bool prepare(const Block& input, uint32_t rows) {
    if (input.isFlat()) return false;
    if (input.base() != base_) {
      base_ = input.base();
      results_ = nullptr;
      truth_ = nullptr;
      rowsSeen_ = 0;
      failed_ = false;
    }
    rowsSeen_ += rows;
    if (results_ || failed_ || rowsSeen_ < base_->size()) return results_ != nullptr;
    std::vector<BlockPtr> columns(channel_ + 1);
    columns[channel_] = base_;
    RowErrors errors;
    BlockPtr results = node_->evaluateFlat(makeBatch(columns, base_->size()), Selection::all(base_->size()), errors);
    failed_ = !errors.empty();
    if (!failed_) results_ = std::move(results);
    return !failed_;
  }

  NodePtr node_;
  uint32_t channel_;
  BlockPtr base_;
  BlockPtr results_;
  BlockPtr truth_;
  uint64_t rowsSeen_ = 0;
  /// An entry that fails may be one that no row uses, so such a base is evaluated by row.
  bool failed_ = false;
  ChargedVector<uint8_t> mask_;
};

}  // namespace

NodePtr sharedNode(NodePtr node) { return std::make_shared<SharedNode>(std::move(node)); }

NodePtr dictionaryNode(NodePtr node, uint32_t channel) {
  return std::make_shared<DictionaryNode>(std::move(node), channel);
}

}  // namespace kaon::eval
