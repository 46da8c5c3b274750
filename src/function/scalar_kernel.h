#pragma once

#include "data/block.h"
#include "data/value.h"
#include "function/function.h"

namespace kaon {

struct RowError {
  uint32_t row;
  ErrorCode code;
  std::string message;
};

/// The rows of a batch that failed, in any order; the first entry for a row counts. Whether a failure ends the query is
/// decided later: TRY, a guarding condition or an unused dictionary entry may drop it.
using RowErrors = std::vector<RowError>;

/// A lambda argument, for one batch.
class Lambda {
 public:
  virtual ~Lambda() = default;
  /// Evaluates the body `count` times. Evaluation i takes row i of each parameter block, and its captured columns from
  /// row `callRows[i]` of the call. Failures are reported for those rows of the call. The result is canonical.
  virtual BlockPtr apply(std::span<const BlockPtr> parameters, const uint32_t* callRows, uint32_t count) = 0;
};

/// One batch for a scalar function. Selections, constants and dictionaries have been dealt with.
struct ScalarCall {
  uint32_t rows;
  /// Flat, `rows` long, and narrow only if the function accepts that. Null where the argument is a lambda.
  std::span<const BlockPtr> arguments;
  std::span<Lambda* const> lambdas;
  /// If the function propagates nulls: the rows in which no argument is null, or absent if that is all. The others must
  /// be null in the result and must not fail.
  BufferPtr validity;
  /// A failed row may hold any harmless value in the result.
  RowErrors& errors;
};

/// A scalar function at one place in a plan, used by one thread at a time.
class ScalarKernel {
 public:
  virtual ~ScalarKernel() = default;
  /// The result may have any encoding, and may be narrow.
  virtual BlockPtr apply(ScalarCall& call) = 0;
};

/// What a kernel may prepare with. All of it outlives the kernel.
struct KernelBinding {
  const FunctionRef& function;
  /// For each argument its value if it is a literal, such as a pattern to compile once. It is passed in each call too.
  std::span<const Value* const> constants;
  const Session& session;
};

std::unique_ptr<ScalarKernel> makeScalarKernel(const KernelBinding& binding);

}  // namespace kaon
