#include "sql/format/sql_writer.h"

namespace kaon {

using namespace ast;

void SqlWriter::separate() {
  if (!text_.ends_with('(')) put(" ");
}

void SqlWriter::write(const SortItem& item) {
  put(item.key, item.descending ? " DESC" : " ASC");
  if (item.nullsFirst) put(*item.nullsFirst ? " NULLS FIRST" : " NULLS LAST");
}

void SqlWriter::write(const Window& window) {
  if (window.isReference) return put(window.base);
  put("(", window.base);
  if (!window.partitionBy.empty()) {
    separate();
    put("PARTITION BY ", window.partitionBy);
  }
  if (!window.orderBy.empty()) {
    separate();
    put("ORDER BY ", window.orderBy);
  }
  if (const auto& frame = window.frame) {
    constexpr std::string_view kUnits[] = {"RANGE ", "ROWS ", "GROUPS "};
    writeMeasures(frame->patterns);
    separate();
    put(kUnits[static_cast<size_t>(frame->unit)]);
    frame->end ? put("BETWEEN ", frame->start, " AND ", frame->end) : put(frame->start);
    writePatternClauses(frame->patterns);
  }
  put(")");
}

void SqlWriter::write(const FrameBound& bound) {
  constexpr std::string_view kKinds[] = {"UNBOUNDED PRECEDING", " PRECEDING", "CURRENT ROW", " FOLLOWING",
                                         "UNBOUNDED FOLLOWING"};
  put(bound.offset, kKinds[static_cast<size_t>(bound.kind)]);
}

void SqlWriter::writeMeasures(const PatternClauses& clauses) {
  if (clauses.measures.empty()) return;
  separate();
  std::string_view prefix = "MEASURES ";
  for (const NamedExpression& measure : clauses.measures) {
    put(std::exchange(prefix, ", "), measure.expression, " AS ", measure.name);
  }
}

void SqlWriter::writePatternClauses(const PatternClauses& clauses) {
  if (clauses.afterMatch) {
    constexpr std::string_view kTargets[] = {"PAST LAST ROW", "TO NEXT ROW", "TO FIRST ", "TO LAST "};
    put(" AFTER MATCH SKIP ", kTargets[static_cast<size_t>(clauses.afterMatch->kind)], clauses.afterMatch->variable);
  }
  if (clauses.searchMode != PatternSearchMode::kUnspecified) {
    put(clauses.searchMode == PatternSearchMode::kSeek ? " SEEK" : " INITIAL");
  }
  if (clauses.pattern) put(" PATTERN (", clauses.pattern, ")");
  std::string_view prefix = " SUBSET ";
  for (const PatternSubset& subset : clauses.subsets) {
    put(std::exchange(prefix, ", "), subset.name, " = (", subset.variables, ")");
  }
  prefix = " DEFINE ";
  for (const NamedExpression& definition : clauses.definitions) {
    put(std::exchange(prefix, ", "), definition.name, " AS ", definition.expression);
  }
}

void SqlWriter::write(const RowPattern& pattern) {
  using enum RowPattern::Kind;
  switch (pattern.kind) {
    case kVariable:
      return put(pattern.variable);
    case kEmpty:
      return put("()");
    case kStartAnchor:
      return put("^");
    case kEndAnchor:
      return put("$");
    case kConcatenation:
    case kAlternation:
      put("(");
      write(pattern.operands, pattern.kind == kAlternation ? " | " : " ");
      return put(")");
    case kPermutation:
      return put("PERMUTE(", pattern.operands, ")");
    case kExclusion:
      return put("{-", pattern.operands, "-}");
    case kQuantified:
      return put("(", pattern.operands, "{", pattern.atLeast, ",", pattern.atMost, pattern.reluctant ? "}?)" : "})");
  }
}

}  // namespace kaon
