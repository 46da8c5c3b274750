#include "sql/parser/query_parser.h"

namespace kaon {

using namespace ast;

SortItem QueryParser::sortItem() {
  SortItem item{expression(), acceptEither("DESC", "ASC").value_or(false)};
  if (accept("NULLS")) item.nullsFirst = expectAny({"FIRST", "LAST"}) == 0;
  return item;
}

SortItems QueryParser::orderBy() {
  if (!accept("ORDER")) return {};
  expect("BY");
  return commaList([&] { return sortItem(); });
}

Expressions QueryParser::partitionBy() { return accept("PARTITION BY") ? expressionList() : Expressions(); }

bool QueryParser::atOver(size_t ahead) const {
  return at("OVER", ahead) && (at("(", ahead + 1) || (atIdentifier(ahead + 1) && !atSoftClause(ahead + 1)));
}

WindowPtr QueryParser::over() {
  if (!atOver(0)) return nullptr;
  next();
  if (at("(")) return windowSpecification();
  return std::make_shared<Window>(Window{.location = here(), .base = identifier(), .isReference = true});
}

WindowPtr QueryParser::windowSpecification() {
  expect("(");
  auto window = std::make_shared<Window>(here());
  const auto atFrame = [&] { return atAny({"ROWS", "RANGE", "GROUPS", "MEASURES"}); };
  if (atIdentifier() && !at("PARTITION BY") && (!atFrame() || atAny({")", "ORDER", "PARTITION BY"}, 1))) {
    window->base = identifier();
  }
  window->partitionBy = partitionBy();
  window->orderBy = orderBy();
  if (atFrame()) window->frame = windowFrame();
  expect(")");
  return window;
}

WindowFrame QueryParser::windowFrame() {
  WindowFrame frame{.location = here()};
  frame.patterns.measures = measures();
  frame.unit = static_cast<WindowFrame::Unit>(expectAny({"RANGE", "ROWS", "GROUPS"}));
  const bool between = accept("BETWEEN");
  frame.start = frameBound();
  if (between) {
    expect("AND");
    frame.end = frameBound();
  }
  patternClauses(frame.patterns, false);
  return frame;
}

FrameBound QueryParser::frameBound() {
  using enum FrameBound::Kind;
  const Location location = here();
  if (accept("UNBOUNDED PRECEDING")) return {kUnboundedPreceding, location};
  if (accept("UNBOUNDED FOLLOWING")) return {kUnboundedFollowing, location};
  if (accept("CURRENT ROW")) return {kCurrentRow, location};
  ExpressionPtr offset = expression();
  return {expectAny({"FOLLOWING", "PRECEDING"}) == 0 ? kFollowing : kPreceding, location, std::move(offset)};
}

std::vector<NamedExpression> QueryParser::measures() {
  if (!accept("MEASURES")) return {};
  return commaList([&] {
    ExpressionPtr value = expression();
    expect("AS");
    return NamedExpression{identifier(), std::move(value)};
  });
}

void QueryParser::patternClauses(PatternClauses& clauses, bool required) {
  if (accept("AFTER MATCH")) clauses.afterMatch = skipTo();
  if (const auto seek = acceptEither("SEEK", "INITIAL")) {
    clauses.searchMode = *seek ? PatternSearchMode::kSeek : PatternSearchMode::kInitial;
  }
  if (required || at("PATTERN")) {
    expect("PATTERN (");
    clauses.pattern = rowPattern();
    expect(")");
  }
  if (accept("SUBSET")) {
    clauses.subsets = commaList([&] {
      Identifier name = identifier();
      expect("=");
      return PatternSubset{std::move(name), identifierList()};
    });
  }
  if (required || at("DEFINE")) {
    expect("DEFINE");
    clauses.definitions = commaList([&] {
      Identifier name = identifier();
      expect("AS");
      return NamedExpression{std::move(name), expression()};
    });
  }
}

SkipTo QueryParser::skipTo() {
  using enum SkipTo::Kind;
  const Location location = here();
  expect("SKIP");
  if (expectAny({"PAST LAST ROW", "TO"}) == 0) return {kPastLastRow, location};
  if (accept("NEXT ROW")) return {kNextRow, location};
  const bool hasEnd = atAny({"FIRST", "LAST"}) && atIdentifier(1) && !at("PATTERN (", 1);
  const bool first = hasEnd && next().key == "FIRST";
  return {first ? kFirst : kLast, location, identifier()};
}

RowPattern QueryParser::rowPattern() {
  const Level level(*this);
  const auto unwrapped = [](RowPattern list) {
    return list.operands.size() == 1 ? std::move(list.operands[0]) : std::move(list);
  };
  RowPattern alternation{RowPattern::Kind::kAlternation, here()};
  do {
    RowPattern concatenation{RowPattern::Kind::kConcatenation, here()};
    do {
      concatenation.operands.push_back(quantifiedPattern());
    } while (atIdentifier() || atAny({"(", "^", "$", "{-"}));
    alternation.operands.push_back(unwrapped(std::move(concatenation)));
  } while (accept("|"));
  return unwrapped(std::move(alternation));
}

RowPattern QueryParser::quantifiedPattern() {
  RowPattern primary = patternPrimary();
  RowPattern quantified{RowPattern::Kind::kQuantified, here()};
  const auto bound = [&] { return peek().kind == TokenKind::kInteger ? std::optional(integer()) : std::nullopt; };
  if (accept("+")) {
    quantified.atLeast = 1;
  } else if (accept("?")) {
    quantified.atMost = 1;
  } else if (accept("{")) {
    if (!at(",")) quantified.atLeast = integer();
    quantified.atMost = accept(",") ? bound() : quantified.atLeast;
    expect("}");
  } else if (!accept("*")) {
    return primary;
  }
  quantified.reluctant = accept("?");
  quantified.operands.push_back(std::move(primary));
  return quantified;
}

RowPattern QueryParser::patternPrimary() {
  using enum RowPattern::Kind;
  RowPattern pattern{kEmpty, here()};
  if (accept("( )")) return pattern;
  if (accept("^")) return {kStartAnchor, pattern.location};
  if (accept("$")) return {kEndAnchor, pattern.location};
  if (accept("(")) {
    pattern = rowPattern();
    expect(")");
  } else if (accept("PERMUTE (")) {
    pattern.kind = kPermutation;
    pattern.operands = commaList([&] { return rowPattern(); });
    expect(")");
  } else if (accept("{-")) {
    pattern.kind = kExclusion;
    pattern.operands.push_back(rowPattern());
    expect("-}");
  } else {
    pattern.kind = kVariable;
    pattern.variable = identifier();
  }
  return pattern;
}

}  // namespace kaon
