#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/query_analyzer.h"
#include "expression/builders.h"

namespace kaon::analysis {
namespace {

/// A value of a row type fills one column for each field.
ExprList cellsOf(const ExprPtr& row) {
  if (row->is(ExprKind::kRow)) return row->arguments;
  if (!row->type->is(TypeKind::kRow)) return {row};
  ExprList cells;
  for (uint32_t i = 0; i < row->type->children.size(); ++i) cells.push_back(expr::field(row, i));
  return cells;
}

}  // namespace

Relation analyzeValues(Context& context, const ast::Values& values, Location location, const Scope& outer) {
  ExpressionAnalyzer analyzer(context, outer, {"VALUES clause"});
  ValuesNode node;
  std::vector<TypeRef> types;
  for (const ast::ExpressionPtr& row : values.rows) {
    const ExprList& cells = node.rows.emplace_back(cellsOf(analyzer.analyze(*row)));
    if (types.empty()) types.assign(cells.size(), unknownType());
    if (cells.size() != types.size()) {
      throwErrorAt(location, ErrorCode::kTypeMismatch, "Values rows have mismatched sizes: {} vs {}", types.size(),
                   cells.size());
    }
    for (size_t i = 0; i < cells.size(); ++i) {
      const TypeRef common = commonSupertype(types[i], cells[i]->type);
      if (common == nullptr) {
        throwErrorAt(location, ErrorCode::kTypeMismatch, "Values rows have mismatched types in column {}: {} vs {}",
                     i + 1, types[i]->name, cells[i]->type->name);
      }
      types[i] = common;
    }
  }
  Fields fields;
  for (size_t i = 0; i < types.size(); ++i) {
    fields.push_back({.column = context.columns.make("field", types[i])});
    for (ExprList& row : node.rows) row[i] = context.coerce(row[i], types[i]);
  }
  node.columns = fieldColumns(fields);
  return makeRelation(std::move(fields), {std::move(node)});
}

}  // namespace kaon::analysis
