#include "function/resolution/signature.h"

#include "base/text.h"

namespace kaon {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
bool isWordCharacter(char c) { return isDigit(c) || isUpper(c) || (c >= 'a' && c <= 'z') || c == '_' || c == '$'; }

class SignatureParser {
 public:
  explicit SignatureParser(std::string_view text) : text_(text), rest_(text) {}

  Signature parse() {
    Signature signature;
    signature.name = word();
    expect("(");
    const char* start = rest_.data();
    if (!rest_.starts_with(')')) {
      do {
        signature.arguments.push_back(type());
      } while (take(","));
      signature.variadic = take("...");
    }
    signature.argumentsText.assign(start, rest_.data());
    expect(")");
    expect("->");
    start = rest_.data();
    signature.result = type();
    signature.resultText = trim({start, rest_.data()});

    signature.constraints.resize(typeVariables_.size());
    for (bool more = take("where "); more; more = take(",")) {
      const size_t variable = indexOf(typeVariables_, word());
      require(variable < signature.constraints.size());
      const bool orderable = take("orderable");
      if (!orderable) expect("comparable");
      signature.constraints[variable] = orderable ? TypeConstraint::kOrderable : TypeConstraint::kComparable;
    }
    require(rest_.empty());
    return signature;
  }

 private:
  using Form = NumberPattern::Form;

  void require(bool condition) const {
    if (!condition) throwError(ErrorCode::kFunctionImplementationError, "Bad signature '{}' at '{}'", text_, rest_);
  }

  void advance(size_t count) {
    rest_.remove_prefix(count);
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
  }

  bool take(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    advance(token.size());
    return true;
  }

  void expect(std::string_view token) { require(take(token)); }

  std::string_view word() {
    const std::string_view found(rest_.begin(), std::ranges::find_if_not(rest_, isWordCharacter));
    require(!found.empty());
    advance(found.size());
    return found;
  }

  uint8_t indexOf(std::vector<std::string_view>& variables, std::string_view name) const {
    const size_t index = std::ranges::find(variables, name) - variables.begin();
    if (index == variables.size()) variables.push_back(name);
    require(index < Signature::kMaxVariables);
    return static_cast<uint8_t>(index);
  }

  TypeKind kindNamed(std::string_view name) const {
    for (auto kind = uint8_t{0}; kind <= static_cast<uint8_t>(TypeKind::kFunction); ++kind) {
      if (equalsIgnoreCase(baseName(TypeKind{kind}), name)) return TypeKind{kind};
    }
    require(false);
    return TypeKind::kUnknown;
  }

  TypePattern type() {
    using enum TypeKind;
    if (take("interval day to second")) return {.concrete = typeOf(kIntervalDayToSecond)};
    if (take("interval year to month")) return {.concrete = typeOf(kIntervalYearToMonth)};
    const std::string_view name = word();
    if (name.size() == 1 && isUpper(name[0])) return {.variable = indexOf(typeVariables_, name)};

    TypePattern pattern{.kind = kindNamed(name)};
    if (!take("(")) return {.concrete = typeOf(pattern.kind)};
    do {
      if (pattern.kind == kRow) pattern.fieldNames.emplace_back(fieldName());
      if (pattern.kind == kQDigest || pattern.kind >= kArray) {
        pattern.children.push_back(type());
      } else {
        pattern.numbers.push_back(sum());
      }
    } while (take(","));
    expect(")");
    if (take("with time zone")) pattern.kind = pattern.kind == kTime ? kTimeWithTimeZone : kTimestampWithTimeZone;
    return pattern;
  }

  std::string_view fieldName() {
    const std::string_view before = rest_;
    const std::string_view name = word();
    if (name != "interval" && !rest_.empty() && isWordCharacter(rest_[0])) return name;
    rest_ = before;
    return {};
  }

  static NumberPattern combine(Form form, NumberPattern left, NumberPattern right) {
    return {.form = form, .operands = {std::move(left), std::move(right)}};
  }

  NumberPattern sum() {
    NumberPattern left = product();
    while (rest_.starts_with('+') || rest_.starts_with('-')) {
      const Form form = rest_[0] == '+' ? Form::kAdd : Form::kSubtract;
      advance(1);
      left = combine(form, std::move(left), product());
    }
    return left;
  }

  NumberPattern product() {
    NumberPattern left = factor();
    while (take("*")) left = combine(Form::kMultiply, std::move(left), factor());
    return left;
  }

  NumberPattern factor() {
    if (take("(")) {
      NumberPattern inner = sum();
      expect(")");
      return inner;
    }
    const std::string_view name = word();
    if (isDigit(name[0])) return {.value = std::stoll(std::string(name))};
    if (name != "min" && name != "max") return {.form = Form::kVariable, .value = indexOf(numberVariables_, name)};
    expect("(");
    NumberPattern left = sum();
    expect(",");
    NumberPattern right = sum();
    expect(")");
    return combine(name == "min" ? Form::kMin : Form::kMax, std::move(left), std::move(right));
  }

  std::string_view text_;
  std::string_view rest_;
  std::vector<std::string_view> typeVariables_;
  std::vector<std::string_view> numberVariables_;
};

std::string substitute(std::string_view text, char variable, std::string_view type) {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool alone =
        (i == 0 || !isWordCharacter(text[i - 1])) && (i + 1 == text.size() || !isWordCharacter(text[i + 1]));
    result += text[i] == variable && alone ? type : text.substr(i, 1);
  }
  return result;
}

void expand(std::string_view text, std::vector<Signature>& signatures);

void expandChoices(std::string_view text, char variable, std::string_view choices, std::vector<Signature>& signatures) {
  for (const std::string_view choice : split(choices, '|')) {
    if (trim(choice) == "integers") {
      expandChoices(text, variable, "tinyint|smallint|integer|bigint", signatures);
    } else if (trim(choice) == "intervals") {
      expandChoices(text, variable, "interval day to second|interval year to month", signatures);
    } else {
      expand(substitute(text, variable, trim(choice)), signatures);
    }
  }
}

void expand(std::string_view text, std::vector<Signature>& signatures) {
  constexpr std::string_view kFor = " for ";
  constexpr std::string_view kIn = " in ";
  const size_t clause = text.rfind(kFor);
  if (clause == std::string_view::npos) return signatures.push_back(SignatureParser(text).parse());
  const size_t variable = clause + kFor.size();
  KAON_CHECK(text.substr(variable + 1).starts_with(kIn));
  expandChoices(text.substr(0, clause), text[variable], text.substr(variable + 1 + kIn.size()), signatures);
}

}  // namespace

std::vector<Signature> parseSignatures(std::string_view text) {
  std::vector<Signature> signatures;
  expand(text, signatures);
  return signatures;
}

}  // namespace kaon
