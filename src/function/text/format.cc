#include <unicode/locid.h>
#include <unicode/unistr.h>

#include "data/scalar/number_text.h"
#include "data/scalar/utf8.h"
#include "data/value_text.h"
#include "function/registry.h"
#include "function/text/decimal_digits.h"
#include "function/text/format_temporal.h"
#include "function/text/text_buffer.h"

/// format(), with the specifiers of Java's Formatter.
namespace kaon {
namespace {

constexpr int32_t kMaxWidth = 1'000'000;

/// %[argument$][flags][width][.precision]conversion, and the literal text before it.
struct Specifier {
  std::string_view before;
  std::string_view text;
  size_t argument = 0;
  std::string_view flags;
  std::optional<int32_t> width;
  std::optional<int32_t> precision;
  /// In lower case.
  char conversion = 0;
  bool upperCase = false;
  char temporalField = 0;

  bool has(char flag) const { return flags.contains(flag); }
  void require(bool condition, std::string_view problem) const {
    if (!condition) throwError(ErrorCode::kInvalidFunctionArgument, "Invalid format string: {} ({})", text, problem);
  }
};

class Template {
 public:
  explicit Template(std::string_view text) : rest_(text) {
    for (size_t percent = 0; (percent = rest_.find('%')) != std::string_view::npos;) {
      Specifier specifier{.before = take(percent)};
      read(specifier);
      check(specifier);
      specifiers_.push_back(specifier);
    }
  }

  const std::vector<Specifier>& specifiers() const { return specifiers_; }
  std::string_view tail() const { return rest_; }

 private:
  static constexpr std::string_view kDigits = "0123456789";

  std::string_view take(size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::optional<int32_t> takeNumber(const Specifier& specifier) {
    const std::string_view digits = take(rest_.find_first_not_of(kDigits));
    if (digits.empty()) return std::nullopt;
    const int64_t number = parseSqlInteger(digits).value_or(INT64_MAX);
    specifier.require(number <= kMaxWidth, "a number in it exceeds 1000000");
    return static_cast<int32_t>(number);
  }

  void read(Specifier& specifier) {
    specifier.text = rest_;
    take(1);
    std::optional<size_t> argument;
    if (const size_t end = rest_.find_first_not_of(kDigits); end > 0 && end < rest_.size() && rest_[end] == '$') {
      argument = *takeNumber(specifier) - 1;
      take(1);
    }
    specifier.flags = take(rest_.find_first_not_of("-#+ 0,(<"));
    specifier.width = takeNumber(specifier);
    if (rest_.starts_with('.')) {
      take(1);
      specifier.precision = takeNumber(specifier);
      specifier.require(specifier.precision.has_value(), "the precision is missing");
    }
    const std::string_view letters = take(rest_.starts_with('t') || rest_.starts_with('T') ? 2 : 1);
    specifier.text.remove_suffix(rest_.size());
    specifier.require(!letters.empty() && std::string_view("bBsSdoxXeEfgGaAtTn%").contains(letters[0]),
                      "unknown conversion");
    specifier.upperCase = letters[0] >= 'A' && letters[0] <= 'Z';
    specifier.conversion = static_cast<char>(letters[0] | 0x20);
    specifier.temporalField = letters.size() > 1 ? letters[1] : '\0';
    if (specifier.conversion == 'n' || specifier.conversion == '%') return;
    if (!specifier.has('<')) lastArgument_ = argument ? *argument : nextArgument_++;
    specifier.argument = lastArgument_;
  }

  static void check(const Specifier& specifier) {
    static const std::map<char, std::string_view> kFlags{{'d', "-<+ 0,("}, {'o', "-<#0"},     {'x', "-<#0"},
                                                         {'e', "-<#+ 0("}, {'f', "-<#+ 0,("}, {'g', "-<+ 0,("},
                                                         {'a', "-<#+ 0"},  {'n', ""}};
    const auto allowed = kFlags.find(specifier.conversion);
    const std::string_view flags = specifier.flags;
    specifier.require(
        flags.find_first_not_of(allowed == kFlags.end() ? "-<" : allowed->second) == std::string_view::npos &&
            std::ranges::none_of(flags, [&](char flag) { return flags.find(flag) != flags.rfind(flag); }),
        "illegal flags");
    specifier.require(!(specifier.has('-') && specifier.has('0')) && !(specifier.has('+') && specifier.has(' ')),
                      "contradictory flags");
    specifier.require(specifier.width || !(specifier.has('-') || specifier.has('0')), "the width is missing");
    specifier.require(!specifier.precision || std::string_view("bsefga").contains(specifier.conversion),
                      "illegal precision");
  }

  std::string_view rest_;
  std::vector<Specifier> specifiers_;
  size_t nextArgument_ = 0;
  size_t lastArgument_ = SIZE_MAX;
};

/// Java prints a decimal below a millionth as in "1.5E-7".
std::string withExponentIfTiny(const std::string& plain) {
  const size_t sign = plain.starts_with('-') ? 1 : 0;
  if (!std::string_view(plain).substr(sign).starts_with("0.000000")) return plain;
  const size_t first = std::min(plain.find_first_of("123456789"), plain.size() - 1);
  const std::string rest = plain.substr(first + 1);
  return fmt::format("{}{}{}{}E-{}", plain.substr(0, sign), plain[first], rest.empty() ? "" : ".", rest,
                     first - sign - 1);
}

/// One argument.
struct Operand {
  TypeRef type;
  const Block& block;
  uint32_t row;

  Int128 integer() const {
    if (type->physical == Physical::kInt32) return block.at<int32_t>(row);
    return type->physical == Physical::kInt64 ? block.at<int64_t>(row) : block.at<Int128>(row);
  }
  double floating() const { return type->is(TypeKind::kReal) ? block.at<float>(row) : block.at<double>(row); }

  std::optional<FormattedTemporal> temporal() const {
    switch (type->kind) {
      case TypeKind::kDate:
        return FormattedTemporal{.instant = {integer() * kPicosPerDay}, .hasDate = true};
      case TypeKind::kTime:
        return FormattedTemporal{.instant = {integer()}, .hasTime = true};
      case TypeKind::kTimestamp:
        return FormattedTemporal{{integer() * (type->physical == Physical::kInt64 ? kPicosPerMicro : 1)}, true, true};
      case TypeKind::kTimestampWithTimeZone:
        return FormattedTemporal{ZonedTime::unpack(integer()), true, true, true};
      default:
        return std::nullopt;
    }
  }

  std::string text() const {
    if (const std::optional<FormattedTemporal> value = temporal()) return value->text();
    std::string out;
    appendValueText(out, type, block, row);
    return type->is(TypeKind::kDecimal) && type->scale > 6 ? withExponentIfTiny(out) : out;
  }
};

/// Adds the separators, the sign and the zeros that the flags ask for.
std::string decorate(const Specifier& specifier, bool negative, std::string digits, std::string_view radix = {}) {
  if (specifier.has(',')) {
    for (size_t at = std::min(digits.find_first_not_of("0123456789"), digits.size()); at > 3;)
      digits.insert(at -= 3, ",");
  }
  std::string sign = specifier.has('+') ? "+" : specifier.has(' ') ? " " : "";
  if (negative) sign = specifier.has('(') ? "(" : "-";
  if (sign == "(") digits += ')';
  sign += radix;
  const size_t used = sign.size() + digits.size();
  if (specifier.has('0') && digits[0] <= '9') sign.append(std::max<size_t>(*specifier.width, used) - used, '0');
  return sign + digits;
}

std::string formatInteger(const Specifier& specifier, Int128 value) {
  if (specifier.conversion == 'd') return decorate(specifier, value < 0, fmt::to_string(value < 0 ? -value : value));
  const auto bits = static_cast<uint64_t>(value);
  if (specifier.conversion == 'o')
    return decorate(specifier, false, fmt::format("{:o}", bits), specifier.has('#') ? "0" : "");
  return decorate(specifier, false, fmt::format("{:x}", bits), specifier.has('#') ? "0x" : "");
}

std::string layOut(const Specifier& specifier, DecimalDigits digits) {
  const int32_t precision = specifier.precision.value_or(6);
  if (specifier.conversion == 'e') return digits.scientific(precision);
  if (specifier.conversion == 'f') return digits.fixed(precision) + (precision == 0 && specifier.has('#') ? "." : "");
  const int32_t significant = std::max(precision, 1);
  digits.keepSignificant(significant);
  if (digits.exponent() < -4 || digits.exponent() >= significant) return digits.scientific(significant - 1);
  return digits.fixed(significant - 1 - digits.exponent());
}

std::string formatFloating(const Specifier& specifier, double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return decorate(specifier, value < 0, "Infinity");
  if (specifier.conversion != 'a') {
    return decorate(specifier, std::signbit(value), layOut(specifier, DecimalDigits::shortest(value)));
  }
  std::string hex = specifier.precision ? fmt::format("{:.{}a}", std::abs(value), std::max(*specifier.precision, 1))
                                        : fmt::format("{:a}", std::abs(value));
  if (!hex.contains('.')) hex.insert(hex.find('p'), ".0");
  std::erase(hex, '+');
  return decorate(specifier, std::signbit(value), hex.substr(2), "0x");
}

std::string convert(const Specifier& specifier, const Operand& operand) {
  const char conversion = specifier.conversion;
  const bool isNull = operand.block.isNull(operand.row);
  const TypeRef type = operand.type;
  if (isNull || conversion == 'b' || conversion == 's') {
    std::string text = isNull ? "null" : operand.text();
    if (conversion == 'b' && (isNull || type != booleanType())) text = isNull ? "false" : "true";
    return std::string(utf8::prefix(text, specifier.precision.value_or(INT32_MAX)));
  }
  if (conversion == 't') {
    const std::optional<FormattedTemporal> temporal = operand.temporal();
    if (auto field = temporal ? temporal->field(specifier.temporalField) : std::nullopt) return std::move(*field);
  } else if (std::string_view("dox").contains(conversion)) {
    if (type->isInteger()) return formatInteger(specifier, operand.integer());
  } else if (type->isFloating()) {
    return formatFloating(specifier, operand.floating());
  } else if (type->is(TypeKind::kDecimal) && conversion != 'a') {
    return decorate(specifier, operand.integer() < 0,
                    layOut(specifier, DecimalDigits::ofDecimal(operand.integer(), type->scale)));
  }
  throwError(ErrorCode::kInvalidFunctionArgument, "Invalid format string: {} does not apply to {}", specifier.text,
             type->name);
}

class Format {
 public:
  StringView operator()(CallContext& context, Prepared<Template> pattern, AnyValue arguments) {
    const std::vector<TypeRef>& types = context.argumentType(1)->children;
    result_.clear();
    for (const Specifier& specifier : pattern->specifiers()) {
      result_ += specifier.before;
      if (specifier.conversion == 'n' || specifier.conversion == '%') {
        append(specifier, specifier.conversion == 'n' ? "\n" : "%");
        continue;
      }
      specifier.require(specifier.argument < types.size(), "its argument is missing");
      append(specifier, convert(specifier, {types[specifier.argument], *arguments.block->child(specifier.argument),
                                            arguments.row}));
    }
    return context.keep((result_ += pattern->tail()).view());
  }

 private:
  void append(const Specifier& specifier, std::string text) {
    if (specifier.upperCase) {
      icu::UnicodeString::fromUTF8(std::exchange(text, {})).toUpper(icu::Locale::getRoot()).toUTF8String(text);
    }
    const size_t length = utf8::length(text);
    const size_t padding = std::max<size_t>(specifier.width.value_or(0), length) - length;
    result_ += text.insert(specifier.has('-') ? text.size() : 0, padding, ' ');
  }

  TextBuffer result_;
};

TypeRef formattedType(std::span<const TypeRef> types, const Session& /*session*/) {
  for (const TypeRef type : types[1]->children) {
    if (type->is(TypeKind::kJson) || findCast(type, varcharType())) continue;
    throwError(ErrorCode::kNotSupported, "Type not supported for formatting: {}", type->name);
  }
  return varcharType();
}

}  // namespace

void registerFormat(FunctionRegistry& registry) {
  // The arguments may differ in type, so the analyzer makes a row of them.
  registry.scalar<Format>("$format(varchar, T) -> varchar").resultType(formattedType);
}

}  // namespace kaon
