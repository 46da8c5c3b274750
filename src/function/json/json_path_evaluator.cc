#include "function/json/json_path_evaluator.h"

namespace kaon {
namespace {

using enum JsonPathNode::Kind;
/// Nothing is unknown.
using Truth = std::optional<bool>;

/// Repeated subscripts and nested filters multiply the work. This bounds its time and memory.
constexpr size_t kMaxVisitedItems = 10'000'000;

std::string_view typeName(const JsonItem& item) {
  if (item.type == nullptr) return item.isNull() ? "null" : item.isArray() ? "array" : "object";
  if (item.isNumber()) return "number";
  if (item.isText()) return "string";
  if (item.type->is(TypeKind::kTime)) return "time without time zone";
  if (item.type->is(TypeKind::kTimestamp)) return "timestamp without time zone";
  return baseName(item.type->kind);
}

[[noreturn]] void failItemType(std::string_view expected, const JsonItem& item) {
  failJsonPath("expected {}, but found {}", expected, typeName(item));
}

JsonItem number(JsonItem item) {
  if (!item.isNumber()) failItemType("a number", item);
  return item;
}

bool holds(std::string_view symbol, std::partial_ordering order) {
  if (order == std::partial_ordering::unordered) return symbol == "<>";
  return symbol.contains(std::is_lt(order) ? '<' : std::is_gt(order) ? '>' : '=');
}

class PathEvaluator {
 public:
  PathEvaluator(bool lax, const JsonItem& document, const JsonPathVariables& variables, JsonItemOperators& operators)
      : lax_(lax), document_(document), variables_(variables), operators_(operators) {}

  /// What `@` and `last` stand for.
  struct Focus {
    const JsonItem* current = nullptr;
    std::optional<int64_t> last;
  };

  JsonItems evaluate(const JsonPathNode& node, Focus focus) {
    visit(1);
    switch (node.kind) {
      case kLiteral:
        return {node.literal};
      case kRoot:
        return {document_};
      case kCurrent:
        if (focus.current == nullptr) failJsonPath("@ is used outside a filter");
        return {*focus.current};
      case kLast:
        if (!focus.last) failJsonPath("last is used outside a subscript");
        return {JsonItem::integer(*focus.last)};
      case kVariable:
        return variables_.at(node.name);
      case kArithmetic:
        return {operators_.call(
            node.name, {single(unwrapped(*node.operands[0], focus)), single(unwrapped(*node.operands[1], focus))})};
      default:
        break;
    }
    const bool takesArrays = node.kind == kElements || node.kind == kAllElements || node.kind == kDescendant ||
                             (node.kind == kMethod && (node.name == "type" || node.name == "size"));
    JsonItems found;
    for (const JsonItem& item :
         takesArrays ? evaluate(*node.operands[0], focus) : unwrapped(*node.operands[0], focus)) {
      visit(1);
      step(node, item, focus, found);
    }
    return found;
  }

 private:
  void visit(size_t items) {
    visited_ += items;
    if (visited_ > kMaxVisitedItems) {
      throwError(ErrorCode::kInvalidFunctionArgument, "JSON path visits more than {} items", kMaxVisitedItems);
    }
  }

  void append(JsonItems& found, std::span<const JsonItem> items) {
    visit(items.size());
    found.insert(found.end(), items.begin(), items.end());
  }

  static std::span<const JsonItem> elementsOrItself(const JsonItem& item) {
    return item.isArray() ? std::span(item.entries->items) : std::span(&item, 1);
  }

  static JsonItem single(JsonItems items) {
    if (items.size() != 1) failJsonPath("expected one item, but found {}", items.size());
    return std::move(items[0]);
  }

  /// In lax mode, arrays are replaced by their elements.
  JsonItems unwrapped(const JsonPathNode& node, Focus focus) {
    JsonItems items = evaluate(node, focus);
    if (!lax_ || std::ranges::none_of(items, &JsonItem::isArray)) return items;
    JsonItems elements;
    for (const JsonItem& item : items) append(elements, elementsOrItself(item));
    return elements;
  }

  void step(const JsonPathNode& node, const JsonItem& item, Focus focus, JsonItems& found) {
    switch (node.kind) {
      case kSign:
        return found.push_back(node.name == "+" ? number(item) : operators_.call("$negate", {number(item)}));
      case kMember:
      case kAllMembers:
        return members(node, item, found);
      case kDescendant:
        return descendants(node.name, item, found);
      case kElements:
      case kAllElements:
        if (!lax_ && !item.isArray()) failItemType("an array", item);
        if (node.kind == kAllElements) return append(found, elementsOrItself(item));
        return elements(node, elementsOrItself(item), focus, found);
      case kFilter:
        if (test(*node.operands[1], {&item, focus.last}).value_or(false)) found.push_back(item);
        return;
      default:
        return node.name == "keyvalue" ? keyValues(item, found) : found.push_back(method(node.name, item));
    }
  }

  void members(const JsonPathNode& node, const JsonItem& item, JsonItems& found) {
    if (!item.isObject()) {
      if (!lax_) failItemType("an object", item);
    } else if (node.kind == kAllMembers) {
      append(found, item.entries->items);
    } else if (const JsonItem* member = item.member(node.name)) {
      found.push_back(*member);
    } else if (!lax_) {
      failJsonPath("an object has no member '{}'", node.name);
    }
  }

  void descendants(std::string_view name, const JsonItem& item, JsonItems& found) {
    if (!item.entries) return;
    if (const JsonItem* member = item.member(name)) found.push_back(*member);
    visit(item.entries->items.size());
    for (const JsonItem& child : item.entries->items) descendants(name, child, found);
  }

  int64_t index(const JsonPathNode& node, Focus focus) {
    JsonItem item = number(single(evaluate(node, focus)));
    // A fraction from the document is cut off, while a computed one is rounded.
    if (!item.spelling.empty()) item.value = Value::floating(std::trunc(item.value.asDouble()));
    return operators_.cast(item, bigintType()).value.asInteger();
  }

  void elements(const JsonPathNode& node, std::span<const JsonItem> array, Focus focus, JsonItems& found) {
    if (lax_ && array.empty()) return;
    focus.last = std::ssize(array) - 1;
    for (size_t i = 1; i < node.operands.size(); i += 2) {
      int64_t first = index(*node.operands[i], focus);
      int64_t last = node.operands[i + 1] == node.operands[i] ? first : index(*node.operands[i + 1], focus);
      if (!lax_ && (first < 0 || first > last || last >= std::ssize(array))) {
        failJsonPath("subscript {} to {} does not fit an array of size {}", first, last, array.size());
      }
      first = std::max<int64_t>(first, 0);
      last = std::min<int64_t>(last, std::ssize(array) - 1);
      if (first <= last) append(found, array.subspan(first, last - first + 1));
    }
  }

  void keyValues(const JsonItem& item, JsonItems& found) {
    if (!item.isObject()) failItemType("an object", item);
    const JsonEntries& entries = *item.entries;
    const JsonItem id = JsonItem::integer(objects_++);
    visit(3 * entries.keys.size());
    for (size_t i = 0; i < entries.keys.size(); ++i) {
      found.push_back(JsonItem::container(
          JsonItem::Kind::kObject, {{"name", "value", "id"}, {JsonItem::text(entries.keys[i]), entries.items[i], id}}));
    }
  }

  JsonItem method(std::string_view name, const JsonItem& item) {
    if (name == "type") return JsonItem::text(typeName(item));
    if (name == "size") {
      if (!lax_ && !item.isArray()) failItemType("an array", item);
      return JsonItem::integer(std::ssize(elementsOrItself(item)));
    }
    if (name == "double") return operators_.cast(item.isText() ? item : number(item), doubleType());
    return operators_.call(name, {number(item)});
  }

  Truth test(const JsonPathNode& node, Focus focus) {
    const JsonPathNode& first = *node.operands[0];
    if (node.kind == kIsUnknown) return !test(first, focus).has_value();
    if (node.kind == kNot) return test(first, focus).transform(std::logical_not());
    if (node.kind == kAnd || node.kind == kOr) {
      const bool decisive = node.kind == kOr;
      const Truth left = test(first, focus);
      if (left == decisive) return left;
      const Truth right = test(*node.operands[1], focus);
      return left.has_value() || right == decisive ? right : std::nullopt;
    }
    try {
      if (node.kind == kExists) return !evaluate(first, focus).empty();
      const JsonItems left = unwrapped(first, focus);
      const JsonItems right = unwrapped(*node.operands[1], focus);
      return node.kind == kStartsWith ? startsWith(left, single(right)) : compare(left, node.name, right);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::kPathEvaluationError) throw;
      return std::nullopt;
    }
  }

  // In these two, lax mode stops at the first match, while strict mode goes on to look for errors.

  Truth startsWith(const JsonItems& items, const JsonItem& prefix) const {
    if (!prefix.isText()) return std::nullopt;
    bool matched = false;
    for (const JsonItem& item : items) {
      if (!item.isText()) return std::nullopt;
      matched = matched || item.value.asString().starts_with(prefix.value.asString());
      if (matched && lax_) break;
    }
    return matched;
  }

  Truth compare(const JsonItems& lefts, std::string_view symbol, const JsonItems& rights) {
    visit(lefts.size() * rights.size());
    const auto hasContainer = [](const JsonItems& items) {
      return std::ranges::any_of(items, [](const JsonItem& item) { return item.entries != nullptr; });
    };
    const auto hasValue = [](const JsonItems& items) { return !std::ranges::all_of(items, &JsonItem::isNull); };
    if ((hasContainer(lefts) && hasValue(rights)) || (hasContainer(rights) && hasValue(lefts))) return std::nullopt;
    bool matched = false;
    for (const JsonItem& left : lefts) {
      for (const JsonItem& right : rights) {
        if (left.isNull() || right.isNull()) {
          matched |= symbol == (left.kind == right.kind ? "==" : "<>");
        } else if (left.isText() != right.isText()) {
          return std::nullopt;
        } else {
          matched |= holds(symbol, operators_.compare(left, right));
        }
        if (matched && lax_) return true;
      }
    }
    return matched;
  }

  bool lax_;
  const JsonItem& document_;
  const JsonPathVariables& variables_;
  JsonItemOperators& operators_;
  size_t visited_ = 0;
  int64_t objects_ = 0;
};

}  // namespace

JsonItems evaluateJsonPath(const JsonPath& path, const JsonItem& document, const JsonPathVariables& variables,
                           JsonItemOperators& operators) {
  return PathEvaluator(path.lax, document, variables, operators).evaluate(*path.root, {});
}

}  // namespace kaon
