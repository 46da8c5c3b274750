#include "function/aggregate/choices.h"
#include "function/operator/narrow.h"
#include "function/registry.h"

namespace kaon {
namespace {

template <Preference kPreference>
class Extremum {
 public:
  explicit Extremum(const KernelBinding& binding) : type_(binding.function.resultType) {}

  BlockPtr tryBatch(const ScalarCall& call) const {
    if (allArgumentsAre(call, Physical::kInt32)) return ofNumbers<int32_t>(call);
    if (allArgumentsAre(call, Physical::kInt64)) return ofNumbers<int64_t>(call);
    return allArgumentsAre(call, Physical::kDouble) ? ofNumbers<double>(call) : nullptr;
  }

  void operator()(BlockBuilder& out, Variadic<AnyValue> values) const {
    AnyValue best = values[0];
    for (size_t i = 1; i < values.size(); ++i) {
      if (isPreferred(kPreference, type_, *values[i].block, values[i].row, *best.block, best.row)) best = values[i];
    }
    out.appendRow(*best.block, best.row);
  }

 private:
  template <typename T>
  static BlockPtr ofNumbers(const ScalarCall& call) {
    BlockPtr best = call.arguments[0];
    for (const BlockPtr& next : call.arguments.subspan(1)) {
      best = computeBlock<T>(call, [left = next->values<T>(), right = best->values<T>()](size_t row) {
        return isPreferred(kPreference, left[row], right[row]) ? left[row] : right[row];
      });
    }
    return best;
  }

  TypeRef type_;
};

std::string_view typeName(CallContext& context, std::optional<AnyValue> /*value*/) noexcept {
  return context.argumentType(0)->name;
}

Checked<bool> failWithMessage(std::string_view message) { return fail(ErrorCode::kGenericUserError, "{}", message); }

Checked<bool> failWithCode(int32_t number, std::string_view message) {
  switch (number) {
#define KAON_ERROR(identifier, name, code, type) case (code):
#include "base/error_codes.inc"
#undef KAON_ERROR
    return fail(ErrorCode{number}, "{}", message);
    default:
      return fail(ErrorCode::kGenericInternalError, "There is no error with the code {}", number);
  }
}

}  // namespace

void registerGeneralFunctions(FunctionRegistry& registry) {
  registry
      .scalar<Extremum<Preference::kGreatest>>("greatest(T...) -> T where T orderable",
                                               "The greatest argument, or null if one is")
      .neverFails();
  registry
      .scalar<Extremum<Preference::kLeast>>("least(T...) -> T where T orderable",
                                            "The least argument, or null if one is")
      .neverFails();
  registry.scalar<typeName>("typeof(T) -> varchar", "The name of the argument's type");
  registry.scalar<[] noexcept { return std::string_view("481"); }>("version() -> varchar",
                                                                   "The release of Trino whose SQL this is");
  registry.scalar<failWithMessage>("fail(varchar) -> unknown", "Fails with a message");
  registry.scalar<failWithCode>("fail(integer, varchar) -> unknown", "Fails with an error code and a message");
}

}  // namespace kaon
