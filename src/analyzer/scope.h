#pragma once

#include "analyzer/analysis.h"
#include "sql/ast/name.h"

namespace kaon::analysis {

class NamedQuery;

/// For each input column that is a grouping key, the column that holds it after the aggregation.
using GroupedColumns = std::unordered_map<ColumnId, Column>;

/// The names visible at one place in a query. It must not outlive its parent.
class Scope {
 public:
  Scope() = default;
  /// With `grouped`, the fields have been aggregated, and only those listed there may be used.
  Scope(const Scope* parent, Fields fields, const GroupedColumns* grouped = nullptr);
  Scope(const Scope* parent, NamedQuery& query) : parent_(parent), query_(&query) {}

  struct Match {
    const Scope* scope;
    const Field* field;
    size_t length;  ///< How many parts of the name were used. The others name fields of a row.
  };

  /// The column that the name starts with, in the innermost scope that has one. Throws if that is ambiguous.
  std::optional<Match> find(const ast::QualifiedName& name) const;
  /// The fields of this scope alone that have a lower-case name, whatever their qualifiers.
  std::span<const uint32_t> fieldsNamed(const std::string& name) const;
  /// The column to read for one of this scope's fields. Throws if it has been aggregated away.
  Column columnOf(const Field& field, Location location) const;
  [[noreturn]] void failToResolve(const ast::QualifiedName& name) const;

  NamedQuery* findNamedQuery(std::string_view name) const;

  const Scope* parent() const { return parent_; }
  const Fields& fields() const { return fields_; }

 private:
  const Field* findHere(std::span<const std::string> parts, const ast::QualifiedName& name) const;

  const Scope* parent_ = nullptr;
  Fields fields_;
  const GroupedColumns* grouped_ = nullptr;
  NamedQuery* query_ = nullptr;
  std::unordered_map<std::string, std::vector<uint32_t>> byName_;
};

/// Whether `prefix`, in lower case, may stand before the field's name.
bool isQualifiedBy(const Field& field, std::span<const std::string> prefix);

/// ". Did you mean 'x'?", or nothing.
std::string suggestion(std::string_view name, std::span<const std::string> candidates);

}  // namespace kaon::analysis
