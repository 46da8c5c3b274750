#include "sql/type_resolver.h"

#include "sql/ast/data_type.h"
#include "sql/formatter.h"

namespace kaon {
namespace {

TypeRef resolveInterval(const ast::DataType& type) {
  using enum ast::IntervalField;
  const ast::IntervalQualifier& fields = *type.interval;
  if (!fields.leadingPrecision && !fields.fractionalPrecision) {
    if (fields.start == kYear && fields.end == kMonth) return typeOf(TypeKind::kIntervalYearToMonth);
    if (fields.start == kDay && fields.end == kSecond) return typeOf(TypeKind::kIntervalDayToSecond);
  }
  throwErrorAt(type.location, ErrorCode::kNotSupported,
               "Type {} is not supported: use INTERVAL YEAR TO MONTH or INTERVAL DAY TO SECOND", formatSql(type));
}

}  // namespace

TypeRef resolveType(const ast::DataType& type) {
  if (type.interval) return resolveInterval(type);
  std::vector<int64_t> numbers;
  std::vector<TypeRef> children;
  std::vector<std::string> fieldNames;
  for (const ast::TypeParameter& parameter : type.parameters) {
    parameter.type ? children.push_back(resolveType(*parameter.type)) : numbers.push_back(parameter.number);
    const ast::Identifier name = parameter.fieldName.value_or(ast::Identifier());
    fieldNames.push_back(name.delimited ? name.value : name.lower());
  }
  try {
    if (type.name == "row" && !children.empty()) return rowType(std::move(children), std::move(fieldNames));
    return findType(type.withTimeZone ? type.name + " with time zone" : type.name, numbers, children);
  } catch (const Error& error) {
    throw Error(error.code(), error.message(), type.location);
  }
}

}  // namespace kaon
