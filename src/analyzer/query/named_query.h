#pragma once

#include "analyzer/context.h"
#include "analyzer/scope.h"
#include "sql/ast/query.h"

namespace kaon::analysis {

/// One query of a WITH clause. Each reference gets an analysis of its own, with its own columns.
class NamedQuery {
 public:
  /// Checks the definition, even if nothing will refer to it.
  NamedQuery(Context& context, const ast::NamedQuery& definition, bool mayRecurse, const Scope& outer);
  NamedQuery(const NamedQuery&) = delete;
  NamedQuery& operator=(const NamedQuery&) = delete;

  const std::string& name() const { return name_; }
  /// The outer scope with this query added.
  const Scope& scope() const { return scope_; }

  Relation reference(Location location);

 private:
  Relation analyze();
  Relation analyzeRecursive();
  Relation analyzeStep(const ast::Query& step, const Relation& previous);
  Relation unroll(const ast::SetOperation& operation, Relation base, Relation firstStep);
  Relation selfReference(Location location);
  Relation labelled(Relation relation) const;

  Context& context_;
  const ast::NamedQuery& definition_;
  const std::string name_;
  const bool mayRecurse_;
  const Scope& outer_;
  const Scope scope_;

  /// The analysis that checked the definition, kept for the first reference.
  std::optional<Relation> spare_;
  Footprint footprint_;

  bool analyzing_ = false;
  /// While the step of a recursion is analysed: what it may read, until it has done so.
  const Relation* previousLevel_ = nullptr;
  bool isRecursive_ = false;
};

}  // namespace kaon::analysis
