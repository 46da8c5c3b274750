#include "base/cancellation.h"
#include "data/block_ops.h"
#include "expression/eval/node.h"

namespace kaon::eval {
namespace {

class ColumnNode : public Node {
 public:
  explicit ColumnNode(uint32_t channel) : channel_(channel) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& /*errors*/) override {
    return gather(batch.columns[channel_], rows);
  }

 private:
  uint32_t channel_;
};

class ConstantNode : public Node {
 public:
  explicit ConstantNode(const Expr& constant) {
    const Value& value = constant.value;
    if (constant.type->is(TypeKind::kDecimal) && (value.isNull() || fitsInt64(value.asWide()))) {
      value_ = constantBlock(bigintType(), value, 1);
    } else {
      value_ = constantBlock(constant.type, value, 1);
    }
  }

  BlockPtr evaluate(const Batch& /*batch*/, Selection rows, RowErrors& /*errors*/) override {
    return Block::constant(value_, rows.size());
  }

  /// Repeated once and kept, so that kernels need only one loop, over flat blocks.
  BlockPtr evaluateFlat(const Batch& /*batch*/, Selection rows, RowErrors& /*errors*/) override {
    if (!repeated_ || repeated_->size() < rows.size()) {
      repeated_ = flatten(Block::constant(value_, std::bit_ceil(rows.size())));
    }
    return gather(repeated_, Selection::all(rows.size()));
  }

 private:
  BlockPtr value_;
  BlockPtr repeated_;
};

/// A lambda for the rows of one call.
class BoundLambda : public Lambda {
 public:
  BoundLambda(const Body& body, const Batch& batch, Selection rows, RowErrors& failures)
      : body_(body), batch_(batch), rows_(rows), failures_(failures) {}

  BlockPtr apply(std::span<const BlockPtr> parameters, const uint32_t* callRows, uint32_t count) override {
    if (count == 0) return blockOf(body_.type, {});
    ChargedVector<uint32_t> positions(count);
    for (uint32_t i = 0; i < count; ++i) positions[i] = rows_[callRows[i]];
    RowErrors failures;
    const BlockPtr result = body_.evaluate(batch_, Selection::of(positions), parameters, failures);
    return canonical(reportFailures(result, Selection::of(callRows, count), std::move(failures), failures_),
                     body_.type);
  }

 private:
  const Body& body_;
  const Batch& batch_;
  Selection rows_;
  RowErrors& failures_;
};

class CallNode : public Node {
 public:
  CallNode(ExprPtr call, NodeList arguments, std::vector<Body> lambdas, const Session& session)
      : call_(std::move(call)),
        traits_(call_->function.traits()),
        arguments_(std::move(arguments)),
        lambdas_(std::move(lambdas)) {
    for (const ExprPtr& argument : call_->arguments) {
      constants_.push_back(argument->is(ExprKind::kConstant) ? &argument->value : nullptr);
    }
    kernel_ = makeScalarKernel({call_->function, constants_, session});
  }

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    std::vector<BlockPtr> values(arguments_.size());
    BufferPtr validity;
    for (size_t i = 0; i < values.size(); ++i) {
      if (!arguments_[i]) continue;
      values[i] = arguments_[i]->evaluateFlat(batch, rows, errors);
      if (!traits_.acceptsNarrow) values[i] = widen(values[i], call_->arguments[i]->type);
      if (traits_.propagatesNulls) validity = bits::intersect(validity, values[i]->validityBuffer(), rows.size());
    }
    checkCancellation();
    RowErrors failures;
    std::vector<BoundLambda> bound;
    std::vector<Lambda*> lambdas;
    bound.reserve(lambdas_.size());
    for (const Body& body : lambdas_) lambdas.push_back(&bound.emplace_back(body, batch, rows, failures));
    ScalarCall call{rows.size(), values, lambdas, std::move(validity), failures};
    const BlockPtr result = kernel_->apply(call);
    KAON_CHECK(result->size() == rows.size());
    return reportFailures(result, rows, std::move(failures), errors);
  }

 private:
  ExprPtr call_;
  const FunctionTraits& traits_;
  NodeList arguments_;
  std::vector<Body> lambdas_;
  std::vector<const Value*> constants_;
  std::unique_ptr<ScalarKernel> kernel_;
};

class RowNode : public Node {
 public:
  RowNode(TypeRef type, NodeList fields) : type_(type), fields_(std::move(fields)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    std::vector<BlockPtr> fields;
    fields.reserve(fields_.size());
    for (size_t i = 0; i < fields_.size(); ++i) {
      fields.push_back(widen(fields_[i]->evaluateFlat(batch, rows, errors), type_->children[i]));
    }
    return Block::nested(Physical::kRow, rows.size(), nullptr, nullptr, std::move(fields));
  }

 private:
  TypeRef type_;
  NodeList fields_;
};

class FieldNode : public Node {
 public:
  FieldNode(NodePtr row, uint32_t field) : row_(std::move(row)), field_(field) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    const BlockPtr row = row_->evaluateFlat(batch, rows, errors);
    const BlockPtr& field = row->child(field_);
    if (!row->mayHaveNulls()) return field;
    return field->withValidity(bits::intersect(row->validityBuffer(), field->validityBuffer(), rows.size()));
  }

 private:
  NodePtr row_;
  uint32_t field_;
};

class LetNode : public Node {
 public:
  LetNode(NodePtr value, Body body) : value_(std::move(value)), body_(std::move(body)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    const BlockPtr value = value_->evaluate(batch, rows, errors);
    RowErrors failures;
    const BlockPtr result = body_.evaluate(batch, rows, {&value, 1}, failures);
    return reportFailures(result, rows, std::move(failures), errors);
  }

 private:
  NodePtr value_;
  Body body_;
};

class TryNode : public Node {
 public:
  explicit TryNode(NodePtr value) : value_(std::move(value)) {}

  BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) override {
    RowErrors failures;
    BlockPtr result = value_->evaluate(batch, rows, failures);
    if (failures.empty()) return result;
    const BufferPtr failed = bits::filled(batch.rows, false);
    for (RowError& failure : failures) {
      if (bits::test(failed->as<uint64_t>(), failure.row)) continue;
      bits::set(failed->as<uint64_t>(), failure.row);
      if (!catches(failure.code)) errors.push_back(std::move(failure));
    }
    // A function that takes nulls may have made a value of a failed argument.
    result = flatten(result);
    const BufferPtr succeeded = bits::filled(rows.size(), true);
    rows.forEach([&](size_t i, size_t row) {
      if (bits::test(failed->as<uint64_t>(), row)) bits::clear(succeeded->as<uint64_t>(), i);
    });
    return result->withValidity(bits::intersect(result->validityBuffer(), succeeded, rows.size()));
  }

 private:
  static bool catches(ErrorCode code) {
    using enum ErrorCode;
    constexpr std::array kCaught{
        kDivisionByZero,      kInvalidCastArgument, kInvalidFunctionArgument,  kNumericValueOutOfRange,
        kInvalidLiteral,      kInvalidJsonLiteral,  kJsonInputConversionError, kJsonOutputConversionError,
        kPathEvaluationError, kJsonValueResultError};
    return std::ranges::contains(kCaught, code);
  }

  NodePtr value_;
};

}  // namespace

NodePtr columnNode(uint32_t channel) { return std::make_shared<ColumnNode>(channel); }

NodePtr constantNode(const Expr& constant) { return std::make_shared<ConstantNode>(constant); }

NodePtr callNode(ExprPtr call, NodeList arguments, std::vector<Body> lambdas, const Session& session) {
  return std::make_shared<CallNode>(std::move(call), std::move(arguments), std::move(lambdas), session);
}

NodePtr rowNode(TypeRef type, NodeList fields) { return std::make_shared<RowNode>(type, std::move(fields)); }

NodePtr fieldNode(NodePtr row, uint32_t field) { return std::make_shared<FieldNode>(std::move(row), field); }

NodePtr letNode(NodePtr value, Body body) { return std::make_shared<LetNode>(std::move(value), std::move(body)); }

NodePtr tryNode(NodePtr value) { return std::make_shared<TryNode>(std::move(value)); }

}  // namespace kaon::eval
