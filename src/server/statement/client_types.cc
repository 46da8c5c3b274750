#include "server/statement/client_types.h"

#include "base/text.h"
#include "sql/formatter.h"

namespace kaon {
namespace {

bool hasTimePrecision(TypeRef type) {
  return type->is(TypeKind::kTime) || type->is(TypeKind::kTimestamp) || type->isZoned();
}

}  // namespace

TypeRef typeForClient(TypeRef type, const ClientCapabilities& client) {
  if (hasTimePrecision(type) && !client.parametricDatetime) return temporalType(type->kind, 3);
  if (type->is(TypeKind::kNumber) && !client.number) return varcharType();
  if (type->is(TypeKind::kVariant)) return typeOf(TypeKind::kJson);
  if (!type->isNested()) return type;
  std::vector<TypeRef> children;
  for (const TypeRef child : type->children) children.push_back(typeForClient(child, client));
  if (type->is(TypeKind::kArray)) return arrayType(children[0]);
  if (type->is(TypeKind::kMap)) return mapType(children[0], children[1]);
  return rowType(std::move(children), type->fieldNames);
}

std::vector<int32_t> numericParameters(TypeRef type, const ClientCapabilities& client) {
  if (type->is(TypeKind::kDecimal)) return {type->precision, type->scale};
  if (type->isText()) return {type->length};
  if (hasTimePrecision(type) && client.parametricDatetime) return {type->precision};
  return {};
}

std::string typeSql(TypeRef type, std::string_view rowKeyword, const ClientCapabilities& client) {
  const std::string_view name = baseName(type->kind);
  if (type->is(TypeKind::kIntervalYearToMonth) || type->is(TypeKind::kIntervalDayToSecond)) return toUpperAscii(name);
  if (type->is(TypeKind::kDecimal)) return fmt::format("decimal({}, {})", type->precision, type->scale);
  if (hasTimePrecision(type) && !client.parametricDatetime) return std::string(name);
  if (type->children.empty()) return type->name;
  const bool isRow = type->is(TypeKind::kRow);
  std::vector<std::string> children;
  for (size_t i = 0; i < type->children.size(); ++i) {
    const bool named = isRow && !type->fieldNames[i].empty();
    children.push_back((named ? formatName(type->fieldNames[i]) + " " : "") +
                       typeSql(type->children[i], rowKeyword, client));
  }
  return fmt::format("{}({})", isRow ? rowKeyword : name, fmt::join(children, ", "));
}

}  // namespace kaon
