#include "function/json/sql_json.h"

#include <unicode/unistr.h>

#include "data/block_ops.h"
#include "function/json/json_path_evaluator.h"
#include "function/json/json_writer.h"
#include "function/registry.h"

namespace kaon {
namespace {

using enum ErrorCode;

/// Nothing for a null with FORMAT JSON.
std::optional<JsonItem> itemOfField(TypeRef rowType, AnyValue row, size_t field) {
  const TypeRef type = rowType->children[field];
  Value value = valueAt(type, *row.block->child(field), row.row);
  if (!type->is(TypeKind::kRow)) return JsonItem::scalar(type, std::move(value));
  const Value& text = value.asList()[0];
  return text.isNull() ? std::nullopt : std::optional(JsonItem::parse(text.asString()));
}

// Each of these turns the items that a path has found into the function's value.

struct ExistsResult {
  static constexpr std::optional<ErrorCode> kEmptyError = std::nullopt;

  static Value of(JsonItems& items, TypeRef /*type*/, SqlJsonWrapper /*wrapper*/, JsonItemOperators& /*operators*/) {
    return Value::boolean(!items.empty());
  }
};

struct ValueResult {
  static constexpr std::optional<ErrorCode> kEmptyError = kJsonValueResultError;

  static Value of(JsonItems& items, TypeRef type, SqlJsonWrapper /*wrapper*/, JsonItemOperators& operators) {
    if (items.size() > 1) throwError(kJsonValueResultError, "JSON path found multiple items");
    if (items[0].entries) throwError(kJsonValueResultError, "JSON path found an array or an object, not a scalar");
    try {
      return items[0].isNull() ? Value::null() : operators.cast(items[0], type).value;
    } catch (const Error& error) {
      if (error.code() != kPathEvaluationError) throw;
      throw Error(kJsonValueResultError, error.message());
    }
  }
};

struct QueryResult {
  static constexpr std::optional<ErrorCode> kEmptyError = kJsonOutputConversionError;

  static Value of(JsonItems& items, TypeRef /*type*/, SqlJsonWrapper wrapper, JsonItemOperators& /*operators*/) {
    using enum SqlJsonWrapper;
    std::string out;
    if (wrapper == kUnconditional || (wrapper == kConditional && (items.size() > 1 || !items[0].entries))) {
      JsonItem::container(JsonItem::Kind::kArray, {.items = std::move(items)}).write(out);
      return Value::string(std::move(out));
    }
    if (items.size() > 1) throwError(kJsonOutputConversionError, "JSON path found multiple items");
    if (wrapper == kOmitQuotes && items[0].isText()) return items[0].value;
    items[0].write(out);
    return Value::string(std::move(out));
  }
};

template <typename Result>
class PathFunction {
 public:
  explicit PathFunction(const KernelBinding& binding)
      : valuesType_(binding.function.argumentTypes[3]), operators_(binding.session) {}

  void operator()(BlockBuilder& result, std::string_view document, Prepared<JsonPath> path, Entries names,
                  AnyValue values, int64_t wrapper, bool errorOnEmpty, bool errorOnError,
                  std::optional<AnyValue> /*nullOfResultType*/) {
    SqlJsonOutcome outcome = SqlJsonOutcome::kEmpty;
    Value value;
    try {
      JsonItems items = evaluateJsonPath(*path, JsonItem::parse(document), variablesOf(names, values), operators_);
      if (!items.empty() || !Result::kEmptyError) {
        value = Result::of(items, result.child(1).type(), static_cast<SqlJsonWrapper>(wrapper), operators_);
        outcome = SqlJsonOutcome::kFound;
      }
    } catch (const Error& error) {
      constexpr std::array kHandled{kJsonInputConversionError, kJsonOutputConversionError, kPathEvaluationError,
                                    kJsonValueResultError};
      if (errorOnError || !std::ranges::contains(kHandled, error.code())) throw;
      outcome = SqlJsonOutcome::kError;
    }
    if (outcome == SqlJsonOutcome::kEmpty && errorOnEmpty) {
      throwError(Result::kEmptyError.value(), "JSON path found no items");
    }
    result.child(0).append(static_cast<int64_t>(outcome));
    result.child(1).appendValue(value);
    result.closeEntry();
  }

 private:
  JsonPathVariables variablesOf(Entries names, AnyValue values) const {
    JsonPathVariables variables;
    for (uint32_t i = 0; i < names.size; ++i) {
      JsonItems& items = variables[names.elements().at<StringView>(names.offset + i).view()];
      if (std::optional<JsonItem> item = itemOfField(valuesType_, values, i)) items.push_back(std::move(*item));
    }
    return variables;
  }

  TypeRef valuesType_;
  JsonItemOperators operators_;
};

StringView jsonArray(CallContext& context, AnyValue elements, bool nullOnNull) {
  const TypeRef type = context.argumentType(0);
  std::string& out = context.scratch();
  out += '[';
  for (size_t i = 0; i < type->children.size(); ++i) {
    const std::optional<JsonItem> item = itemOfField(type, elements, i);
    if (!nullOnNull && (!item || elements.block->child(i)->isNull(elements.row))) continue;
    startJsonEntry(out);
    item.value_or(JsonItem()).write(out);
  }
  return context.keep(out += ']');
}

/// Trino gives the members of JSON_OBJECT in the order of a java.util.HashMap, and its users compare the text.
void sortAsHashMap(std::vector<std::pair<std::string_view, JsonItem>>& members) {
  size_t buckets = 16;
  while (members.size() > buckets / 4 * 3) buckets *= 2;
  std::ranges::stable_sort(members, {}, [buckets](const auto& member) {
    const auto key = icu::UnicodeString::fromUTF8(member.first);
    uint32_t hash = 0;
    for (int32_t i = 0; i < key.length(); ++i) hash = (31 * hash) + key[i];
    return (hash ^ (hash >> 16)) % buckets;
  });
}

/// Keys and values alternate in `members`.
StringView jsonObject(CallContext& context, AnyValue members, bool nullOnNull, bool uniqueKeys) {
  const TypeRef type = context.argumentType(0);
  std::unordered_set<std::string_view> keys;
  std::vector<std::pair<std::string_view, JsonItem>> present;
  for (size_t i = 0; i < type->children.size(); i += 2) {
    const Block& keyBlock = *members.block->child(i);
    if (keyBlock.isNull(members.row)) throwError(kInvalidFunctionArgument, "A key of JSON_OBJECT is null");
    const std::optional<JsonItem> item = itemOfField(type, members, i + 1);
    if (!nullOnNull && (!item || members.block->child(i + 1)->isNull(members.row))) continue;
    const std::string_view key = keyBlock.at<StringView>(members.row).view();
    if (!keys.insert(key).second) {
      throwError(uniqueKeys ? kInvalidFunctionArgument : kNotSupported, "JSON_OBJECT has the duplicate key '{}'", key);
    }
    present.emplace_back(key, item.value_or(JsonItem()));
  }
  sortAsHashMap(present);
  std::string& out = context.scratch();
  out += '{';
  for (const auto& [key, item] : present) {
    startJsonMember(out, key);
    item.write(out);
  }
  return context.keep(out += '}');
}

/// Both directions are little-endian, and take the size of a code unit in bytes.
std::string decodeJson(std::string_view bytes, int64_t unitSize) {
  if (unitSize == 1) return std::string(bytes);
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), unitSize == 2 ? "UTF-16LE" : "UTF-32LE")
      .toUTF8String(text);
}

std::string encodeJson(std::string_view text, int64_t unitSize) {
  if (unitSize == 1) return std::string(text);
  const auto unicode = icu::UnicodeString::fromUTF8(text);
  const char* encoding = unitSize == 2 ? "UTF-16LE" : "UTF-32LE";
  std::string bytes(unicode.length() * unitSize, '\0');
  bytes.resize(unicode.extract(0, unicode.length(), bytes.data(), static_cast<uint32_t>(bytes.size()), encoding));
  return bytes;
}

}  // namespace

void registerSqlJson(FunctionRegistry& registry) {
  registry.scalar<PathFunction<ExistsResult>>(
      "$json_exists(varchar, varchar, array(varchar), T, bigint, boolean, boolean, U) -> U");
  registry.scalar<PathFunction<ValueResult>>(
      "$json_value(varchar, varchar, array(varchar), T, bigint, boolean, boolean, U) -> U");
  registry.scalar<PathFunction<QueryResult>>(
      "$json_query(varchar, varchar, array(varchar), T, bigint, boolean, boolean, U) -> U");
  registry.scalar<jsonArray>("$json_array(T, boolean) -> varchar");
  registry.scalar<jsonObject>("$json_object(T, boolean, boolean) -> varchar");
  registry.scalar<decodeJson>("$json_decode(varbinary, bigint) -> varchar");
  registry.scalar<encodeJson>("$json_encode(varchar, bigint) -> varbinary");
}

}  // namespace kaon
