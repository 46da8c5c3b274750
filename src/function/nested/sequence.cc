#include "function/adapter/invalid_argument.h"
#include "function/operator/datetime_arithmetic.h"
#include "function/registry.h"

namespace kaon {
namespace {

constexpr int64_t kMaxEntries = 10'000;

Failure tooLong() {
  return fail(ErrorCode::kInvalidFunctionArgument, "result of sequence function must not have more than {} entries",
              kMaxEntries);
}

Failure checkStep(Int128 start, Int128 stop, Int128 step) {
  if (step == 0) return invalidArgument("step must not be zero");
  if (step > 0 ? stop >= start : stop <= start) return nullptr;
  return invalidArgument("the step of a sequence must lead from its start toward its stop");
}

/// `value` is in the unit of the elements' physical type.
void appendPoint(BlockBuilder& elements, Int128 value) {
  switch (elements.type()->physical) {
    case Physical::kInt32:
      return elements.append(static_cast<int32_t>(value));
    case Physical::kInt64:
      return elements.append(static_cast<int64_t>(value));
    default:
      return elements.append(value);
  }
}

Failure evenSteps(BlockBuilder& out, Int128 start, Int128 stop, Int128 step) {
  if (Failure failure = checkStep(start, stop, step)) return failure;
  const Int128 count = ((stop - start) / step) + 1;
  if (count > kMaxEntries) return tooLong();
  for (int64_t i = 0; i < count; ++i) appendPoint(out.child(0), start + (i * step));
  out.closeEntry();
  return nullptr;
}

Failure unitSteps(BlockBuilder& out, Int128 start, Int128 stop) {
  return evenSteps(out, start, stop, stop >= start ? 1 : -1);
}

Failure datesByDays(BlockBuilder& out, int64_t start, int64_t stop, int64_t millis) {
  if (millis % kMillisPerDay == 0) return evenSteps(out, start, stop, millis / kMillisPerDay);
  return invalidArgument("sequence step must be a day interval if start and end values are dates");
}

Int128 unitsPerMilli(TypeRef timestamp) {
  return timestamp->physical == Physical::kInt64 ? kMicrosPerMilli : kPicosPerMilli;
}

Failure timestampsByMillis(CallContext& context, BlockBuilder& out, Int128 start, Int128 stop, int64_t millis) {
  const TypeRef type = context.argumentType(0);
  const Int128 picos = Int128{millis} * kPicosPerMilli;
  if (roundPicos(picos, type->precision) != picos) {
    return fail(ErrorCode::kInvalidFunctionArgument, "sequence step is too fine for {}", std::string_view(type->name));
  }
  return evenSteps(out, start, stop, millis * unitsPerMilli(type));
}

Failure byMonths(CallContext& context, BlockBuilder& out, Int128 start, Int128 stop, int64_t months) {
  if (Failure failure = checkStep(start, stop, months)) return failure;
  const TypeRef type = context.argumentType(0);
  const Int128 day = type == dateType() ? 1 : unitsPerMilli(type) * kMillisPerDay;
  const auto firstDay = static_cast<int32_t>(floorDivide(start, day));
  for (int64_t i = 0;; ++i) {
    const Int128 point = (addMonths(firstDay, i * months) * day) + floorModulo(start, day);
    if (months > 0 ? point > stop : point < stop) break;
    if (i == kMaxEntries) return tooLong();
    appendPoint(out.child(0), point);
  }
  out.closeEntry();
  return nullptr;
}

}  // namespace

void registerSequence(FunctionRegistry& registry) {
  constexpr std::string_view kSteps = "The values from the first to the second in steps, at most 10,000";
  registry.scalar<unitSteps>("sequence(T, T) -> array(T) for T in bigint | date", kSteps);
  registry.scalar<evenSteps>("sequence(bigint, bigint, bigint) -> array(bigint)", kSteps);
  registry.scalar<datesByDays>("sequence(date, date, interval day to second) -> array(date)", kSteps);
  registry.scalar<timestampsByMillis>(
      "sequence(timestamp(p), timestamp(p), interval day to second) -> array(timestamp(p))", kSteps);
  registry.scalar<byMonths>("sequence(T, T, interval year to month) -> array(T) for T in date | timestamp(p)", kSteps);
}

}  // namespace kaon
