#include "data/block_ops.h"
#include "data/compare.h"
#include "expression/eval/node.h"

namespace kaon::eval {
namespace {

template <typename T, typename Test>
void compareAll(const T* __restrict left, const T* __restrict right, size_t count, uint8_t* __restrict out, Test test) {
  for (size_t i = 0; i < count; ++i) out[i] = test(left[i], right[i]);
}

/// `<` or `<=` of two values that are not null. Nothing if a null part would decide it.
std::optional<bool> precedes(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow,
                             bool orEqual) {
  if (!type->isNested()) {
    const int order = compareRows(type, left, leftRow, right, rightRow);
    return order < 0 || (orEqual && order == 0);
  }
  const bool isRow = type->is(TypeKind::kRow);
  const EntryRange leftRange = isRow ? EntryRange{leftRow, 1} : left.ranges()[leftRow];
  const EntryRange rightRange = isRow ? EntryRange{rightRow, 1} : right.ranges()[rightRow];
  for (uint32_t i = 0; i < std::min(leftRange.size, rightRange.size); ++i) {
    for (size_t c = 0; c < type->children.size(); ++c) {
      const Block& leftPart = *left.child(c);
      const Block& rightPart = *right.child(c);
      const auto [l, r] = std::pair(leftRange.offset + i, rightRange.offset + i);
      if (leftPart.isNull(l) || rightPart.isNull(r)) return std::nullopt;
      if (equal(type->children[c], leftPart, l, rightPart, r) == true) continue;
      return precedes(type->children[c], leftPart, l, rightPart, r, false);
    }
  }
  return leftRange.size < rightRange.size || (orEqual && leftRange.size == rightRange.size);
}

class ComparisonNode : public Node {
 public:
  ComparisonNode(Comparison comparison, TypeRef type, NodePtr left, NodePtr right)
      : comparison_(comparison), type_(type), left_(std::move(left)), right_(std::move(right)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    BlockPtr left = left_->evaluateFlat(batch, rows, errors);
    BlockPtr right = right_->evaluateFlat(batch, rows, errors);
    if (left->physical() != right->physical()) {
      left = widen(left, type_);
      right = widen(right, type_);
    }
    Comparison comparison = comparison_;
    if (comparison == Comparison::kGreater || comparison == Comparison::kGreaterOrEqual) {
      comparison = flip(comparison);
      left.swap(right);
    }
    const uint32_t count = rows.size();
    BufferPtr values = allocate<uint8_t>(count);
    if (comparison == Comparison::kIdentical) {
      for (uint32_t i = 0; i < count; ++i) values->as<uint8_t>()[i] = identical(type_, *left, i, *right, i) ? 1 : 0;
      return Block::flat(Physical::kBool, count, std::move(values));
    }
    BufferPtr validity = bits::intersect(left->validityBuffer(), right->validityBuffer(), count);
    RowErrors failures;
    if (type_->isNested() || type_->isZoned() || (type_->is(TypeKind::kChar) && comparison >= Comparison::kLess)) {
      validity = compareByRow(comparison, *left, *right, values->as<uint8_t>(), failures);
    } else {
      compareValues(comparison, *left, *right, values->as<uint8_t>());
    }
    const BlockPtr result = Block::flat(Physical::kBool, count, std::move(values), std::move(validity));
    return reportFailures(result, rows, std::move(failures), errors);
  }

 private:
  static void compareValues(Comparison comparison, const Block& left, const Block& right, uint8_t* out) {
    dispatchScalar(left.physical(), [&]<typename T> {
      const auto with = [&](auto test) { compareAll(left.values<T>(), right.values<T>(), left.size(), out, test); };
      switch (comparison) {
        case Comparison::kEqual:
          return with(std::equal_to<T>());
        case Comparison::kNotEqual:
          return with(std::not_equal_to<T>());
        case Comparison::kLess:
          return with(std::less<T>());
        default:
          return with(std::less_equal<T>());
      }
    });
  }

  /// Returns the validity.
  BufferPtr compareByRow(Comparison comparison, const Block& left, const Block& right, uint8_t* out,
                         RowErrors& failures) const {
    BufferPtr validity = bits::filled(left.size(), true);
    for (uint32_t i = 0; i < left.size(); ++i) {
      std::optional<bool> result;
      if (comparison < Comparison::kLess) {
        result = equal(type_, left, i, right, i);
        if (result && comparison == Comparison::kNotEqual) result = !*result;
      } else if (!left.isNull(i) && !right.isNull(i)) {
        result = precedes(type_, left, i, right, i, comparison == Comparison::kLessOrEqual);
        if (!result) {
          failures.push_back(
              {i, ErrorCode::kNotSupported, "Arrays and rows with null parts cannot be compared by order"});
        }
      }
      out[i] = result == true ? 1 : 0;
      if (!result) bits::clear(validity->as<uint64_t>(), i);
    }
    return validity;
  }

  Comparison comparison_;
  TypeRef type_;
  NodePtr left_;
  NodePtr right_;
};

class ConstantSetNode : public Node {
 public:
  ConstantSetNode(NodePtr value, TypeRef type, std::span<const Value> candidates)
      : value_(std::move(value)), type_(type) {
    std::vector<Value> present;
    std::ranges::remove_copy_if(candidates, std::back_inserter(present), &Value::isNull);
    hasNull_ = present.size() < candidates.size();
    candidates_ = blockOf(type, present);
    if (present.size() <= kLongestScan && type->physical != Physical::kString) return;
    slots_.assign(std::bit_ceil((present.size() * 4) + 1), kEmpty);
    for (uint32_t i = 0; i < candidates_->size(); ++i) {
      size_t slot = hashRow(type, *candidates_, i) >> 32;
      while (at(slot) != kEmpty && !identical(type, *candidates_, i, *candidates_, at(slot))) ++slot;
      at(slot) = i;
    }
  }

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    const BlockPtr input = widen(value_->evaluateFlat(batch, rows, errors), type_);
    BufferPtr found = allocate<uint8_t>(rows.size());
    dispatchScalar(type_->physical, [&]<typename T> { find<T>(*input, found->as<uint8_t>()); });
    BufferPtr validity = input->validityBuffer();
    if (hasNull_) {
      const BufferPtr known = bits::filled(rows.size(), false);
      for (uint32_t i = 0; i < rows.size(); ++i) {
        if (found->as<uint8_t>()[i] != 0) bits::set(known->as<uint64_t>(), i);
      }
      validity = bits::intersect(validity, known, rows.size());
    }
    return Block::flat(Physical::kBool, rows.size(), std::move(found), std::move(validity));
  }

 private:
  static constexpr size_t kLongestScan = 16;
  static constexpr uint32_t kEmpty = UINT32_MAX;

  uint32_t& at(size_t slot) { return slots_[slot & (slots_.size() - 1)]; }

  template <typename T>
  void find(const Block& input, uint8_t* __restrict found) {
    const T* values = input.values<T>();
    const T* candidates = candidates_->values<T>();
    const size_t count = input.size();
    if (slots_.empty()) {
      std::memset(found, 0, count);
      for (const T candidate : std::span(candidates, candidates_->size())) {
        for (size_t i = 0; i < count; ++i) found[i] |= uint8_t{values[i] == candidate};
      }
      return;
    }
    hashes_.resize(count);
    hashRows(type_, input, Selection::all(input.size()), false, hashes_.data());
    for (size_t i = 0; i < count; ++i) {
      size_t slot = hashes_[i] >> 32;
      while (at(slot) != kEmpty && candidates[at(slot)] != values[i]) ++slot;
      found[i] = at(slot) != kEmpty;
    }
  }

  NodePtr value_;
  TypeRef type_;
  BlockPtr candidates_;
  bool hasNull_;
  /// Empty for a list so short that comparing with each candidate is faster.
  ChargedVector<uint32_t> slots_;
  ChargedVector<uint64_t> hashes_;
};

class IsNullNode : public Node {
 public:
  explicit IsNullNode(NodePtr value) : value_(std::move(value)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    const BlockPtr input = value_->evaluate(batch, rows, errors);
    BufferPtr values = allocate<uint8_t>(rows.size());
    auto* out = values->as<uint8_t>();
    if (input->mayHaveNulls()) {
      for (uint32_t i = 0; i < rows.size(); ++i) out[i] = input->isNull(i) ? 1 : 0;
    } else {
      std::memset(out, 0, rows.size());
    }
    return Block::flat(Physical::kBool, rows.size(), std::move(values));
  }

 private:
  NodePtr value_;
};

}  // namespace

NodePtr comparisonNode(Comparison comparison, TypeRef type, NodePtr left, NodePtr right) {
  return std::make_shared<ComparisonNode>(comparison, type, std::move(left), std::move(right));
}

NodePtr constantSetNode(NodePtr value, TypeRef type, std::span<const Value> candidates) {
  return std::make_shared<ConstantSetNode>(std::move(value), type, candidates);
}

NodePtr isNullNode(NodePtr value) { return std::make_shared<IsNullNode>(std::move(value)); }

}  // namespace kaon::eval
