#include "connector/metastore/hive_type.h"

#include "base/text.h"

namespace kaon::metastore {
namespace {

constexpr int32_t kLongestVarchar = 65535;
constexpr int32_t kLongestChar = 255;
constexpr int kMaxDepth = 30;
constexpr std::string_view kPunctuation = "<>(),:";

constexpr auto kPlainTypes = std::to_array<std::pair<std::string_view, TypeKind>>({
    {"boolean", TypeKind::kBoolean},
    {"tinyint", TypeKind::kTinyint},
    {"smallint", TypeKind::kSmallint},
    {"int", TypeKind::kInteger},
    {"bigint", TypeKind::kBigint},
    {"float", TypeKind::kReal},
    {"double", TypeKind::kDouble},
    {"string", TypeKind::kVarchar},
    {"binary", TypeKind::kVarbinary},
    {"date", TypeKind::kDate},
});

class TypeParser {
 public:
  TypeParser(std::string_view text, int32_t timestampPrecision)
      : text_(text), rest_(text), timestampPrecision_(timestampPrecision) {}

  TypeRef parseAll() {
    const TypeRef type = parse(0);
    if (!trim(rest_).empty()) fail();
    return type;
  }

 private:
  [[noreturn]] void fail() const { throwError(ErrorCode::kNotSupported, "Unsupported Hive type: {}", text_); }

  std::string_view word() {
    const std::string_view found = rest_.substr(0, rest_.find_first_of(kPunctuation));
    rest_.remove_prefix(found.size());
    return trim(found);
  }
  bool accept(char mark) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }
  void expect(char mark) {
    if (!accept(mark)) fail();
  }

  TypeRef parse(int depth) {
    if (depth > kMaxDepth) fail();
    const std::string name = toLowerAscii(word());
    for (const auto& [plainName, kind] : kPlainTypes) {
      if (name == plainName) return typeOf(kind);
    }
    if (name == "timestamp") return timestampType(timestampPrecision_);
    if (name == "array" || name == "map" || name == "struct") return parseNested(name, depth);
    if (name != "decimal" && name != "varchar" && name != "char") fail();
    if (!accept('(')) return name == "decimal" ? decimalType(10, 0) : (fail(), nullptr);
    std::vector<int64_t> numbers;
    do {
      const std::string_view digits = word();
      if (std::from_chars(digits.begin(), digits.end(), numbers.emplace_back()).ec != std::errc()) fail();
    } while (accept(','));
    expect(')');
    return findType(name, numbers);
  }

  TypeRef parseNested(std::string_view name, int depth) {
    std::vector<TypeRef> children;
    std::vector<std::string> fieldNames;
    expect('<');
    do {
      if (name == "struct") {
        fieldNames.push_back(toLowerAscii(word()));
        expect(':');
      }
      children.push_back(parse(depth + 1));
    } while (accept(','));
    expect('>');
    return name == "struct" ? rowType(std::move(children), std::move(fieldNames)) : findType(name, {}, children);
  }

  const std::string_view text_;
  std::string_view rest_;
  const int32_t timestampPrecision_;
};

std::string spell(TypeRef type, int32_t timestampPrecision, int depth) {
  const auto refuse = [&](std::string_view reason) {
    throwError(ErrorCode::kNotSupported, "Unsupported Hive type: {}{}", type->name, reason);
  };
  const auto child = [&](size_t index) { return spell(type->children[index], timestampPrecision, depth + 1); };
  if (depth > kMaxDepth) refuse(". It is nested more than 30 levels deep");
  for (const auto& [name, kind] : kPlainTypes) {
    if (type == typeOf(kind)) return std::string(name);
  }
  switch (type->kind) {
    case TypeKind::kDecimal:
      return fmt::format("decimal({},{})", type->precision, type->scale);
    case TypeKind::kVarchar:
    case TypeKind::kChar:
      if (const int32_t longest = type->is(TypeKind::kChar) ? kLongestChar : kLongestVarchar;
          type->length < 1 || type->length > longest) {
        refuse(fmt::format(". The length must be from 1 to {}", longest));
      }
      return type->name;
    case TypeKind::kTimestamp:
      if (type->precision != timestampPrecision) {
        throwError(ErrorCode::kNotSupported,
                   "Incorrect timestamp precision for {}; the configured precision is timestamp({})", type->name,
                   timestampPrecision);
      }
      return "timestamp";
    case TypeKind::kArray:
      return fmt::format("array<{}>", child(0));
    case TypeKind::kMap:
      return fmt::format("map<{},{}>", child(0), child(1));
    case TypeKind::kRow: {
      std::vector<std::string> fields;
      std::set<std::string> seen;
      for (const std::string& name : type->fieldNames) {
        if (name.empty() || trim(name) != name || name.find_first_of(kPunctuation) != std::string::npos ||
            !seen.insert(toLowerAscii(name)).second) {
          refuse(". Each field needs a name of its own, without any of <>(),:");
        }
        fields.push_back(fmt::format("{}:{}", toLowerAscii(name), child(fields.size())));
      }
      return fmt::format("struct<{}>", fmt::join(fields, ","));
    }
    default:
      refuse("");
      KAON_UNREACHABLE();
  }
}

}  // namespace

std::string hiveTypeName(TypeRef type, int32_t timestampPrecision) { return spell(type, timestampPrecision, 0); }

TypeRef parseHiveType(std::string_view name, int32_t timestampPrecision) {
  return TypeParser(name, timestampPrecision).parseAll();
}

}  // namespace kaon::metastore
