#include "server/catalog/virtual_tables.h"

#include "data/block_ops.h"
#include "spi/handle.h"

namespace kaon {
namespace {

/// Tells virtual tables' handles from the connector's own, which pass through unchanged.
constexpr std::string_view kHandleMark = "\xff\xfe\xfd\xfc\xfb\xfa\xf9\xf8 virtual table ";

struct VirtualHandle {
  uint32_t index = 0;
  TupleDomain filter;
};

Handle pack(const VirtualHandle& handle) { return {std::string(kHandleMark) + serialize(handle)}; }

std::optional<VirtualHandle> asVirtual(const Handle& handle) {
  if (!handle.bytes.starts_with(kHandleMark)) return std::nullopt;
  return deserialize<VirtualHandle>(std::string_view(handle.bytes).substr(kHandleMark.size()));
}

class EmptyConnector final : public Connector, private Metadata, private SplitManager {
 public:
  explicit EmptyConnector(std::vector<Procedure> procedures) : procedures_(std::move(procedures)) {}

 private:
  Metadata& metadata() override { return *this; }
  SplitManager& splitManager() override { return *this; }
  std::vector<std::string> listSchemas(const Session&) override { return {}; }
  std::vector<std::string> listTables(const Session&, const std::string&) override { return {}; }
  std::optional<Handle> findTable(const Session&, const TableName&) override { return std::nullopt; }
  TableMetadata tableMetadata(const Session&, const Handle&) override { KAON_UNREACHABLE(); }
  std::unique_ptr<SplitSource> splits(const ScanRequest&) override { KAON_UNREACHABLE(); }
  std::unique_ptr<PageSource> openSplit(const ScanRequest&, const Split&) override { KAON_UNREACHABLE(); }
  std::vector<Procedure> procedures() override { return procedures_; }

  const std::vector<Procedure> procedures_;
};

/// Every method of Metadata needs a line here, or the connector's own is never called.
class OverlayConnector final : public Connector, private Metadata, private SplitManager {
 public:
  OverlayConnector(std::shared_ptr<Connector> connector, std::vector<VirtualTable> tables, std::string coordinatorId)
      : connector_(std::move(connector)), tables_(std::move(tables)), coordinatorId_(std::move(coordinatorId)) {
    for (const VirtualTable& table : tables_) schemas_.insert(table.metadata.name.schema);
  }

  Metadata& metadata() override { return *this; }
  SplitManager& splitManager() override { return *this; }

  std::unique_ptr<PageSource> openSplit(const ScanRequest& scan, const Split& split) override {
    const auto handle = asVirtual(scan.table);
    if (!handle) return connector_->openSplit(scan, split);
    const VirtualTable& table = tables_.at(handle->index);
    const BoxedRows rows = table.rows({scan.session, *this, handle->filter});
    std::optional<Page> page;
    if (!rows.empty()) page = Page{.rows = static_cast<uint32_t>(rows.size())};
    for (size_t channel = 0; page && channel < scan.columns.size(); ++channel) {
      Value::List values;
      for (const Value::List& row : rows) values.push_back(row.at(scan.columns[channel]));
      page->columns.push_back(blockOf(table.metadata.columns[scan.columns[channel]].type, values));
    }
    return pageSourceOf([page = std::move(page)]() mutable { return std::exchange(page, std::nullopt); });
  }

  std::unique_ptr<PageSink> openSink(const Session& session, const Handle& write) override {
    return connector_->openSink(session, write);
  }

  std::optional<Handle> dataInUse() override { return connector_->dataInUse(); }
  void keepOnly(const Handle& dataInUse) override { connector_->keepOnly(dataInUse); }

 private:
  Metadata& inner() { return connector_->metadata(); }

  Metadata& innerToChange(const std::string& schema) {
    if (schemas_.contains(schema)) throwError(ErrorCode::kNotSupported, "Schema {} cannot be changed", schema);
    return inner();
  }
  Metadata& innerToChange(const Handle& table) {
    const auto handle = asVirtual(table);
    return handle ? innerToChange(tables_.at(handle->index).metadata.name.schema) : inner();
  }

  std::unique_ptr<SplitSource> splits(const ScanRequest& scan) override {
    if (!asVirtual(scan.table)) return connector_->splitManager().splits(scan);
    return fixedSplits({{.nodes = {coordinatorId_}, .pinned = true}});
  }

  std::vector<std::string> listSchemas(const Session& session) override {
    std::set<std::string> schemas = schemas_;
    schemas.insert_range(inner().listSchemas(session));
    return {schemas.begin(), schemas.end()};
  }
  bool schemaExists(const Session& session, const std::string& schema) override {
    return schemas_.contains(schema) || inner().schemaExists(session, schema);
  }
  PropertyValues schemaPropertyValues(const Session& session, const std::string& schema) override {
    return schemas_.contains(schema) ? PropertyValues() : inner().schemaPropertyValues(session, schema);
  }
  std::vector<std::string> listTables(const Session& session, const std::string& schema) override {
    if (!schemas_.contains(schema)) return inner().listTables(session, schema);
    std::vector<std::string> names;
    for (const VirtualTable& table : tables_) {
      if (table.metadata.name.schema == schema) names.push_back(table.metadata.name.table);
    }
    return names;
  }
  std::optional<Handle> findTable(const Session& session, const TableName& name) override {
    if (!schemas_.contains(name.schema)) return inner().findTable(session, name);
    for (uint32_t index = 0; index < tables_.size(); ++index) {
      if (tables_[index].metadata.name == name) return pack({index});
    }
    return std::nullopt;
  }
  TableMetadata tableMetadata(const Session& session, const Handle& table) override {
    const auto handle = asVirtual(table);
    return handle ? tables_.at(handle->index).metadata : inner().tableMetadata(session, table);
  }
  TableStatistics tableStatistics(const Session& session, const Handle& table,
                                  const std::vector<uint32_t>& columns) override {
    return asVirtual(table) ? TableStatistics() : inner().tableStatistics(session, table, columns);
  }
  std::optional<FilterPushdown> applyFilter(const Session& session, const Handle& table,
                                            const TupleDomain& filter) override {
    const auto handle = asVirtual(table);
    if (!handle) return inner().applyFilter(session, table, filter);
    return FilterPushdown{.table = pack({handle->index, filter})};
  }
  std::optional<Handle> applyLimit(const Session& session, const Handle& table, int64_t limit) override {
    return asVirtual(table) ? std::nullopt : inner().applyLimit(session, table, limit);
  }
  std::optional<ViewDefinition> findView(const Session& session, const TableName& name) override {
    return schemas_.contains(name.schema) ? std::nullopt : inner().findView(session, name);
  }

  bool isOnCoordinator(const Handle& table) override { return asVirtual(table) || inner().isOnCoordinator(table); }

  std::vector<ObjectProperty> schemaProperties() override { return inner().schemaProperties(); }
  std::vector<ObjectProperty> tableProperties() override { return inner().tableProperties(); }

  void createSchema(const Session& session, const std::string& schema, const PropertyValues& properties) override {
    innerToChange(schema).createSchema(session, schema, properties);
  }
  void dropSchema(const Session& session, const std::string& schema) override {
    innerToChange(schema).dropSchema(session, schema);
  }
  void createTable(const Session& session, const TableMetadata& table) override {
    innerToChange(table.name.schema).createTable(session, table);
  }
  void dropTable(const Session& session, const Handle& table) override {
    innerToChange(table).dropTable(session, table);
  }
  Handle beginCreateTable(const Session& session, const TableMetadata& table) override {
    return innerToChange(table.name.schema).beginCreateTable(session, table);
  }
  Handle beginInsert(const Session& session, const Handle& table) override {
    return innerToChange(table).beginInsert(session, table);
  }
  void finishWrite(const Session& session, const Handle& write, const std::vector<std::string>& fragments) override {
    inner().finishWrite(session, write, fragments);
  }
  void abortWrite(const Session& session, const Handle& write) override { inner().abortWrite(session, write); }
  Handle beginAnalyze(const Session& session, const Handle& table) override {
    return innerToChange(table).beginAnalyze(session, table);
  }
  void finishAnalyze(const Session& session, const Handle& analysis, const TableStatistics& statistics) override {
    inner().finishAnalyze(session, analysis, statistics);
  }
  std::vector<Procedure> procedures() override { return inner().procedures(); }
  void createView(const Session& session, const TableName& name, const ViewDefinition& view, bool replace) override {
    innerToChange(name.schema).createView(session, name, view, replace);
  }
  void dropView(const Session& session, const TableName& name) override {
    innerToChange(name.schema).dropView(session, name);
  }

  const std::shared_ptr<Connector> connector_;
  const std::vector<VirtualTable> tables_;
  const std::string coordinatorId_;
  std::set<std::string> schemas_;
};

}  // namespace

std::vector<ColumnMetadata> varcharColumns(std::initializer_list<const char*> names) {
  std::vector<ColumnMetadata> columns;
  for (const char* name : names) columns.push_back({name, varcharType()});
  return columns;
}

Value optionalString(const std::optional<std::string>& text) { return text ? Value::string(*text) : Value::null(); }

std::shared_ptr<Connector> connectorWithoutTables(std::vector<Procedure> procedures) {
  return std::make_shared<EmptyConnector>(std::move(procedures));
}

std::shared_ptr<Connector> withVirtualTables(std::shared_ptr<Connector> connector, std::vector<VirtualTable> tables,
                                             std::string coordinatorId) {
  return std::make_shared<OverlayConnector>(std::move(connector), std::move(tables), std::move(coordinatorId));
}

}  // namespace kaon
