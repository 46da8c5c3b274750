#pragma once

#include <map>

#include "function/json/json_item.h"
#include "function/scalar_kernel.h"

namespace kaon {

/// SQL's own operators, functions and casts, applied to scalar items, whose types are only known row by row. Whatever
/// fails throws PATH_EVALUATION_ERROR.
class JsonItemOperators {
 public:
  explicit JsonItemOperators(const Session& session) : session_(session) {}

  JsonItem call(std::string_view name, JsonItems arguments);
  JsonItem cast(const JsonItem& item, TypeRef type);
  std::partial_ordering compare(const JsonItem& left, const JsonItem& right);

 private:
  struct Bound {
    FunctionRef function;
    std::vector<const Value*> constants;
    std::unique_ptr<ScalarKernel> kernel;
  };

  JsonItem apply(Bound& bound, std::span<const JsonItem> arguments);

  const Session& session_;
  std::map<std::pair<std::string, std::vector<TypeRef>>, Bound> functions_;
  std::map<std::pair<TypeRef, TypeRef>, Bound> casts_;
};

template <typename... Args>
[[noreturn]] void failJsonPath(fmt::format_string<Args...> format, Args&&... arguments) {
  throwError(ErrorCode::kPathEvaluationError, "JSON path failed: {}",
             fmt::format(format, std::forward<Args>(arguments)...));
}

}  // namespace kaon
