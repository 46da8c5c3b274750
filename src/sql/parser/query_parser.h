#pragma once

#include "sql/ast/expression.h"
#include "sql/ast/query.h"
#include "sql/ast/relation.h"
#include "sql/ast/routine.h"
#include "sql/parser/token_reader.h"

namespace kaon {

/// The rules that can appear inside a query, one method each. They call each other freely, so they share a class;
/// each group below is one source file.
class QueryParser : public TokenReader {
 public:
  using TokenReader::TokenReader;

  ast::ExpressionPtr expression();
  ast::DataTypePtr dataType();
  ast::FunctionSpecificationPtr functionSpecification();

 protected:
  // parse_operators.cc
  ast::Expressions expressionList();
  /// Items up to and including `close`; there may be none.
  ast::Expressions expressionsUntil(std::string_view close);
  ast::ExpressionPtr expressionAfter(std::string_view phrase);
  ast::ExpressionPtr logical(ast::ExpressionKind kind);
  ast::ExpressionPtr negation();
  ast::ExpressionPtr predicate(ast::ExpressionPtr value);
  ast::ExpressionPtr negatablePredicate(ast::ExpressionPtr value, Location location);
  ast::ExpressionPtr valueExpression(int minimumPrecedence = 1);
  ast::ExpressionPtr signedValue();
  ast::ExpressionPtr postfixed();

  // parse_primary.cc
  ast::ExpressionPtr primary();
  /// Null when no literal is next.
  ast::ExpressionPtr tryLiteral();
  ast::ExpressionPtr number();
  ast::ExpressionPtr stringLiteral();
  ast::ExpressionPtr intervalLiteral();
  ast::ExpressionPtr parameter();
  ast::ExpressionPtr parenthesized();
  ast::ExpressionPtr keywordForm();
  ast::ExpressionPtr caseExpression();
  ast::ExpressionPtr rowConstructor();
  ast::ExpressionPtr named();

  // parse_calls.cc
  bool atCall(size_t ahead) const;
  ast::ExpressionPtr call();
  ast::Expressions callArguments(ast::Call& call);
  ast::ExpressionPtr filter();
  ast::ExpressionPtr listAgg();
  ast::ExpressionPtr trimCall();
  /// Whether DISTINCT, as opposed to ALL or neither, was read.
  bool distinctQuantifier();

  // parse_types.cc
  ast::DataType simpleType();
  ast::TypeParameter typeParameter();
  bool atNameBeforeType() const;
  ast::IntervalQualifier intervalQualifier();
  std::optional<int64_t> precision();

  // parse_windows.cc
  ast::SortItem sortItem();
  ast::SortItems orderBy();
  ast::Expressions partitionBy();
  bool atOver(size_t ahead) const;
  ast::WindowPtr over();
  ast::WindowPtr windowSpecification();
  ast::WindowFrame windowFrame();
  ast::FrameBound frameBound();
  std::vector<ast::NamedExpression> measures();
  void patternClauses(ast::PatternClauses& clauses, bool required);
  ast::SkipTo skipTo();
  ast::RowPattern rowPattern();
  ast::RowPattern quantifiedPattern();
  ast::RowPattern patternPrimary();

  // parse_json.cc
  ast::ExpressionPtr jsonCall();
  void jsonConstructor(ast::JsonCall& call);
  ast::JsonPathInvocation jsonPathInvocation();
  ast::JsonInput jsonInput();
  ast::JsonFormat jsonFormat();
  void jsonQueryOptions(ast::JsonOutput& output);
  void jsonBehaviors(ast::JsonOutput& output, bool query);
  ast::JsonTable jsonTable();
  std::vector<ast::JsonTableColumn> jsonTableColumns();
  ast::JsonTableColumn jsonTableColumn();
  ast::JsonTablePlan jsonTablePlan();
  ast::JsonTablePlan jsonTablePlanPrimary();

  // parse_relations.cc
  ast::RelationPtr fromList();
  ast::RelationPtr relation();
  std::optional<ast::JoinKind> joinKind();
  ast::RelationPtr sampledRelation();
  ast::RelationPtr withAlias(ast::RelationPtr relation);
  ast::RelationPtr matchRecognize(ast::RelationPtr input);
  ast::RelationPtr relationPrimary();
  ast::RelationPtr tableName();
  ast::TableFunctionCall tableFunctionCall();
  ast::TableFunctionArgument tableFunctionArgument();
  ast::TableArgument tableArgument();

  // parse_queries.cc
  /// A query that may start with WITH FUNCTION, and if `allowSession` with WITH SESSION.
  ast::QueryPtr rootQuery(bool allowSession = false);
  ast::QueryPtr parenthesizedQuery();
  std::shared_ptr<ast::Query> query();
  std::shared_ptr<ast::Query> setOperations(bool intersections);
  std::shared_ptr<ast::Query> queryPrimary();
  void rowLimits(ast::Query& query);
  ast::ExpressionPtr rowCount();
  ast::Select select();
  ast::SelectItem selectItem();
  std::optional<ast::Identifier> alias();
  ast::GroupingElement groupingElement();
  ast::Expressions groupingSet();

  // parse_routines.cc
  std::vector<ast::ParameterDeclaration> parameterDeclarations();
  bool routineCharacteristic(ast::FunctionSpecification& function);
  ast::ControlStatement controlStatement();
  ast::ControlStatements controlStatements();
  void controlBranches(ast::ControlStatement& statement, std::string_view keyword);
  void compoundStatement(ast::ControlStatement& statement);
  void loopStatement(ast::ControlStatement& statement);
  ast::Security security();
  std::optional<std::string> comment();
  /// `WITH (name = value, ...)`, if that is next.
  ast::Properties withProperties();
  ast::Properties propertyAssignments();

  const std::vector<Location>& parameters() const { return parameters_; }

 private:
  std::vector<Location> parameters_;
};

}  // namespace kaon
