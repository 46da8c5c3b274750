#pragma once

#include "data/block_ops.h"
#include "data/value_text.h"
#include "function/resolution/binding.h"
#include "function/resolution/signature.h"
#include "function/scalar_kernel.h"

namespace kaon::calls {

inline TypeRef type(std::string_view text) {
  return Binding(parseSignatures(fmt::format("f() -> {}", text)).front()).resultType();
}

inline std::vector<TypeRef> types(std::initializer_list<std::string_view> texts) {
  std::vector<TypeRef> result;
  for (const std::string_view text : texts) result.push_back(type(text));
  return result;
}

/// A block, with the errors of the call that made it.
struct Typed {
  TypeRef type;
  BlockPtr block;
  RowErrors errors = {};

  /// The value's text, or the error's name.
  std::string text(uint32_t row = 0) const {
    const auto error = std::ranges::find(errors, row, &RowError::row);
    return error != errors.end() ? std::string(errorName(error->code)) : valueText(type, valueAt(type, *block, row));
  }
};

inline Typed run(const FunctionRef& function, const std::vector<Typed>& arguments, const Session& session = {}) {
  std::vector<BlockPtr> blocks;
  BufferPtr validity;
  const uint32_t rows = arguments.empty() ? 1 : arguments[0].block->size();
  for (const Typed& argument : arguments) {
    blocks.push_back(function.traits().acceptsNarrow ? flatten(argument.block)
                                                     : canonical(argument.block, argument.type));
    if (function.traits().propagatesNulls) validity = bits::intersect(validity, blocks.back()->validityBuffer(), rows);
  }
  const std::vector<const Value*> constants(arguments.size());
  Typed result{function.resultType};
  ScalarCall call{.rows = rows, .arguments = blocks, .validity = validity, .errors = result.errors};
  result.block = makeScalarKernel({function, constants, session})->apply(call);
  EXPECT_TRUE(result.errors.empty() || !function.traits().neverFails) << function.name();
  return result;
}

inline Typed cast(const Typed& value, TypeRef to) { return run(findCast(value.type, to).value(), {value}); }
inline Typed cast(const Typed& value, std::string_view to) { return cast(value, type(to)); }

inline Typed text(std::string_view value) {
  const TypeRef varchar = varcharType(static_cast<int64_t>(value.size()));
  return {varchar, constantBlock(varchar, Value::string(std::string(value)), 1)};
}
inline Typed literal(std::string_view to, std::string_view value) { return cast(text(value), to); }
inline Typed integer(int64_t value) { return literal("integer", std::to_string(value)); }

inline Typed call(std::string_view name, std::vector<Typed> arguments, const Session& session = {}) {
  std::vector<TypeRef> given;
  for (const Typed& argument : arguments) given.push_back(argument.type);
  const FunctionRef function = resolveFunction(name, given, session);
  for (size_t i = 0; i < arguments.size(); ++i) arguments[i] = cast(arguments[i], function.argumentTypes[i]);
  return run(function, arguments, session);
}

}  // namespace kaon::calls
