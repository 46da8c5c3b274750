#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/relation_analyzer.h"
#include "expression/builders.h"

namespace kaon::analysis {
namespace {

bool isLateral(const ast::Relation& relation) {
  if (const auto* aliased = relation.as<ast::AliasedRelation>()) return isLateral(*aliased->relation);
  const auto* derived = relation.as<ast::DerivedTable>();
  return (derived && derived->lateral) || relation.as<ast::Unnest>();
}

JoinType joinTypeOf(ast::JoinKind kind) {
  if (kind == ast::JoinKind::kLeft) return JoinType::kLeft;
  if (kind == ast::JoinKind::kRight) return JoinType::kRight;
  return kind == ast::JoinKind::kFull ? JoinType::kFull : JoinType::kInner;
}

void analyzeLateralSide(Context& context, const ast::Relation& syntax, const Scope& outer, Join& join) {
  const Scope scope(&outer, join.left.fields);
  const Footprint footprint = context.measure([&] { join.right = analyzeRelation(context, syntax, scope); });
  join.correlated = std::ranges::any_of(
      join.left.fields, [&](const Field& field) { return footprint.outerColumns.contains(field.column.id); });
  if (join.correlated && (join.type == JoinType::kRight || join.type == JoinType::kFull)) {
    throwErrorAt(syntax.location, ErrorCode::kInvalidColumnReference, "LATERAL reference not allowed in {} JOIN",
                 join.type == JoinType::kRight ? "RIGHT" : "FULL");
  }
}

/// The named columns come first, once each and without a qualifier, then the others of both sides.
Fields analyzeUsing(Context& context, const ast::Identifiers& names, Join& join) {
  checkDistinctNames(names);
  const Scope left(nullptr, join.left.fields);
  const Scope right(nullptr, join.right.fields);
  std::unordered_set<const Field*> merged;
  Fields fields;
  ExprList equalities;
  for (const ast::Identifier& name : names) {
    const auto sideValue = [&](const Scope& side, std::string_view sideName) {
      const std::optional<Scope::Match> match = side.find({{name}});
      if (!match) {
        throwErrorAt(name.location, ErrorCode::kColumnNotFound, "Column '{}' is missing from {} side of join",
                     name.value, sideName);
      }
      merged.insert(match->field);
      return expr::column(match->field->column);
    };
    ExprList values{sideValue(left, "left"), sideValue(right, "right")};
    const TypeRef type = comparisonType(values[0]->type, "=", values[1]->type, name.location);
    for (ExprPtr& value : values) value = expr::cast(value, type);
    equalities.push_back(expr::equal(values[0], values[1]));
    fields.push_back({name.value, context.columns.make(name.lower(), type)});
    join.usingColumns.push_back({fields.back().column, join.type == JoinType::kFull
                                                           ? expr::coalesce(values)
                                                           : values[join.type == JoinType::kRight ? 1 : 0]});
  }
  join.condition = expr::conjunction(equalities);
  for (const Scope* side : {&left, &right}) {
    for (const Field& field : side->fields()) {
      if (!merged.contains(&field)) fields.push_back(field);
    }
  }
  return fields;
}

}  // namespace

Relation analyzeJoin(Context& context, const ast::Join& syntax, Location location, const Scope& outer) {
  if (syntax.natural) throwErrorAt(location, ErrorCode::kNotSupported, "Natural join not supported: write USING or ON");
  Join join{joinTypeOf(syntax.kind), location, analyzeRelation(context, *syntax.left, outer)};
  if (isLateral(*syntax.right)) {
    analyzeLateralSide(context, *syntax.right, outer, join);
  } else {
    join.right = analyzeRelation(context, *syntax.right, outer);
  }

  Fields fields;
  if (syntax.usingColumns.empty()) {
    fields = join.left.fields;
    fields.insert(fields.end(), join.right.fields.begin(), join.right.fields.end());
  } else {
    fields = analyzeUsing(context, syntax.usingColumns, join);
  }
  if (syntax.condition) {
    const Scope scope(&outer, fields);
    join.condition = ExpressionAnalyzer(context, scope, {"JOIN ON clause"}).analyzeCondition(syntax.condition);
  }
  return makeRelation(std::move(fields), {std::move(join)});
}

}  // namespace kaon::analysis
