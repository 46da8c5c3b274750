#include "base/text.h"
#include "expression/builders.h"
#include "expression/simplifier.h"
#include "server/catalog/listing.h"
#include "server/catalog/virtual_tables.h"
#include "server/statement/session_rules.h"
#include "server/statement/targets.h"

namespace kaon::statements {
namespace {

std::vector<ResultColumn> textColumns(std::initializer_list<const char*> names) {
  std::vector<ResultColumn> columns;
  for (const char* name : names) columns.push_back({name, varcharType()});
  return columns;
}

Value text(std::string_view view) { return Value::string(std::string(view)); }

/// The rows whose first value matches the statement's LIKE, if it has one.
BoxedRows matching(BoxedRows rows, const ast::Show& show, const Call& call) {
  if (!show.likePattern) return rows;
  std::erase_if(rows, [&](const Value::List& row) {
    ExprList arguments{expr::varchar(row[0].asString()), expr::varchar(*show.likePattern)};
    if (show.escape) arguments.push_back(expr::varchar(*show.escape));
    return !evaluateConstant(expr::call("$like", std::move(arguments), call.session()), call.session()).asBoolean();
  });
  return rows;
}

BoxedRows sortedRows(std::vector<std::string> names) {
  std::ranges::sort(names);
  BoxedRows rows;
  for (const std::string& name : names) rows.push_back({text(name)});
  return rows;
}

BoxedRows schemas(const ast::Show& show, const Call& call) {
  const std::string catalog = show.from ? show.from->toString() : sessionCatalog(call);
  return sortedRows(call.catalogs().get(catalog, call.location())->metadata().listSchemas(call.session()));
}

BoxedRows tables(const ast::Show& show, const Call& call) {
  const SchemaTarget target = schemaTarget(show.from, call);
  target.requireSchema(call.session());
  return sortedRows(target.metadata().listTables(call.session(), target.schema));
}

BoxedRows columns(const ast::Show& show, const Call& call) {
  const TableTarget target = tableTarget(*show.from, call);
  target.requireSchema(call.session());
  const auto relation = findRelation(target.metadata(), call.session(), target.name);
  if (!relation) throwErrorAt(call.location(), ErrorCode::kTableNotFound, "Table '{}' does not exist", target.text());
  BoxedRows rows;
  for (const ColumnMetadata& column : relation->metadata.columns) {
    if (column.hidden) continue;
    rows.push_back(
        {text(column.name), text(column.type->name), text(column.extraInfo), text(column.comment.value_or(""))});
  }
  return rows;
}

BoxedRows functions(const ast::Show& show, const Call& call) {
  if (show.from) {
    schemaTarget(show.from, call).requireSchema(call.session());
    return {};  // All functions are built in: no schema holds any.
  }
  std::vector<FunctionListing> listings = listFunctions();
  std::ranges::sort(listings, {}, [](const FunctionListing& function) {
    return std::tie(function.name, function.resultType, function.argumentTypes);
  });
  constexpr std::array<std::string_view, 3> kKinds{"scalar", "aggregate", "window"};
  BoxedRows rows;
  for (const FunctionListing& function : listings) {
    rows.push_back({text(function.name), text(function.resultType), text(function.argumentTypes),
                    text(kKinds.at(static_cast<size_t>(function.kind))), Value::boolean(function.deterministic),
                    text(function.description)});
  }
  return rows;
}

BoxedRows sessionSettings(const Call& call) {
  BoxedRows rows;
  for (const PropertyDefinition& property : sessionProperties()) {
    const auto configured = call.context.sessionDefaults.find(property.name);
    const std::string_view fallback =
        configured == call.context.sessionDefaults.end() ? property.defaultValue : configured->second;
    const TypeRef type = sqlTypeOf(property);
    rows.push_back({text(property.name), text(call.session().text(property.name)), text(fallback), text(type->name),
                    text(property.help)});
  }
  std::ranges::sort(rows, {}, [](const Value::List& row) { return row[0].asString(); });
  return rows;
}

}  // namespace

StatementResult handle(const ast::Show& show, const Call& call) {
  const auto listed = [&](std::vector<ResultColumn> columns, BoxedRows rows) {
    return resultOf(std::move(columns), matching(std::move(rows), show, call));
  };
  // Trino builds these from VALUES, so the columns' lengths do not depend on the LIKE.
  const auto literal = [&](const std::vector<ResultColumn>& columns, const BoxedRows& rows) {
    return listed(fitToValues(columns, rows), rows);
  };
  switch (show.kind) {
    case ast::Show::Kind::kCatalogs:
      return literal(textColumns({"Catalog"}), sortedRows(call.catalogs().names()));
    case ast::Show::Kind::kSchemas:
      return listed(textColumns({"Schema"}), schemas(show, call));
    case ast::Show::Kind::kTables:
      return listed(textColumns({"Table"}), tables(show, call));
    case ast::Show::Kind::kColumns:
      return listed(textColumns({"Column", "Type", "Extra", "Comment"}), columns(show, call));
    case ast::Show::Kind::kSession:
      return literal(textColumns({"Name", "Value", "Default", "Type", "Description"}), sessionSettings(call));
    case ast::Show::Kind::kFunctions: {
      auto heading = textColumns({"Function", "Return Type", "Argument Types", "Function Type", "Description"});
      heading.insert(heading.end() - 1, {"Deterministic", booleanType()});
      return literal(heading, functions(show, call));
    }
    case ast::Show::Kind::kBranches:
      break;
  }
  throwErrorAt(call.location(), ErrorCode::kNotSupported, "No connector has branches");
}

}  // namespace kaon::statements
