#include "analyzer/scope.h"

#include "analyzer/query/named_query.h"
#include "base/text.h"

namespace kaon::analysis {

Scope::Scope(const Scope* parent, Fields fields, const GroupedColumns* grouped)
    : parent_(parent), fields_(std::move(fields)), grouped_(grouped) {
  for (uint32_t i = 0; i < fields_.size(); ++i) byName_[toLowerAscii(fields_[i].name)].push_back(i);
}

std::span<const uint32_t> Scope::fieldsNamed(const std::string& name) const {
  const auto found = byName_.find(name);
  return found == byName_.end() ? std::span<const uint32_t>() : found->second;
}

const Field* Scope::findHere(std::span<const std::string> parts, const ast::QualifiedName& name) const {
  const Field* match = nullptr;
  for (uint32_t index : fieldsNamed(parts.back())) {
    if (!isQualifiedBy(fields_[index], parts.first(parts.size() - 1))) continue;
    if (match) throwErrorAt(name.location(), ErrorCode::kAmbiguousName, "Column '{}' is ambiguous", name.toString());
    match = &fields_[index];
  }
  return match;
}

std::optional<Scope::Match> Scope::find(const ast::QualifiedName& name) const {
  constexpr size_t kMaxColumnNameParts = 4;
  const std::vector<std::string> parts = name.lowerParts();
  std::optional<Match> withoutFields;
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    for (size_t length = std::min(parts.size(), kMaxColumnNameParts); length > 0; --length) {
      const Field* field = scope->findHere(std::span(parts).first(length), name);
      if (field == nullptr) continue;
      if (length == parts.size() || field->column.type->is(TypeKind::kRow)) return Match{scope, field, length};
      if (!withoutFields) withoutFields = {scope, field, length};
    }
  }
  return withoutFields;
}

Column Scope::columnOf(const Field& field, Location location) const {
  if (grouped_ == nullptr) return field.column;
  const auto key = grouped_->find(field.column.id);
  if (key == grouped_->end()) {
    throwErrorAt(location, ErrorCode::kExpressionNotAggregate,
                 "'{}' must be an aggregate expression or appear in GROUP BY clause", field.name);
  }
  return key->second;
}

void Scope::failToResolve(const ast::QualifiedName& name) const {
  std::vector<std::string> candidates;
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    for (const Field& field : scope->fields_) {
      if (field.name.empty()) continue;
      const bool qualify = name.parts.size() > 1 && field.qualifier;
      candidates.push_back((qualify ? field.qualifier->back() + "." : "") + toLowerAscii(field.name));
    }
  }
  const std::string text = name.toString();
  throwErrorAt(name.location(), ErrorCode::kColumnNotFound, "Column '{}' cannot be resolved{}", text,
               suggestion(text, candidates));
}

NamedQuery* Scope::findNamedQuery(std::string_view name) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    if (scope->query_ != nullptr && scope->query_->name() == name) return scope->query_;
  }
  return nullptr;
}

bool isQualifiedBy(const Field& field, std::span<const std::string> prefix) {
  if (prefix.empty()) return true;
  return field.qualifier && field.qualifier->size() >= prefix.size() &&
         std::ranges::equal(std::span(*field.qualifier).last(prefix.size()), prefix);
}

std::string suggestion(std::string_view name, std::span<const std::string> candidates) {
  const std::optional<std::string> nearest = nearestName(name, candidates);
  return nearest ? fmt::format(". Did you mean '{}'?", *nearest) : "";
}

}  // namespace kaon::analysis
