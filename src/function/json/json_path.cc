#include "function/json/json_path.h"

#include "data/scalar/decimal.h"
#include "data/scalar/number_text.h"

namespace kaon {
namespace {

using enum JsonPathNode::Kind;
using Node = const JsonPathNode*;

constexpr size_t kMaxPathNodes = 500;
constexpr int kMaxPathDepth = 100;

bool isDigit(char character) { return character >= '0' && character <= '9'; }
bool isNameCharacter(char character) { return std::isalnum(static_cast<uint8_t>(character)) != 0 || character == '_'; }

/// A parenthesis may hold a predicate or a value, so both are parsed alike and told apart where they are used.
class PathParser {
 public:
  PathParser(std::string_view text, JsonPath& path) : text_(text), path_(path) {}

  void parse() {
    path_.lax = accept("lax");
    if (!path_.lax && !accept("strict")) failExpecting("lax or strict");
    path_.root = value(sum());
    if (!rest().empty()) failExpecting("the end");
  }

 private:
  [[noreturn]] void failExpecting(std::string_view expected) const {
    throwError(ErrorCode::kSyntaxError, "Expected {} at offset {} of JSON path '{}'", expected, position_, text_);
  }

  char at(size_t position) const { return position < text_.size() ? text_[position] : '\0'; }

  std::string_view rest() {
    position_ = std::min(text_.find_first_not_of(" \r\n\t", position_), text_.size());
    return text_.substr(position_);
  }

  bool accept(std::string_view token) {
    if (!rest().starts_with(token)) return false;
    if (isNameCharacter(token.back()) && isNameCharacter(at(position_ + token.size()))) return false;
    position_ += token.size();
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) failExpecting(token);
  }

  Node add(JsonPathNode::Kind kind, std::vector<Node> operands = {}, std::string_view name = {}, JsonItem item = {}) {
    if (path_.nodes.size() == kMaxPathNodes) {
      throwError(ErrorCode::kInvalidPath, "JSON path has more than {} parts", kMaxPathNodes);
    }
    path_.nodes.push_back(
        std::make_unique<JsonPathNode>(kind, std::string(name), std::move(operands), std::move(item)));
    return path_.nodes.back().get();
  }

  Node literal(JsonItem item) { return add(kLiteral, {}, {}, std::move(item)); }

  Node value(Node node) const {
    if (node->kind >= kAnd) failExpecting("a value instead of a predicate");
    return node;
  }

  Node numeric(Node node) const {
    if (node->literal.type != nullptr && !node->literal.isNumber()) {
      throwError(ErrorCode::kInvalidPath, "JSON path has a {} where it needs a number", node->literal.type->name);
    }
    return value(node);
  }

  Node predicate(Node node) const {
    if (node->kind < kAnd) failExpecting("a predicate");
    return node;
  }

  Node disjunction() {
    Node left = conjunction();
    while (accept("||")) left = add(kOr, {predicate(left), predicate(conjunction())});
    return left;
  }

  Node conjunction() {
    Node left = comparison();
    while (accept("&&")) left = add(kAnd, {predicate(left), predicate(comparison())});
    return left;
  }

  Node comparison() {
    if (accept("!")) return add(kNot, {predicate(unary())});
    const Node left = sum();
    for (const std::string_view symbol : {"==", "<>", "!=", "<=", ">=", "<", ">"}) {
      if (accept(symbol)) return add(kComparison, {value(left), value(sum())}, symbol == "!=" ? "<>" : symbol);
    }
    if (accept("like_regex")) throwError(ErrorCode::kNotSupported, "like_regex in a JSON path is not supported");
    if (accept("is")) {
      expect("unknown");
      return add(kIsUnknown, {predicate(left)});
    }
    if (!accept("starts")) return left;
    expect("with");
    const Node prefix = primary();
    if (prefix->kind != kVariable && !prefix->literal.isText()) failExpecting("a string or a variable");
    return add(kStartsWith, {value(left), prefix});
  }

  Node sum() {
    Node left = product();
    while (true) {
      const std::string_view name = accept("+") ? "$add" : accept("-") ? "$subtract" : "";
      if (name.empty()) return left;
      left = add(kArithmetic, {numeric(left), numeric(product())}, name);
    }
  }

  Node product() {
    Node left = unary();
    while (true) {
      const std::string_view name = accept("*") ? "$multiply" : accept("/") ? "$divide" : accept("%") ? "$modulus" : "";
      if (name.empty()) return left;
      left = add(kArithmetic, {numeric(left), numeric(unary())}, name);
    }
  }

  Node unary() {
    if (++depth_ > kMaxPathDepth) {
      throwError(ErrorCode::kInvalidPath, "JSON path is nested more than {} levels deep", kMaxPathDepth);
    }
    const std::string_view sign = atNumber() ? "" : accept("+") ? "+" : accept("-") ? "-" : "";
    const Node node = sign.empty() ? accessors(primary()) : add(kSign, {numeric(unary())}, sign);
    --depth_;
    return node;
  }

  Node accessors(Node base) {
    while (true) {
      if (accept("..")) {
        base = add(kDescendant, {value(base)}, key());
      } else if (accept(".")) {
        base = memberOrMethod(value(base));
      } else if (accept("[")) {
        base = accept("*") ? add(kAllElements, {value(base)}) : subscripts(value(base));
        expect("]");
      } else if (accept("?")) {
        base = add(kFilter, {value(base), predicate(parenthesized())});
      } else {
        return base;
      }
    }
  }

  Node memberOrMethod(Node base) {
    if (accept("*")) return add(kAllMembers, {base});
    const bool quoted = rest().starts_with('"');
    const std::string name = key();
    if (quoted || !accept("(")) return add(kMember, {base}, name);
    if (name == "datetime") throwError(ErrorCode::kNotSupported, "datetime() in a JSON path is not supported");
    constexpr std::string_view kMethods[] = {"type", "size", "double", "ceiling", "floor", "abs", "keyvalue"};
    if (!std::ranges::contains(kMethods, name)) failExpecting("the name of a method");
    expect(")");
    const bool needsNumber = name == "ceiling" || name == "floor" || name == "abs";
    return add(kMethod, {needsNumber ? numeric(base) : base}, name);
  }

  Node subscripts(Node base) {
    std::vector<Node> operands{base};
    while (operands.size() == 1 || accept(",")) {
      const Node first = value(sum());
      operands.insert(operands.end(), {first, accept("to") ? value(sum()) : first});
    }
    return add(kElements, std::move(operands));
  }

  Node parenthesized() {
    expect("(");
    const Node node = disjunction();
    expect(")");
    return node;
  }

  Node primary() {
    if (atNumber()) return literal(number());
    if (rest().starts_with('"')) return literal(JsonItem::text(key()));
    if (accept("null")) return literal({});
    if (accept("true")) return literal(JsonItem::scalar(booleanType(), Value::boolean(true)));
    if (accept("false")) return literal(JsonItem::scalar(booleanType(), Value::boolean(false)));
    if (accept("exists")) return add(kExists, {value(parenthesized())});
    if (accept("$")) return isNameCharacter(at(position_)) ? add(kVariable, {}, key()) : add(kRoot);
    if (accept("@")) return add(kCurrent);
    if (accept("last")) return add(kLast);
    if (!rest().starts_with('(')) failExpecting("a value");
    return parenthesized();
  }

  /// An identifier, or a string in which quotes are doubled.
  std::string key() {
    std::string name;
    if (!accept("\"")) {
      while (isNameCharacter(at(position_))) name += text_[position_++];
      if (name.empty() || isDigit(name[0])) failExpecting("a name");
      return name;
    }
    while (true) {
      if (position_ == text_.size()) failExpecting("the end of a string");
      if (text_[position_] == '"' && at(++position_) != '"') return name;
      name += text_[position_++];
    }
  }

  bool atNumber() {
    const size_t sign = rest().starts_with('-') ? 1 : 0;
    const size_t first = position_ + sign;
    return isDigit(at(first)) || (at(first) == '.' && isDigit(at(first + 1)));
  }

  int32_t skipDigits() {
    const size_t start = position_;
    while (isDigit(at(position_))) ++position_;
    return static_cast<int32_t>(position_ - start);
  }

  JsonItem number() {
    const size_t start = position_;
    const auto spelling = [&] { return text_.substr(start, position_ - start); };
    if (at(position_) == '-') ++position_;
    while (at(position_) == '0') ++position_;
    const int32_t whole = skipDigits();
    if (at(position_) == '.') ++position_;
    const int32_t scale = skipDigits();
    if (at(position_) == 'e' || at(position_) == 'E') {
      ++position_;
      if (at(position_) == '+' || at(position_) == '-') ++position_;
      if (skipDigits() == 0) failExpecting("an exponent");
      return JsonItem::scalar(doubleType(), Value::floating(parseSqlDouble(spelling()).value()));
    }
    if (const std::optional<int64_t> integer = parseSqlInteger(spelling())) return JsonItem::integer(*integer);
    if (whole + scale > kMaxDecimalPrecision) failExpecting("a number of at most 38 digits");
    const TypeRef type = decimalType(std::max(whole + scale, 1), scale);
    const Int128 unscaled = parseDecimal(spelling(), type->precision, scale).value;
    return JsonItem::scalar(type, type->physical == Physical::kInt64 ? Value::integer(static_cast<int64_t>(unscaled))
                                                                     : Value::wide(unscaled));
  }

  std::string_view text_;
  JsonPath& path_;
  size_t position_ = 0;
  int depth_ = 0;
};

}  // namespace

JsonPath::JsonPath(std::string_view text) { PathParser(text, *this).parse(); }

}  // namespace kaon
