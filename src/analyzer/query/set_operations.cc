#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/query_analyzer.h"
#include "base/text.h"

namespace kaon::analysis {
namespace {

Scope namedColumns(const Relation& relation, Location location) {
  Scope scope(nullptr, relation.fields);
  for (const Field& field : relation.fields) {
    if (field.name.empty()) {
      throwErrorAt(location, ErrorCode::kMissingColumnName,
                   "Anonymous columns are not allowed in set operations with CORRESPONDING");
    }
    if (scope.fieldsNamed(toLowerAscii(field.name)).size() > 1) {
      throwErrorAt(location, ErrorCode::kAmbiguousName, "Duplicate columns found when using CORRESPONDING: {}",
                   field.name);
    }
  }
  return scope;
}

/// Leaves both sides the columns that they share, in one order.
void keepCorresponding(const ast::SetOperation& operation, Relation& left, Relation& right) {
  const Scope leftColumns = namedColumns(left, operation.location);
  const Scope rightColumns = namedColumns(right, operation.location);
  left.fields.clear();
  right.fields.clear();
  const auto keep = [&](const std::string& name) {
    const auto inLeft = leftColumns.fieldsNamed(name);
    const auto inRight = rightColumns.fieldsNamed(name);
    if (inLeft.empty() || inRight.empty()) return false;
    left.fields.push_back(leftColumns.fields()[inLeft[0]]);
    right.fields.push_back(rightColumns.fields()[inRight[0]]);
    return true;
  };
  for (const ast::Identifier& name : operation.correspondingBy) {
    if (keep(name.lower())) continue;
    throwErrorAt(name.location, ErrorCode::kColumnNotFound, "Column '{}' is not on both sides", name.value);
  }
  if (!operation.correspondingBy.empty()) return;
  for (const Field& field : leftColumns.fields()) keep(toLowerAscii(field.name));
  if (left.fields.empty()) {
    throwErrorAt(operation.location, ErrorCode::kMismatchedColumnAliases, "No corresponding columns");
  }
}

}  // namespace

Relation analyzeSetOperation(Context& context, const ast::SetOperation& operation, Relation left, Relation right) {
  constexpr std::string_view kNames[] = {"UNION", "INTERSECT", "EXCEPT"};
  const std::string_view name = kNames[static_cast<size_t>(operation.kind)];
  const auto kind = static_cast<SetOperation::Kind>(operation.kind);
  if (operation.corresponding) keepCorresponding(operation, left, right);
  if (left.fields.size() != right.fields.size()) {
    throwErrorAt(operation.location, ErrorCode::kTypeMismatch, "{} query has different number of fields: {}, {}", name,
                 left.fields.size(), right.fields.size());
  }

  std::vector<TypeRef> types;
  Fields fields;
  for (size_t i = 0; i < left.fields.size(); ++i) {
    const Field& first = left.fields[i];
    const TypeRef other = right.fields[i].column.type;
    const TypeRef type = commonSupertype(first.column.type, other);
    if (type == nullptr) {
      throwErrorAt(operation.location, ErrorCode::kTypeMismatch, "column {} in {} query has incompatible types: {}, {}",
                   i + 1, name, first.column.type->name, other->name);
    }
    if (operation.distinct || kind != SetOperation::Kind::kUnion) checkComparable(type, name, operation.location);
    types.push_back(type);
    fields.push_back({first.name, context.columns.make(first.name.empty() ? "field" : first.name, type)});
    fields.back().origin = first.origin;
    fields.back().aliased = first.aliased;
  }
  SetOperation result{kind, operation.distinct, coerceRelation(context, std::move(left), types),
                      coerceRelation(context, std::move(right), types), fieldColumns(fields)};
  return makeRelation(std::move(fields), {std::move(result)});
}

}  // namespace kaon::analysis
