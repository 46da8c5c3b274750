#include "spi/connector.h"

#include "base/text.h"

namespace kaon {
namespace {

[[noreturn]] void refuse(std::string_view action) {
  throwError(ErrorCode::kNotSupported, "This connector does not support {}", action);
}

}  // namespace

bool Metadata::schemaExists(const Session& session, const std::string& schema) {
  return std::ranges::contains(listSchemas(session), schema);
}

TableStatistics Metadata::tableStatistics(const Session&, const Handle&, const std::vector<uint32_t>&) { return {}; }

std::optional<FilterPushdown> Metadata::applyFilter(const Session&, const Handle&, const TupleDomain&) {
  return std::nullopt;
}

std::optional<Handle> Metadata::applyLimit(const Session&, const Handle&, int64_t) { return std::nullopt; }

void Metadata::createSchema(const Session&, const std::string&, const PropertyValues&) { refuse("creating schemas"); }

void Metadata::dropSchema(const Session&, const std::string&) { refuse("dropping schemas"); }

void Metadata::createTable(const Session&, const TableMetadata&) { refuse("creating tables"); }

void Metadata::dropTable(const Session&, const Handle&) { refuse("dropping tables"); }

Handle Metadata::beginCreateTable(const Session&, const TableMetadata&) { refuse("creating tables with data"); }

Handle Metadata::beginInsert(const Session&, const Handle&) { refuse("inserts"); }

void Metadata::finishWrite(const Session&, const Handle&, const std::vector<std::string>&) { refuse("writes"); }

void Metadata::abortWrite(const Session&, const Handle&) { refuse("writes"); }

Handle Metadata::beginAnalyze(const Session&, const Handle&) { refuse("analyze"); }

void Metadata::finishAnalyze(const Session&, const Handle&, const TableStatistics&) { refuse("analyze"); }

std::optional<ViewDefinition> Metadata::findView(const Session&, const TableName&) { return std::nullopt; }

void Metadata::createView(const Session&, const TableName&, const ViewDefinition&, bool) { refuse("creating views"); }

void Metadata::dropView(const Session&, const TableName&) { refuse("dropping views"); }

std::unique_ptr<PageSink> Connector::openSink(const Session&, const Handle&) { refuse("writes"); }

std::shared_ptr<Connector> Catalogs::get(const std::string& name, Location location) const {
  if (auto connector = find(name)) return connector;
  const auto nearest = nearestName(name, names());
  throwErrorAt(location, ErrorCode::kCatalogNotFound, "Catalog '{}' not found{}", name,
               nearest ? fmt::format(". Did you mean '{}'?", *nearest) : "");
}

}  // namespace kaon
