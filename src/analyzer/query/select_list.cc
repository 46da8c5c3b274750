#include "analyzer/query/select_list.h"

#include "analyzer/query/aggregation_analyzer.h"
#include "analyzer/query/window_analyzer.h"
#include "base/text.h"

namespace kaon::analysis {
namespace {

using enum ast::ExpressionKind;
using SelectColumns = std::vector<SelectColumn>;

SelectColumns fieldsWithPrefix(const Scope& scope, std::span<const std::string> prefix, Location location) {
  SelectColumns columns;
  for (const Field& field : scope.fields()) {
    if (field.hidden || !isQualifiedBy(field, prefix)) continue;
    columns.push_back({field.name, location, nullptr, Scope::Match{&scope, &field}});
  }
  return columns;
}

/// Only the type is wanted, so what the expression registers goes to analyzers that are thrown away.
TypeRef typeOfItem(Context& context, const ast::Select& select, const ast::Expression& expression,
                   const Scope& source) {
  const ColumnSet available;
  ExpressionIndex index;
  AggregationAnalyzer aggregation(context, source, index);
  WindowAnalyzer windows(context, select.windows, source, available);
  return ExpressionAnalyzer(context, source, {"SELECT clause", &aggregation, &windows}).analyze(expression)->type;
}

SelectColumns expandRow(Context& context, const ast::Select& select, const ast::SelectItem& item, const Scope& source) {
  const Location location = item.location;
  const TypeRef type = typeOfItem(context, select, *item.expression, source);
  if (!type->is(TypeKind::kRow)) {
    throwErrorAt(location, ErrorCode::kTypeMismatch, "expected expression of type ROW before .*, but found {}",
                 type->name);
  }
  SelectColumns columns;
  for (int64_t i = 0; i < std::ssize(type->children); ++i) {
    const ast::ExpressionPtr position = ast::makeExpression(kInteger, location, std::to_string(i + 1), {}, i + 1);
    columns.push_back(
        {type->fieldNames[i], location, ast::makeExpression(kSubscript, location, {}, {item.expression, position})});
  }
  return columns;
}

SelectColumns expandStar(Context& context, const ast::Select& select, const ast::SelectItem& item,
                         const Scope& source) {
  if (!item.expression) {
    SelectColumns columns = fieldsWithPrefix(source, {}, item.location);
    if (!columns.empty()) return columns;
    throwErrorAt(item.location, ErrorCode::kColumnNotFound, "SELECT * not allowed {}",
                 select.from ? "from relation that has no columns" : "in queries without FROM clause");
  }
  if (const std::optional<ast::QualifiedName> name = item.expression->asQualifiedName()) {
    const std::vector<std::string> prefix = name->lowerParts();
    for (const Scope* scope = &source; scope != nullptr; scope = scope->parent()) {
      SelectColumns columns = fieldsWithPrefix(*scope, prefix, item.location);
      if (!columns.empty()) return columns;
    }
    // A row column needs its table before it here.
    if (prefix.size() == 1 || !source.find(*name)) {
      throwErrorAt(item.location, ErrorCode::kTableNotFound, "Unable to resolve reference {}", name->toString());
    }
  }
  return expandRow(context, select, item, source);
}

void excludeColumns(const ast::SelectItem& item, SelectColumns& columns) {
  for (const ast::Identifier& name : item.excluded) {
    const auto isNamed = [&](const SelectColumn& column) { return equalsIgnoreCase(column.name, name.value); };
    if (std::erase_if(columns, isNamed) > 0) continue;
    std::vector<std::string> candidates;
    for (const SelectColumn& column : columns) candidates.push_back(column.name);
    throwErrorAt(name.location, ErrorCode::kColumnNotFound, "Column '{}' in EXCEPT cannot be resolved{}", name.value,
                 suggestion(name.lower(), candidates));
  }
}

void renameColumns(const ast::Identifiers& aliases, SelectColumns& columns) {
  if (aliases.empty()) return;
  if (aliases.size() != columns.size()) {
    throwErrorAt(aliases[0].location, ErrorCode::kMismatchedColumnAliases,
                 "Column alias list has {} entries but relation has {} columns", aliases.size(), columns.size());
  }
  for (size_t i = 0; i < aliases.size(); ++i) {
    columns[i].name = aliases[i].value;
    columns[i].aliased = true;
  }
}

std::string nameOf(const ast::SelectItem& item) {
  if (item.alias) return item.alias->value;
  return item.expression->asQualifiedName() ? item.expression->identifier().value : "";
}

}  // namespace

ExpressionIndex::Id SelectColumn::id(ExpressionIndex& index, const Scope& source) const {
  return expression ? index.idOf(*expression, source) : index.idOf(starField->field->column);
}

Qualifier SelectColumn::origin(const Scope& source) const {
  if (!expression) return starField->field->origin;
  const std::optional<ast::QualifiedName> written = expression->asQualifiedName();
  const std::optional<Scope::Match> match = written ? source.find(*written) : std::nullopt;
  return match && match->length == written->parts.size() ? match->field->origin : nullptr;
}

std::vector<SelectColumn> expandSelectList(Context& context, const ast::Select& select, const Scope& source) {
  SelectColumns columns;
  for (const ast::SelectItem& item : select.items) {
    if (!item.isStar) {
      columns.push_back({nameOf(item), item.location, item.expression, std::nullopt, item.alias.has_value()});
      continue;
    }
    SelectColumns expanded = expandStar(context, select, item, source);
    excludeColumns(item, expanded);
    renameColumns(item.columnAliases, expanded);
    std::ranges::move(expanded, std::back_inserter(columns));
    if (columns.size() > kMaxSelectColumns) {
      throwErrorAt(item.location, ErrorCode::kQueryTextTooLarge, "The SELECT list has more than {} columns",
                   kMaxSelectColumns);
    }
  }
  if (columns.empty()) throwErrorAt(select.items[0].location, ErrorCode::kColumnNotFound, "EXCEPT leaves no columns");
  return columns;
}

std::optional<size_t> selectPosition(const ast::Expression& expression, size_t columnCount, std::string_view clause) {
  if (expression.kind != kInteger) return std::nullopt;
  if (expression.integer() < 1 || static_cast<size_t>(expression.integer()) > columnCount) {
    throwErrorAt(expression.location, ErrorCode::kInvalidColumnReference, "{} position {} is not in select list",
                 clause, expression.integer());
  }
  return expression.integer() - 1;
}

}  // namespace kaon::analysis
