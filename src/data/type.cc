#include "data/type.h"

#include <mutex>

#include "base/text.h"

namespace kaon {
namespace {

struct KindInfo {
  std::string_view name;
  Physical physical;
  bool comparable = true;
  bool orderable = true;
};

/// In the order of TypeKind.
constexpr auto kKinds = std::to_array<KindInfo>({
    {"unknown", Physical::kBool},
    {"boolean", Physical::kBool},
    {"tinyint", Physical::kInt32},
    {"smallint", Physical::kInt32},
    {"integer", Physical::kInt32},
    {"bigint", Physical::kInt64},
    {"real", Physical::kFloat},
    {"double", Physical::kDouble},
    {"decimal", Physical::kInt64},
    {"number", Physical::kString},
    {"varchar", Physical::kString},
    {"char", Physical::kString},
    {"varbinary", Physical::kString},
    {"json", Physical::kString, true, false},
    {"variant", Physical::kString, true, false},
    {"date", Physical::kInt32},
    {"time", Physical::kInt64},
    {"time with time zone", Physical::kInt128},
    {"timestamp", Physical::kInt64},
    {"timestamp with time zone", Physical::kInt128},
    {"interval year to month", Physical::kInt32},
    {"interval day to second", Physical::kInt64},
    {"uuid", Physical::kString},
    {"ipaddress", Physical::kString},
    {"HyperLogLog", Physical::kString, false, false},
    {"P4HyperLogLog", Physical::kString, false, false},
    {"SetDigest", Physical::kString, false, false},
    {"tdigest", Physical::kString, false, false},
    {"qdigest", Physical::kString, false, false},
    {"color", Physical::kInt32, true, false},
    {"array", Physical::kArray},
    {"map", Physical::kMap, true, false},
    {"row", Physical::kRow},
    {"function", Physical::kRow, false, false},
});
static_assert(kKinds.size() == static_cast<size_t>(TypeKind::kFunction) + 1);

constexpr int64_t kDefaultTimePrecision = 3;

bool hasTimePrecision(TypeKind kind) { return kind >= TypeKind::kTime && kind <= TypeKind::kTimestampWithTimeZone; }

bool hasChildren(TypeKind kind) { return kind == TypeKind::kQDigest || kind >= TypeKind::kArray; }

std::string displayName(const Type& type) {
  const std::string_view base = baseName(type.kind);
  if (type.is(TypeKind::kDecimal)) return fmt::format("decimal({},{})", type.precision, type.scale);
  if (type.isText() && type.length != kUnboundedLength) return fmt::format("{}({})", base, type.length);
  if (hasTimePrecision(type.kind)) {
    const size_t word = std::min(base.find(' '), base.size());
    return fmt::format("{}({}){}", base.substr(0, word), type.precision, base.substr(word));
  }
  if (!hasChildren(type.kind)) return std::string(base);
  std::vector<std::string> children;
  for (size_t i = 0; i < type.children.size(); ++i) {
    const bool named = i < type.fieldNames.size() && !type.fieldNames[i].empty();
    children.push_back(named ? type.fieldNames[i] + " " + type.children[i]->name : type.children[i]->name);
  }
  return fmt::format("{}({})", base, fmt::join(children, type.is(TypeKind::kFunction) ? "," : ", "));
}

TypeRef intern(Type type) {
  const auto identity = [](const Type& t) {
    return std::tie(t.kind, t.precision, t.scale, t.length, t.children, t.fieldNames);
  };
  const auto less = [=](const Type& left, const Type& right) { return identity(left) < identity(right); };
  static std::mutex mutex;
  // Never destroyed: threads may use types while the process exits.
  static auto* types = new std::set<Type, decltype(less)>(less);

  const std::scoped_lock lock(mutex);
  if (const auto found = types->find(type); found != types->end()) return &*found;
  // Types live for ever, and a short query can double one's size with each subquery.
  constexpr size_t kLongestName = 256 << 10;
  size_t length = 0;
  for (const TypeRef child : type.children) length += child->name.size();
  if (length > kLongestName)
    throwError(ErrorCode::kQueryTextTooLarge, "A type's name exceeds {} characters", kLongestName);
  const KindInfo& info = kKinds[static_cast<size_t>(type.kind)];
  const bool wide = (type.is(TypeKind::kDecimal) && type.precision > kMaxShortDecimalPrecision) ||
                    (type.is(TypeKind::kTimestamp) && type.precision > kMaxShortTimestampPrecision);
  type.physical = wide ? Physical::kInt128 : info.physical;
  type.comparable = info.comparable && std::ranges::all_of(type.children, &Type::comparable);
  type.orderable = info.orderable && std::ranges::all_of(type.children, &Type::orderable);
  type.name = displayName(type);
  return &*types->insert(std::move(type)).first;
}

int32_t checkRange(int64_t value, int64_t min, int64_t max, std::string_view what, ErrorCode code) {
  if (value < min || value > max) throwError(code, "{} must be in range [{}, {}]: {}", what, min, max, value);
  return static_cast<int32_t>(value);
}

TypeRef withDefaults(TypeKind kind) {
  if (kind == TypeKind::kDecimal) return decimalType(kMaxDecimalPrecision, 0);
  if (kind == TypeKind::kVarchar) return intern({.kind = kind, .length = kUnboundedLength});
  if (kind == TypeKind::kChar) return charType(1);
  if (hasTimePrecision(kind)) return temporalType(kind, kDefaultTimePrecision);
  return hasChildren(kind) ? nullptr : intern({.kind = kind});
}

std::optional<TypeKind> findKind(std::string_view name) {
  constexpr auto kAliases = std::to_array<std::pair<std::string_view, TypeKind>>({
      {"int", TypeKind::kInteger},
      {"double precision", TypeKind::kDouble},
      {"dec", TypeKind::kDecimal},
      {"numeric", TypeKind::kDecimal},
      {"time without time zone", TypeKind::kTime},
      {"timestamp without time zone", TypeKind::kTimestamp},
  });
  for (size_t i = 0; i < kKinds.size(); ++i) {
    if (equalsIgnoreCase(kKinds[i].name, name)) return static_cast<TypeKind>(i);
  }
  for (const auto& [alias, kind] : kAliases) {
    if (equalsIgnoreCase(alias, name)) return kind;
  }
  return std::nullopt;
}

TypeRef withNumbers(TypeKind kind, std::span<const int64_t> numbers) {
  if (numbers.empty()) return hasChildren(kind) ? nullptr : typeOf(kind);
  if (kind == TypeKind::kDecimal && numbers.size() <= 2) {
    return decimalType(numbers[0], numbers.size() == 2 ? numbers[1] : 0);
  }
  if (numbers.size() > 1) return nullptr;
  if (kind == TypeKind::kVarchar) return varcharType(numbers[0]);
  if (kind == TypeKind::kChar) return charType(numbers[0]);
  return hasTimePrecision(kind) ? temporalType(kind, numbers[0]) : nullptr;
}

TypeRef withChildren(TypeKind kind, std::span<const TypeRef> children) {
  if (kind == TypeKind::kArray && children.size() == 1) return arrayType(children[0]);
  if (kind == TypeKind::kMap && children.size() == 2) return mapType(children[0], children[1]);
  if (kind == TypeKind::kQDigest && children.size() == 1) return intern({.kind = kind, .children = {children[0]}});
  return nullptr;
}

}  // namespace

std::string_view baseName(TypeKind kind) { return kKinds[static_cast<size_t>(kind)].name; }

TypeRef typeOf(TypeKind kind) {
  static const auto kDefaults = [] {
    std::array<TypeRef, kKinds.size()> types{};
    for (size_t i = 0; i < types.size(); ++i) types[i] = withDefaults(static_cast<TypeKind>(i));
    return types;
  }();
  const TypeRef type = kDefaults[static_cast<size_t>(kind)];
  KAON_CHECK(type != nullptr);
  return type;
}

TypeRef decimalType(int64_t precision, int64_t scale) {
  constexpr ErrorCode kCode = ErrorCode::kInvalidFunctionArgument;
  return intern({.kind = TypeKind::kDecimal,
                 .precision = checkRange(precision, 1, kMaxDecimalPrecision, "DECIMAL precision", kCode),
                 .scale = checkRange(scale, 0, precision, "DECIMAL scale", kCode)});
}

TypeRef varcharType(int64_t length) {
  if (length == kUnboundedLength) return typeOf(TypeKind::kVarchar);
  return intern({.kind = TypeKind::kVarchar,
                 .length = checkRange(length, 0, kUnboundedLength, "VARCHAR length", ErrorCode::kTypeNotFound)});
}

TypeRef charType(int64_t length) {
  return intern({.kind = TypeKind::kChar,
                 .length = checkRange(length, 0, kMaxCharLength, "CHAR length", ErrorCode::kInvalidFunctionArgument)});
}

TypeRef temporalType(TypeKind kind, int64_t precision) {
  KAON_CHECK(hasTimePrecision(kind));
  const std::string what = toUpperAscii(baseName(kind)) + " precision";
  return intern({.kind = kind,
                 .precision = checkRange(precision, 0, kMaxTimePrecision, what, ErrorCode::kNumericValueOutOfRange)});
}

TypeRef arrayType(TypeRef element) { return intern({.kind = TypeKind::kArray, .children = {element}}); }

TypeRef mapType(TypeRef key, TypeRef value) {
  if (!key->comparable) throwError(ErrorCode::kTypeMismatch, "A map's key type must be comparable: {}", key->name);
  return intern({.kind = TypeKind::kMap, .children = {key, value}});
}

TypeRef rowType(std::vector<TypeRef> fields, std::vector<std::string> names) {
  names.resize(fields.size());
  return intern({.kind = TypeKind::kRow, .children = std::move(fields), .fieldNames = std::move(names)});
}

TypeRef functionType(std::vector<TypeRef> parameters, TypeRef result) {
  parameters.push_back(result);
  return intern({.kind = TypeKind::kFunction, .children = std::move(parameters)});
}

TypeRef findType(std::string_view name, std::span<const int64_t> numbers, std::span<const TypeRef> children) {
  const std::optional<TypeKind> kind = findKind(name);
  if (!kind) throwError(ErrorCode::kTypeNotFound, "Unknown type: {}", name);
  TypeRef type = nullptr;
  if (children.empty()) {
    type = withNumbers(*kind, numbers);
  } else if (numbers.empty()) {
    type = withChildren(*kind, children);
  }
  if (type == nullptr) throwError(ErrorCode::kTypeNotFound, "Unknown type: {} does not take these parameters", name);
  return type;
}

}  // namespace kaon
