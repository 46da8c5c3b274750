#include "function/resolution/coercion.h"

namespace kaon {
namespace {

using enum TypeKind;

bool hasTimePrecision(TypeKind kind) { return kind >= kTime && kind <= kTimestampWithTimeZone; }

TypeRef narrowestOfKind(TypeKind kind) {
  if (kind == kDecimal) return decimalType(1, 0);
  if (kind == kVarchar) return varcharType(0);
  if (kind == kChar) return charType(0);
  if (hasTimePrecision(kind)) return temporalType(kind, 0);
  return kind == kQDigest || kind >= kArray ? nullptr : typeOf(kind);
}

TypeRef commonOfChildren(TypeRef left, TypeRef right) {
  if (left->children.size() != right->children.size()) return nullptr;
  std::vector<TypeRef> children;
  std::vector<std::string> names;
  for (size_t i = 0; i < left->children.size(); ++i) {
    children.push_back(commonSupertype(left->children[i], right->children[i]));
    if (children.back() == nullptr) return nullptr;
    if (left->is(kRow)) names.push_back(left->fieldNames[i] == right->fieldNames[i] ? left->fieldNames[i] : "");
  }
  return typeWithChildren(left->kind, std::move(children), std::move(names));
}

TypeRef commonOfSameKind(TypeRef left, TypeRef right) {
  if (left == right) return left;
  if (left->is(kDecimal)) {
    const int32_t scale = std::max(left->scale, right->scale);
    const int32_t whole = std::max(left->precision - left->scale, right->precision - right->scale);
    return decimalType(std::min(kMaxDecimalPrecision, whole + scale), scale);
  }
  if (left->isText()) return left->length > right->length ? left : right;
  if (hasTimePrecision(left->kind)) return left->precision > right->precision ? left : right;
  return left->isNested() ? commonOfChildren(left, right) : nullptr;
}

bool haveSameShape(TypeRef from, TypeRef to) {
  return from->kind == to->kind && from->isNested() && from->children.size() == to->children.size();
}

/// Children are never narrow, so their widths must agree too.
bool isTypeOnlyChild(TypeRef from, TypeRef to) {
  return from->physical == to->physical && isTypeOnlyCoercion(from, to);
}

}  // namespace

int32_t integerDigits(TypeRef type) {
  constexpr std::array kDigits{3, 5, 10, 19};
  KAON_CHECK(type->isInteger());
  return kDigits[static_cast<size_t>(type->kind) - static_cast<size_t>(kTinyint)];
}

TypeRef typeWithChildren(TypeKind kind, std::vector<TypeRef> children, std::vector<std::string> fieldNames) {
  if (kind == kArray) return arrayType(children[0]);
  if (kind == kMap) return mapType(children[0], children[1]);
  if (kind == kRow) return rowType(std::move(children), std::move(fieldNames));
  if (kind != kFunction) return findType(baseName(kind), {}, children);
  const TypeRef result = children.back();
  children.pop_back();
  return functionType(std::move(children), result);
}

TypeRef coerceToKind(TypeRef from, TypeKind kind) {
  if (from->is(kind)) return from;
  const auto onlyIf = [kind](bool allowed) { return allowed ? narrowestOfKind(kind) : nullptr; };
  const bool toInexactOrNumber = kind == kReal || kind == kDouble || kind == kNumber;
  switch (from->kind) {
    case kUnknown:
      return narrowestOfKind(kind);
    case kTinyint:
    case kSmallint:
    case kInteger:
    case kBigint:
      if (kind == kDecimal) return decimalType(integerDigits(from), 0);
      return onlyIf(toInexactOrNumber || (kind > from->kind && kind <= kBigint));
    case kDecimal:
      return onlyIf(toInexactOrNumber);
    case kReal:
      return onlyIf(kind == kDouble);
    case kVarchar:
      return kind == kChar ? charType(std::min(from->length, kMaxCharLength)) : nullptr;
    case kDate:
      return onlyIf(kind == kTimestamp || kind == kTimestampWithTimeZone);
    case kTime:
      return kind == kTimeWithTimeZone ? temporalType(kind, from->precision) : nullptr;
    case kTimestamp:
      return kind == kTimestampWithTimeZone ? temporalType(kind, from->precision) : nullptr;
    case kP4HyperLogLog:
      return onlyIf(kind == kHyperLogLog);
    default:
      return nullptr;
  }
}

TypeRef commonSupertype(TypeRef left, TypeRef right) {
  if (left == right || right->is(kUnknown)) return left;
  if (left->is(kUnknown)) return right;
  if (const TypeRef raised = coerceToKind(left, right->kind)) return commonOfSameKind(raised, right);
  if (const TypeRef raised = coerceToKind(right, left->kind)) return commonOfSameKind(left, raised);
  return nullptr;
}

bool canCoerce(TypeRef from, TypeRef to) {
  if (from == to || from->is(kUnknown)) return true;
  // The names of a row's fields do not count.
  if (haveSameShape(from, to)) return std::ranges::equal(from->children, to->children, canCoerce);
  if (from->is(kFunction) && to->is(kFunction)) {
    return std::ranges::equal(std::span(from->children).first(from->children.size() - 1),
                              std::span(to->children).first(to->children.size() - 1)) &&
           canCoerce(from->children.back(), to->children.back());
  }
  const TypeRef raised = coerceToKind(from, to->kind);
  return raised != nullptr && commonOfSameKind(raised, to) == to;
}

bool isTypeOnlyCoercion(TypeRef from, TypeRef to) {
  if (from == to) return true;
  if (from->is(kFunction)) return false;
  if (haveSameShape(from, to)) return std::ranges::equal(from->children, to->children, isTypeOnlyChild);
  if (from->isInteger() && to->isInteger()) return from->physical == to->physical && from->kind < to->kind;
  if (from->kind != to->kind) return false;
  if (from->is(kDecimal)) return from->scale == to->scale && from->precision <= to->precision;
  return from->physical == to->physical && canCoerce(from, to);
}

}  // namespace kaon
