#include "data/value_text.h"
#include "expression/builders.h"
#include "expression/simplifier.h"
#include "planner/logical/logical_planner.h"
#include "server/statement/session_rules.h"
#include "server/statement/targets.h"
#include "sql/ast/expression.h"

namespace kaon::statements {
namespace {

const PropertyDefinition& propertyNamed(const ast::QualifiedName& name, const Call& call) {
  if (name.parts.size() == 2) call.catalogs().get(name.parts[0].lower(), call.location());
  return requireSessionProperty(name.toString(), call.location());
}

std::string zoneNamedBy(const ast::ExpressionPtr& expression, const Call& call) {
  const ExprPtr zone = planConstant(expression, nullptr, call.context.parameters, call.context.planning);
  if (!zone->type->is(TypeKind::kVarchar) && !zone->type->is(TypeKind::kIntervalDayToSecond)) {
    throwErrorAt(expression->location, ErrorCode::kTypeMismatch,
                 "A time zone must be a varchar or an interval day to second, not {}", zone->type->name);
  }
  const Value value = evaluateConstant(zone, call.session());
  if (value.isNull()) throwErrorAt(expression->location, ErrorCode::kInvalidLiteral, "The time zone must not be null");
  if (zone->type->is(TypeKind::kVarchar)) return canonicalTimeZone(value.asString());
  constexpr int64_t kMillisecondsPerMinute = 60'000;
  if (value.asInteger() % kMillisecondsPerMinute != 0) {
    throwErrorAt(expression->location, ErrorCode::kInvalidLiteral,
                 "Invalid TIME ZONE offset interval: interval contains seconds");
  }
  return timeZoneAtOffset(value.asInteger() / kMillisecondsPerMinute);
}

}  // namespace

StatementResult handle(const ast::Use& use, const Call& call) {
  const std::string catalog = use.catalog ? use.catalog->lower() : sessionCatalog(call);
  const auto connector = call.catalogs().find(catalog);
  if (!connector) throwError(ErrorCode::kNotFound, "Catalog does not exist: {}", catalog);
  const std::string schema = use.schema.lower();
  if (!connector->metadata().schemaExists(call.session(), schema)) {
    throwError(ErrorCode::kNotFound, "Schema does not exist: {}.{}", catalog, schema);
  }
  return updated("USE", {.catalog = catalog, .schema = schema});
}

StatementResult handle(const ast::SetSession& set, const Call& call) {
  const PropertyDefinition& property = propertyNamed(set.name, call);
  const TypeRef type = sqlTypeOf(property);
  const ExprPtr given = planConstant(set.value, nullptr, call.context.parameters, call.context.planning);
  if (!canCoerce(given->type, type)) {
    throwErrorAt(set.value->location, ErrorCode::kInvalidSessionProperty, "Session property {} takes a {}, not {}",
                 property.name, type->name, given->type->name);
  }
  const Value value = evaluateConstant(expr::cast(given, type), call.session());
  if (value.isNull()) {
    throwErrorAt(set.value->location, ErrorCode::kInvalidSessionProperty, "Session property {} must not be null",
                 property.name);
  }
  const std::string text = valueText(type, value);
  checkSessionValue(property, text, set.value->location);
  return updated("SET SESSION", {.properties = {{std::string(property.name), text}}});
}

StatementResult handle(const ast::ResetSession& reset, const Call& call) {
  return updated("RESET SESSION", {.properties = {{std::string(propertyNamed(reset.name, call).name), std::nullopt}}});
}

StatementResult handle(const ast::SetTimeZone& set, const Call& call) {
  const auto zone = set.zone ? std::optional(zoneNamedBy(set.zone, call)) : std::nullopt;
  return updated("SET TIME ZONE", {.properties = {{kTimeZoneProperty, zone}}});
}

}  // namespace kaon::statements
