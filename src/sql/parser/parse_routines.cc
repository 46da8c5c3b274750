#include "sql/parser/query_parser.h"

namespace kaon {

using namespace ast;

FunctionSpecificationPtr QueryParser::functionSpecification() {
  const Token& first = peek();
  expect("FUNCTION");
  auto function = std::make_shared<FunctionSpecification>(first.location, qualifiedName());
  function->parameters = parameterDeclarations();
  expect("RETURNS");
  function->returnType = dataType();
  while (routineCharacteristic(*function)) {
  }
  if (accept("AS")) {
    if (peek().kind != TokenKind::kDollarString) failExpecting("a definition between '$$' and '$$'");
    const Token& token = next();
    function->definition = token.text.substr(2, token.text.size() - 4);
    if (!function->definition->starts_with('\n') && !function->definition->starts_with("\r\n")) {
      fail(token.location, "Function definition must start with a newline after opening quotes");
    }
  } else {
    function->body = controlStatement();
  }
  function->sql = sourceFrom(first);
  return function;
}

std::vector<ParameterDeclaration> QueryParser::parameterDeclarations() {
  if (accept("( )")) return {};
  expect("(");
  auto declarations = commaList([&] {
    return ParameterDeclaration{atNameBeforeType() ? std::optional(identifier()) : std::nullopt, dataType()};
  });
  expectAny({")", ","});
  return declarations;
}

/// Returns whether there was one.
bool QueryParser::routineCharacteristic(FunctionSpecification& function) {
  const auto once = [location = here()](bool seen, std::string_view clause) {
    if (seen) fail(location, fmt::format("Multiple {} clauses specified", clause));
  };
  if (accept("LANGUAGE")) {
    once(function.language.has_value(), "language");
    function.language = identifier();
  } else if (const auto deterministic = acceptEither("DETERMINISTIC", "NOT DETERMINISTIC")) {
    once(function.deterministic.has_value(), "deterministic");
    function.deterministic = deterministic;
  } else if (const auto called = acceptEither("CALLED ON NULL INPUT", "RETURNS NULL ON NULL INPUT")) {
    once(function.calledOnNullInput.has_value(), "null-call");
    function.calledOnNullInput = called;
  } else if (at("SECURITY")) {
    once(function.security != Security::kUnspecified, "security");
    function.security = security();
  } else if (at("COMMENT")) {
    once(function.comment.has_value(), "comment");
    function.comment = comment();
  } else if (at("WITH (")) {
    once(!function.properties.empty(), "properties");
    function.properties = withProperties();
  } else {
    return false;
  }
  return true;
}

ControlStatement QueryParser::controlStatement() {
  using enum ControlStatement::Kind;
  const Level level(*this);
  ControlStatement statement{kReturn, here()};
  if (at(":", 1) || atAny({"LOOP", "WHILE", "REPEAT"})) {
    loopStatement(statement);
  } else if (accept("RETURN")) {
    statement.value = expression();
  } else if (accept("SET")) {
    statement.kind = kSet;
    statement.name = identifier();
    expect("=");
    statement.value = expression();
  } else if (accept("CASE")) {
    statement.kind = kCase;
    if (!at("WHEN")) statement.value = expression();
    expect("WHEN");
    controlBranches(statement, "WHEN");
    expect("END CASE");
  } else if (accept("IF")) {
    statement.kind = kIf;
    controlBranches(statement, "ELSEIF");
    expect("END IF");
  } else if (const auto iterate = acceptEither("ITERATE", "LEAVE")) {
    statement.kind = *iterate ? kIterate : kLeave;
    statement.name = identifier();
  } else if (accept("BEGIN")) {
    compoundStatement(statement);
  } else {
    failExpecting("'BEGIN', 'CASE', 'IF', 'ITERATE', 'LEAVE', 'LOOP', 'REPEAT', 'RETURN', 'SET', 'WHILE'");
  }
  return statement;
}

ControlStatements QueryParser::controlStatements() {
  ControlStatements statements;
  do {
    statements.push_back(controlStatement());
    expect(";");
  } while (!atAny({"END", "ELSE", "ELSEIF", "WHEN", "UNTIL"}));
  return statements;
}

void QueryParser::controlBranches(ControlStatement& statement, std::string_view keyword) {
  do {
    ExpressionPtr condition = expression();
    expect("THEN");
    statement.branches.push_back({std::move(condition), controlStatements()});
  } while (accept(keyword));
  if (accept("ELSE")) statement.body = controlStatements();
}

void QueryParser::compoundStatement(ControlStatement& statement) {
  statement.kind = ControlStatement::Kind::kCompound;
  while (accept("DECLARE")) {
    statement.variables.push_back({commaList([&] { return identifier(); }), dataType(), expressionAfter("DEFAULT")});
    expect(";");
  }
  if (!at("END")) statement.body = controlStatements();
  expect("END");
}

void QueryParser::loopStatement(ControlStatement& statement) {
  using enum ControlStatement::Kind;
  if (at(":", 1)) {
    statement.name = identifier();
    next();
  }
  const std::string keyword = peek().key;
  statement.kind = std::array{kLoop, kRepeat, kWhile}[expectAny({"LOOP", "REPEAT", "WHILE"})];
  if (statement.kind == kWhile) {
    statement.value = expression();
    expect("DO");
  }
  statement.body = controlStatements();
  if (statement.kind == kRepeat) {
    expect("UNTIL");
    statement.value = expression();
  }
  expect("END");
  expect(keyword);
}

Security QueryParser::security() {
  if (!accept("SECURITY")) return Security::kUnspecified;
  return expectAny({"DEFINER", "INVOKER"}) == 0 ? Security::kDefiner : Security::kInvoker;
}

std::optional<std::string> QueryParser::comment() {
  if (!accept("COMMENT")) return std::nullopt;
  return string();
}

Properties QueryParser::withProperties() {
  if (!accept("WITH (")) return {};
  Properties properties = propertyAssignments();
  expectAny({")", ","});
  return properties;
}

Properties QueryParser::propertyAssignments() {
  return commaList([&] {
    Identifier name = identifier();
    expect("=");
    return Property{std::move(name), accept("DEFAULT") ? nullptr : expression()};
  });
}

}  // namespace kaon
