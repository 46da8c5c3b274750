#include "base/text.h"

#include "data/value_text.h"
#include "expression/builders.h"

namespace kaon {
namespace {

class ExprPrinter {
 public:
  explicit ExprPrinter(std::span<const std::string> names) : names_(names) {}

  std::string print(const ExprPtr& expr) const {
    const ExprList& arguments = expr->arguments;
    switch (expr->kind) {
      case ExprKind::kConstant:
        return literal(*expr);
      case ExprKind::kColumn:
        return name(expr->column);
      case ExprKind::kCall:
      case ExprKind::kRetype:
        return call(*expr);
      case ExprKind::kCompare: {
        constexpr std::array kSymbols{"=", "<>", "<", "<=", ">", ">=", "IS NOT DISTINCT FROM"};
        return infix(arguments, kSymbols[static_cast<size_t>(expr->comparison)]);
      }
      case ExprKind::kAnd:
        return infix(arguments, "AND");
      case ExprKind::kOr:
        return infix(arguments, "OR");
      case ExprKind::kNot:
        return fmt::format("(NOT {})", print(arguments[0]));
      case ExprKind::kIsNull:
        return fmt::format("({} IS NULL)", print(arguments[0]));
      case ExprKind::kIn:
        return fmt::format("({} IN ({}))", print(arguments[0]), list(std::span(arguments).subspan(1)));
      case ExprKind::kCase:
        return caseText(arguments);
      case ExprKind::kCoalesce:
        return fmt::format("COALESCE({})", list(arguments));
      case ExprKind::kTry:
        return fmt::format("TRY({})", list(arguments));
      case ExprKind::kRow:
        return fmt::format("ROW({})", list(arguments));
      case ExprKind::kField:
        return fmt::format("{}[{}]", print(arguments[0]), expr->field + 1);
      case ExprKind::kLambda: {
        std::vector<std::string> parameters;
        for (const Column& parameter : expr->variables) parameters.push_back(name(parameter.id));
        return fmt::format("({}) -> {}", fmt::join(parameters, ", "), print(arguments[0]));
      }
      case ExprKind::kLet:
        return fmt::format("(LET {} = {} IN {})", name(expr->variables[0].id), print(arguments[0]),
                           print(arguments[1]));
    }
    KAON_UNREACHABLE();
  }

 private:
  std::string name(ColumnId id) const { return id < names_.size() ? names_[id] : fmt::format("#{}", id); }

  static std::string literal(const Expr& expr) {
    if (expr.value.isNull()) return "null";
    const std::string text = valueText(expr.type, expr.value);
    if (expr.type->is(TypeKind::kBoolean) || expr.type->isNumeric() || expr.type->isNested()) return text;
    if (expr.type->isText()) return quoteWith(text, '\'');
    return fmt::format("{} {}", baseName(expr.type->kind), quoteWith(text, '\''));
  }

  std::string list(std::span<const ExprPtr> items, std::string_view separator = ", ") const {
    std::string text;
    for (const ExprPtr& item : items) text += (text.empty() ? "" : std::string(separator)) + print(item);
    return text;
  }

  std::string infix(const ExprList& operands, std::string_view symbol) const {
    return fmt::format("({})", list(operands, fmt::format(" {} ", symbol)));
  }

  std::string call(const Expr& expr) const {
    if (expr::isCast(expr)) return fmt::format("CAST({} AS {})", print(expr.arguments[0]), expr.type->name);
    static const std::map<std::string_view, std::string_view> kOperators{
        {"$add", "+"}, {"$subtract", "-"}, {"$multiply", "*"}, {"$divide", "/"}, {"$modulus", "%"}, {"$like", "LIKE"}};
    const auto symbol = kOperators.find(expr.function.name());
    if (symbol != kOperators.end() && expr.arguments.size() == 2) return infix(expr.arguments, symbol->second);
    return fmt::format("{}({})", expr.function.name(), list(expr.arguments));
  }

  std::string caseText(const ExprList& arguments) const {
    std::string text = "(CASE";
    for (size_t i = 0; i + 1 < arguments.size(); i += 2) {
      text += fmt::format(" WHEN {} THEN {}", print(arguments[i]), print(arguments[i + 1]));
    }
    return fmt::format("{} ELSE {} END)", text, print(arguments.back()));
  }

  std::span<const std::string> names_;
};

}  // namespace

std::string toText(const ExprPtr& expr, std::span<const std::string> columnNames) {
  return ExprPrinter(columnNames).print(expr);
}

}  // namespace kaon
