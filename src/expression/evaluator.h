#pragma once

#include "data/block.h"
#include "expression/expr.h"
#include "function/scalar_kernel.h"

namespace kaon {

/// Expressions compiled for pages with a given layout. It keeps caches, so each thread needs its own.
class Evaluator {
 public:
  /// `layout` names the channels of the pages. `session` must outlive the evaluator.
  Evaluator(const ExprList& expressions, std::span<const Column> layout, const Session& session);
  Evaluator(Evaluator&&) noexcept;
  Evaluator& operator=(Evaluator&&) noexcept;
  ~Evaluator();

  /// A block for each expression, of any encoding and perhaps narrow. The first failed row is thrown.
  std::vector<BlockPtr> evaluate(const Page& page);

  /// For a single predicate: writes the rows in which it is true to `out`, which has room for all rows and a Buffer's
  /// padding, and returns their number. A row fails only if no term of a conjunction rejects it.
  uint32_t select(const Page& page, uint32_t* out);

 private:
  struct Program;
  std::unique_ptr<Program> program_;
};

}  // namespace kaon
