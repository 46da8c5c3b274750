#include "server/catalog/listing.h"

#include "base/log.h"
#include "base/text.h"

namespace kaon {
namespace {

/// Past this many names, one listing costs less than the look-ups.
constexpr size_t kMaxLookups = 100;

std::optional<std::vector<std::string>> spelledOut(const Domain* domain) {
  const auto values = domain != nullptr ? domain->singleValues() : std::nullopt;
  if (!values || values->size() > kMaxLookups) return std::nullopt;
  std::vector<std::string> names;
  for (const Value& value : *values) {
    const std::string& name = value.asString();
    if (!name.empty() && name == toLowerAscii(name)) names.push_back(name);
  }
  return names;
}

}  // namespace

std::optional<Relation> findRelation(Metadata& metadata, const Session& session, const TableName& name) {
  if (const auto table = metadata.findTable(session, name)) return Relation{metadata.tableMetadata(session, *table)};
  const auto view = metadata.findView(session, name);
  if (!view) return std::nullopt;
  Relation relation{{.name = name, .columns = view->columns, .comment = view->comment}, view};
  // A view's columns keep their case in results, but not in listings.
  for (ColumnMetadata& column : relation.metadata.columns) column.name = toLowerAscii(column.name);
  return relation;
}

bool relationExists(Metadata& metadata, const Session& session, const TableName& name) {
  return metadata.findTable(session, name) || metadata.findView(session, name);
}

bool allowsName(const Domain* names, const std::string& name) {
  return names == nullptr || names->contains(Value::string(name));
}

std::vector<std::string> listSchemas(Metadata& metadata, const Session& session, const Domain* schemas) {
  const auto named = spelledOut(schemas);
  std::vector<std::string> found = named ? *named : metadata.listSchemas(session);
  std::erase_if(found, [&](const std::string& schema) {
    return named ? !metadata.schemaExists(session, schema) : !allowsName(schemas, schema);
  });
  return found;
}

std::vector<TableName> listRelationNames(Metadata& metadata, const Session& session, const Domain* schemas,
                                         const Domain* tables) {
  const auto named = spelledOut(tables);
  std::vector<TableName> found;
  for (const std::string& schema : listSchemas(metadata, session, schemas)) {
    for (const std::string& table : named ? *named : metadata.listTables(session, schema)) {
      if (named ? relationExists(metadata, session, {schema, table}) : allowsName(tables, table)) {
        found.push_back({schema, table});
      }
    }
  }
  return found;
}

std::vector<Relation> listRelations(Metadata& metadata, const Session& session, const Domain* schemas,
                                    const Domain* tables) {
  std::vector<Relation> relations;
  for (const TableName& name : listRelationNames(metadata, session, schemas, tables)) {
    try {
      if (auto relation = findRelation(metadata, session, name)) relations.push_back(std::move(*relation));
    } catch (const Error& error) {
      if (spelledOut(tables)) throw;
      logWarning("{}.{} is left out of a listing: {}", name.schema, name.table, error.what());
    }
  }
  return relations;
}

}  // namespace kaon
