#pragma once

#include "data/block.h"
#include "function/function.h"

namespace kaon {

/// The group of each row of a batch.
struct GroupIds {
  uint32_t rows;
  /// Null if every row belongs to group 0.
  const uint32_t* ids;
};

/// The states of one aggregate for groups numbered from 0, used by one thread at a time. Its memory is charged.
/// Failures, such as an overflow, are thrown.
class Accumulator {
 public:
  virtual ~Accumulator() = default;

  /// Grows to `groups` states; the new ones are empty.
  virtual void resize(uint32_t groups) = 0;
  /// The arguments are flat, and narrow only if the function accepts that. Skipping nulls is the accumulator's job.
  virtual void add(std::span<const BlockPtr> arguments, GroupIds groups) = 0;
  /// Adds partial states: a canonical block that states() of the same function produced.
  virtual void merge(const Block& states, GroupIds groups) = 0;

  /// Neither changes the states, and the blocks stay valid without the accumulator.
  virtual BlockPtr states(Selection groups) = 0;
  virtual BlockPtr results(Selection groups) = 0;
};

/// `function` and `session` outlive the accumulator.
std::unique_ptr<Accumulator> makeAccumulator(const FunctionRef& function, const Session& session);

/// The type of the aggregate's partial states.
TypeRef stateType(const FunctionRef& function);

}  // namespace kaon
