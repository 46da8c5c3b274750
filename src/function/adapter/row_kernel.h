#pragma once

#include "function/adapter/arguments.h"
#include "function/adapter/results.h"

namespace kaon {

/// Runs a function written for one row over batches. Its parameters are those of arguments.h, its result one of
/// results.h.
///
/// - A `noexcept` function promises to cope with any values and to give a result that fits the SQL type. It never
/// fails,
///   and runs on null rows too, in a loop that the compiler can vectorise.
/// - Any other is not called for null rows. It fails a row with Checked<T>, by throwing an Error, which is slower, or
///   with an integer or decimal that is too large for the result type.
/// - A function object may be constructed from the KernelBinding. It may have a `BlockPtr tryBatch(ScalarCall&)` that
///   computes the usual batch faster, and returns null to leave the others to operator().
template <typename Function, typename Shape>
class RowKernel final : public ScalarKernel {
 public:
  static constexpr bool kNeverFails = Shape::kNoexcept;
  static constexpr bool kHandlesNulls = Shape::kNullable != 0;

  explicit RowKernel(const KernelBinding& binding) : batch_(binding), function_(makeFunction(binding)) {}

  BlockPtr apply(ScalarCall& call) override {
    if constexpr (requires { function_.tryBatch(call); }) {
      if (BlockPtr result = function_.tryBatch(call)) return result;
    }
    batch_.begin(call.rows, call.arguments, Shape::kNullable, &call.errors);
    return Shape::withArguments(batch_, [this](const auto... arguments) { return this->computeRows(arguments...); });
  }

 private:
  using Result = Shape::Result;
  static_assert(!kNeverFails || std::is_trivially_copyable_v<Result>, "A noexcept function cannot fail or allocate");

  static Function makeFunction(const KernelBinding& binding) {
    if constexpr (std::is_constructible_v<Function, const KernelBinding&>) {
      return Function(binding);
    } else {
      return Function();
    }
  }

  template <typename... Arguments>
  [[gnu::always_inline]] BlockPtr computeRows(const Arguments&... arguments) {
    ResultWriter<Result> writer(batch_);
    const size_t rows = batch_.rows();
    if constexpr (kNeverFails) {
      for (size_t row = 0; row < rows; ++row) writer.set(row, function_(arguments[row]...));
    } else {
      const uint64_t* active = batch_.active();
      for (size_t row = 0; row < rows; ++row) {
        if (active != nullptr && !bits::test(active, row)) {
          writer.skip(row);
          continue;
        }
        try {
          writer.compute(row, [&] [[gnu::always_inline]] { return function_(arguments[row]...); });
        } catch (const Error& error) {
          batch_.failRow(row, error);
          writer.skip(row);
        }
      }
    }
    return writer.finish(!kNeverFails);
  }

  RowBatch batch_;
  [[no_unique_address]] Function function_;
};

namespace detail {
template <auto kFunction>
struct FreeFunction {
  template <typename... Values>
  [[gnu::always_inline]] decltype(auto) operator()(Values&&... values) const {
    return kFunction(std::forward<Values>(values)...);
  }
};
}  // namespace detail

template <auto kFunction>
using FreeFunctionKernel = RowKernel<detail::FreeFunction<kFunction>, decltype(detail::shapeOf(+kFunction))>;
template <typename Function>
using FunctionObjectKernel = RowKernel<Function, decltype(detail::shapeOf(&Function::operator()))>;

}  // namespace kaon
