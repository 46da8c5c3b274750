#include "base/text.h"
#include "data/scalar/number_text.h"
#include "data/scalar/utf8.h"
#include "data/value_text.h"
#include "function/registry.h"

namespace kaon {
namespace {

Checked<StringView> asVarchar(CallContext& context, std::string_view ascii) {
  if (std::cmp_less_equal(ascii.size(), context.resultType()->length)) return context.keep(ascii);
  return fail(ErrorCode::kInvalidCastArgument, "Value {} cannot be represented as {}", ascii,
              context.resultType()->name);
}

Checked<StringView> valueToVarchar(CallContext& context, AnyValue value) {
  std::string& text = context.scratch();
  appendValueText(text, context.argumentType(0), *value.block, value.row);
  // Unlike the protocol, this cast gives years past 9999 no sign.
  const bool signedDate = context.argumentType(0)->is(TypeKind::kDate) && text.starts_with('+');
  return asVarchar(context, std::string_view(text).substr(signedDate ? 1 : 0));
}

template <typename T>
Checked<StringView> floatingToVarchar(CallContext& context, T value) {
  std::string& text = context.scratch();
  appendScientificText(text, value);
  return asVarchar(context, text);
}

bool isUnbounded(const FunctionRef& function) { return function.resultType->length == kUnboundedLength; }

std::string_view truncateVarchar(CallContext& context, std::string_view text) {
  return utf8::prefix(text, context.resultType()->length);
}

std::string_view textToChar(CallContext& context, std::string_view text) {
  return utf8::withoutTrailingSpaces(truncateVarchar(context, text));
}

StringView charToVarchar(CallContext& context, std::string_view text) {
  const int32_t width = std::min(context.argumentType(0)->length, context.resultType()->length);
  std::string& padded = context.scratch();
  utf8::appendPadded(padded, utf8::prefix(text, width), width);
  return context.keep(padded);
}

Failure cannotParse(const CallContext& context, std::string_view text) {
  const TypeRef type = context.resultType();
  return fail(ErrorCode::kInvalidCastArgument, "Cannot cast '{}' to {}", text,
              type->is(TypeKind::kInteger) ? "INT" : toUpperAscii(type->name));
}

Checked<bool> textToBoolean(CallContext& context, std::string_view text) {
  if (text == "1" || equalsIgnoreCase(text, "t") || equalsIgnoreCase(text, "true")) return true;
  if (text == "0" || equalsIgnoreCase(text, "f") || equalsIgnoreCase(text, "false")) return false;
  return cannotParse(context, text);
}

Checked<int64_t> textToInteger(CallContext& context, std::string_view text) {
  const std::optional<int64_t> value = parseSqlInteger(text);
  if (value && IntegerLimits::of(context.resultType()).contains(*value)) return *value;
  return cannotParse(context, text);
}

template <typename T, auto kParse>
Checked<T> textToFloating(CallContext& context, std::string_view text) {
  if (const std::optional<T> value = kParse(text)) return *value;
  return cannotParse(context, text);
}

}  // namespace

void registerTextCasts(FunctionRegistry& registry) {
  registry
      .scalar<valueToVarchar>(
          "$cast(T) -> varchar(x) for T in boolean | integers | decimal(p,s) | date | time(p) | timestamp(p) | "
          "time(p) with time zone | timestamp(p) with time zone | intervals | uuid | ipaddress")
      .neverFailsIf(isUnbounded);
  registry.scalar<floatingToVarchar<float>>("$cast(real) -> varchar(x)").neverFailsIf(isUnbounded);
  registry.scalar<floatingToVarchar<double>>("$cast(double) -> varchar(x)").neverFailsIf(isUnbounded);

  registry.scalar<truncateVarchar>("$cast(varchar(x)) -> varchar(y)").neverFails();
  registry.scalar<textToChar>("$cast(T) -> char(y) for T in varchar(x) | char(x)").neverFails();
  registry.scalar<charToVarchar>("$cast(char(x)) -> varchar(y)").neverFails();
  registry.scalar<[](const StringView& text) noexcept { return text; }>("$cast(varchar(x)) -> varbinary");

  registry.scalar<textToBoolean>("$cast(varchar(x)) -> boolean");
  registry.scalar<textToInteger>("$cast(varchar(x)) -> T for T in integers");
  registry.scalar<textToFloating<float, parseSqlReal>>("$cast(varchar(x)) -> real");
  registry.scalar<textToFloating<double, parseSqlDouble>>("$cast(varchar(x)) -> double");
}

}  // namespace kaon
