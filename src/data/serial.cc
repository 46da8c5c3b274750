#include "data/serial.h"

namespace kaon {
namespace {

struct TypeParts {
  TypeKind kind;
  std::vector<int64_t> numbers;
  std::vector<TypeRef> children;
  std::vector<std::string> fieldNames;
};

std::vector<int64_t> numbersOf(TypeRef type) {
  if (type->is(TypeKind::kDecimal)) return {type->precision, type->scale};
  if (type->isText()) return {type->length};
  if (type->isZoned() || type->is(TypeKind::kTime) || type->is(TypeKind::kTimestamp)) return {type->precision};
  return {};
}

}  // namespace

void Serial<TypeRef>::write(std::string& out, TypeRef type) {
  writeSerial(out, type != nullptr);
  if (type != nullptr) writeSerial(out, TypeParts{type->kind, numbersOf(type), type->children, type->fieldNames});
}

TypeRef Serial<TypeRef>::read(SerialInput& in) {
  if (!readSerial<bool>(in)) return nullptr;
  const SerialInput::Level level(in);
  auto parts = readSerial<TypeParts>(in);
  SerialInput::require(parts.kind <= TypeKind::kFunction && !std::ranges::contains(parts.children, nullptr));
  if (parts.kind == TypeKind::kRow) return rowType(std::move(parts.children), std::move(parts.fieldNames));
  if (parts.kind != TypeKind::kFunction) return findType(baseName(parts.kind), parts.numbers, parts.children);
  SerialInput::require(!parts.children.empty());
  return functionType({parts.children.begin(), parts.children.end() - 1}, parts.children.back());
}

void Serial<Value>::write(std::string& out, const Value& value) { writeSerial(out, value.content); }

Value Serial<Value>::read(SerialInput& in) {
  const SerialInput::Level level(in);
  return {readSerial<decltype(Value::content)>(in)};
}

}  // namespace kaon
