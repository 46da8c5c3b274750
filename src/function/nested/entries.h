#pragma once

#include "function/adapter/invalid_argument.h"
#include "function/registry.h"

/// What the functions of arrays and maps share.
namespace kaon {

/// A position at which pickRows() gives null.
inline constexpr uint32_t kNoEntry = UINT32_MAX;

/// The rows of a flat block at `positions`.
BlockPtr pickRows(TypeRef type, const BlockPtr& block, std::span<const uint32_t> positions);

inline bool isActive(const ScalarCall& call, uint32_t row) {
  return !call.validity || bits::test(call.validity->as<uint64_t>(), row);
}

/// Lays out the arrays or maps of a batch, as positions in the children of other blocks.
class EntryLayout {
 public:
  explicit EntryLayout(uint32_t rows) : ranges_(rows, EntryRange{}) {}
  /// The entries of `block` in the rows that the call computes.
  EntryLayout(const ScalarCall& call, const Block& block);

  /// Rows come in ascending order.
  void add(uint32_t row, uint32_t position);

  uint32_t size() const { return static_cast<uint32_t>(positions_.size()); }
  EntryRange range(uint32_t row) const { return ranges_[row]; }
  ChargedVector<uint32_t>& positions() { return positions_; }
  /// For each entry, the row that it belongs to.
  const ChargedVector<uint32_t>& rows() const { return rows_; }

  /// Each child of `block` at these positions.
  std::vector<BlockPtr> gatherChildren(const Block& block) const;
  BlockPtr evaluate(Lambda& lambda, std::span<const BlockPtr> parameters) const;
  /// An array of one child, or a map of two.
  BlockPtr build(const ScalarCall& call, std::vector<BlockPtr> children);

 private:
  ChargedVector<EntryRange> ranges_;
  ChargedVector<uint32_t> positions_;
  ChargedVector<uint32_t> rows_;
};

/// Numbers distinct values in the order in which they come. Null is a value.
class DistinctValues {
 public:
  /// At most `capacity` values will be added.
  DistinctValues(TypeRef type, size_t capacity);

  /// The value's number, and whether it is new.
  std::pair<uint32_t, bool> add(const Block& block, uint32_t row);
  /// The value's number, or kNoEntry.
  uint32_t find(const Block& block, uint32_t row) const;
  void addAll(Entries entries);

  uint32_t size() const { return size_; }
  AnyValue operator[](uint32_t number) const { return slots_.empty() ? few_[number] : many_[number]; }

 private:
  size_t slotOf(const Block& block, uint32_t row) const;

  TypeRef type_;
  uint32_t size_ = 0;
  /// So few are searched one by one, and need no allocation.
  std::array<AnyValue, 8> few_{};
  ChargedVector<AnyValue> many_;
  ChargedVector<uint32_t> slots_;
};

/// Why these cannot be the keys of a map, if they cannot.
Failure checkMapKeys(TypeRef type, const Block& keys, EntryRange range);

/// Appends a map from each distinct key to the array of its values.
void appendMultimap(BlockBuilder& out, const Block& keys, const Block& values, EntryRange range);

using BatchFunction = BlockPtr (*)(const FunctionRef& function, ScalarCall& call);

std::unique_ptr<ScalarKernel> makeBatchKernel(const FunctionRef& function, BatchFunction compute);

/// Declares a scalar that is written for whole batches and keeps nothing between them.
template <BatchFunction kCompute>
Declaration declareBatch(FunctionRegistry& registry, std::string_view signature, std::string_view description = {}) {
  return registry.addScalar(signature, description,
                            [](const KernelBinding& binding) { return makeBatchKernel(binding.function, kCompute); });
}

inline void failRow(ScalarCall& call, uint32_t row, const Failure& failure) {
  call.errors.push_back({row, failure->code, failure->message});
}

/// The result type of a concatenation, which takes two arguments or more.
TypeRef concatenationType(std::span<const TypeRef> types, const Session& session);

}  // namespace kaon
