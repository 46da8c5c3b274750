#include "expression/eval/node.h"

#include "data/block_ops.h"
#include "data/mask.h"

namespace kaon::eval {

Batch makeBatch(std::span<const BlockPtr> columns, uint32_t rows) {
  // Drivers move between threads, so each thread takes serial numbers from a range of its own.
  static std::atomic<uint64_t> nextRange = 1;
  thread_local uint64_t serial = nextRange++ << 44;
  return {columns, rows, ++serial};
}

BlockPtr Node::evaluateFlat(const Batch& batch, Selection rows, RowErrors& errors) {
  return flatten(evaluate(batch, rows, errors));
}

uint32_t Node::select(const Batch& batch, Selection rows, uint32_t* out, RowErrors& errors) {
  return selectByMask(truthOf(evaluateFlat(batch, rows, errors))->values<uint8_t>(), rows, out);
}

BlockPtr Body::evaluate(const Batch& outer, Selection rows, std::span<const BlockPtr> variables,
                        RowErrors& errors) const {
  std::vector<BlockPtr> columns(variables.begin(), variables.end());
  for (const uint32_t channel : captures) columns.push_back(gather(outer.columns[channel], rows));
  return node->evaluate(makeBatch(columns, rows.size()), Selection::all(rows.size()), errors);
}

BlockPtr reportFailures(const BlockPtr& result, Selection rows, RowErrors failures, RowErrors& errors) {
  if (failures.empty()) return result;
  const BlockPtr flat = flatten(result);
  const BufferPtr succeeded = bits::filled(rows.size(), true);
  for (RowError& failure : failures) {
    bits::clear(succeeded->as<uint64_t>(), failure.row);
    failure.row = rows[failure.row];
    errors.push_back(std::move(failure));
  }
  return flat->withValidity(bits::intersect(flat->validityBuffer(), succeeded, rows.size()));
}

}  // namespace kaon::eval
