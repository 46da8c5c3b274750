#include "function/json/json_item_operators.h"

#include "data/block_ops.h"
#include "data/compare.h"

namespace kaon {

JsonItem JsonItemOperators::apply(Bound& bound, std::span<const JsonItem> arguments) {
  if (!bound.kernel) {
    bound.constants.resize(arguments.size());
    bound.kernel = makeScalarKernel({.function = bound.function, .constants = bound.constants, .session = session_});
  }
  std::vector<BlockPtr> blocks;
  for (const JsonItem& argument : arguments) blocks.push_back(blockOf(argument.type, {&argument.value, 1}));
  RowErrors errors;
  ScalarCall call{.rows = 1, .arguments = blocks, .errors = errors};
  const BlockPtr result = bound.kernel->apply(call);
  if (!errors.empty()) failJsonPath("{}", errors[0].message);
  const TypeRef type = bound.function.resultType;
  return JsonItem::scalar(type, valueAt(type, *canonical(result, type), 0));
}

JsonItem JsonItemOperators::call(std::string_view name, JsonItems arguments) {
  std::vector<TypeRef> types;
  for (const JsonItem& argument : arguments) {
    if (argument.type == nullptr) failJsonPath("an operand is null, an array or an object");
    types.push_back(argument.type);
  }
  Bound& bound = functions_[{std::string(name), types}];
  try {
    if (!bound.kernel) bound.function = resolveFunction(name, types, session_);
  } catch (const Error& error) {
    failJsonPath("{}", error.message());
  }
  for (size_t i = 0; i < arguments.size(); ++i) arguments[i] = cast(arguments[i], bound.function.argumentTypes[i]);
  return apply(bound, arguments);
}

JsonItem JsonItemOperators::cast(const JsonItem& item, TypeRef type) {
  if (item.type == type) return item;
  if (item.type == integerType() && type == bigintType()) return JsonItem::scalar(type, item.value);
  Bound& bound = casts_[{item.type, type}];
  if (!bound.kernel) {
    const std::optional<FunctionRef> function = findCast(item.type, type);
    if (!function) failJsonPath("cannot cast {} to {}", item.type->name, type->name);
    bound.function = *function;
  }
  return apply(bound, {&item, 1});
}

std::partial_ordering JsonItemOperators::compare(const JsonItem& left, const JsonItem& right) {
  if (left.type->isInteger() && right.type->isInteger()) return left.value.asInteger() <=> right.value.asInteger();
  if (left.type->is(TypeKind::kVarchar) && right.type->is(TypeKind::kVarchar)) {
    return left.value.asString() <=> right.value.asString();
  }
  const TypeRef type = commonSupertype(left.type, right.type);
  if (type == nullptr) failJsonPath("cannot compare {} with {}", left.type->name, right.type->name);
  const std::array values{cast(left, type).value, cast(right, type).value};
  if (type->isFloating()) return values[0].asDouble() <=> values[1].asDouble();
  const BlockPtr block = blockOf(type, values);
  return compareRows(type, *block, 0, *block, 1) <=> 0;
}

}  // namespace kaon
