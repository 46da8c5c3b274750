#pragma once

#include "expression/expr.h"
#include "function/scalar_kernel.h"

/// The compiled form of expressions: a tree of nodes that each compute a block for the chosen rows of a batch.
namespace kaon::eval {

struct Batch {
  /// By channel. Those that the nodes do not use may be null.
  std::span<const BlockPtr> columns;
  uint32_t rows;
  /// Tells one batch from another, for nodes that remember their result.
  uint64_t serial;
};

/// Numbers a batch.
Batch makeBatch(std::span<const BlockPtr> columns, uint32_t rows);

class Node {
 public:
  virtual ~Node() = default;

  /// One value for each of `rows`, which ascend and are not empty. A row that fails is null, and is added to `errors`
  /// by its position in the batch.
  virtual BlockPtr evaluate(const Batch& batch, Selection rows, RowErrors& errors) = 0;
  /// The same, flat.
  virtual BlockPtr evaluateFlat(const Batch& batch, Selection rows, RowErrors& errors);
  /// For a predicate: those of `rows` in which it is true. `out` is as for selectByMask().
  virtual uint32_t select(const Batch& batch, Selection rows, uint32_t* out, RowErrors& errors);
};

using NodePtr = std::shared_ptr<Node>;
using NodeList = std::vector<NodePtr>;

/// An expression with variables, compiled for its own layout: the variables, then the columns that it captures.
struct Body {
  NodePtr node;
  TypeRef type = nullptr;
  /// The channels of the captured columns in the enclosing layout.
  std::vector<uint32_t> captures;

  /// Evaluates it for each of `rows` of the enclosing batch, which may repeat and come in any order. Errors are
  /// reported by index in `rows`.
  BlockPtr evaluate(const Batch& outer, Selection rows, std::span<const BlockPtr> variables, RowErrors& errors) const;
};

/// Nulls the rows of `result` that have failed, and moves their errors from indexes in `rows` to positions.
BlockPtr reportFailures(const BlockPtr& result, Selection rows, RowErrors failures, RowErrors& errors);

// value_nodes.cc
NodePtr columnNode(uint32_t channel);
NodePtr constantNode(const Expr& constant);
/// An argument is a node or, for a lambda, a body.
NodePtr callNode(ExprPtr call, NodeList arguments, std::vector<Body> lambdas, const Session& session);
NodePtr rowNode(TypeRef type, NodeList fields);
NodePtr fieldNode(NodePtr row, uint32_t field);
NodePtr letNode(NodePtr value, Body body);
NodePtr tryNode(NodePtr value);

// caching_nodes.cc
/// For a node with several parents: computes it once for a whole batch.
NodePtr sharedNode(NodePtr node);
/// For a deterministic node that reads only `channel`: computes it once for each entry of a dictionary.
NodePtr dictionaryNode(NodePtr node, uint32_t channel);

// comparison_nodes.cc
NodePtr comparisonNode(Comparison comparison, TypeRef type, NodePtr left, NodePtr right);
/// IN over a list of constants.
NodePtr constantSetNode(NodePtr value, TypeRef type, std::span<const Value> candidates);
NodePtr isNullNode(NodePtr value);

// conditional_nodes.cc
/// The first `cheapTerms` cannot fail, and cost less than narrowing the rows between them would.
NodePtr logicalNode(ExprKind kind, NodeList terms, size_t cheapTerms);
NodePtr notNode(NodePtr value);
NodePtr caseNode(TypeRef type, NodeList arguments);
NodePtr coalesceNode(TypeRef type, NodeList values);

}  // namespace kaon::eval
