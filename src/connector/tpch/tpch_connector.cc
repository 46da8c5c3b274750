#include "connector/tpch/tpch_connector.h"

#include "connector/tpch/scan.h"
#include "spi/handle.h"

namespace kaon {
namespace tpch {
namespace {

/// Below this there is no supplier.
constexpr double kSmallestScale = 0.0001;
/// Above this a clerk's name outgrows its type.
constexpr double kLargestScale = 999'999;

constexpr auto kTables = std::to_array<std::pair<std::string_view, Table (*)(Scale)>>({
    {"customer", customerTable},
    {"lineitem", lineItemTable},
    {"nation", nationTable},
    {"orders", ordersTable},
    {"part", partTable},
    {"partsupp", partSupplierTable},
    {"region", regionTable},
    {"supplier", supplierTable},
});

struct TableHandle {
  std::string schema;
  double scaleFactor = 0;
  uint32_t index = 0;
};

struct Settings {
  bool prefixedNames;
  bool moneyAsDouble;
  int64_t fewestSplits;
};

std::optional<double> scaleFactorOf(std::string_view schema) {
  if (schema == "tiny") return 0.01;
  if (!schema.starts_with("sf")) return std::nullopt;
  double factor = 0;
  const char* end = schema.data() + schema.size();
  if (std::from_chars(schema.data() + 2, end, factor).ptr != end) return std::nullopt;
  return factor >= kSmallestScale && factor <= kLargestScale ? std::optional(factor) : std::nullopt;
}

void mapToDouble(Column& column) {
  static constexpr auto kFromCents = [](int64_t cents) { return static_cast<double>(cents) / 100; };
  column.type = doubleType();
  for (Value* bound : {&column.statistics.min, &column.statistics.max}) {
    *bound = Value::floating(kFromCents(bound->asInteger()));
  }
  column.generate = [cents = std::move(column.generate)](const Rows& rows) {
    const BlockPtr exact = cents(rows);
    BufferPtr values = allocate<double>(rows.size());
    std::ranges::transform(std::span(exact->values<int64_t>(), rows.size()), values->as<double>(), kFromCents);
    return Block::flat(Physical::kDouble, rows.size(), std::move(values));
  };
}

class TpchConnector final : public Connector, private Metadata, private SplitManager {
 public:
  explicit TpchConnector(Settings settings) : settings_(settings) {}

  Metadata& metadata() override { return *this; }
  SplitManager& splitManager() override { return *this; }

  std::unique_ptr<PageSource> openSplit(const ScanRequest& scan, const Split& split) override {
    const auto handle = unpackHandle<TableHandle>(scan.table);
    return readSplit(describe(handle), Scale{handle.scaleFactor}, scan, split);
  }

 private:
  /// The table with this catalog's types, and with Trino's hidden column last.
  Table describe(const TableHandle& handle) const {
    Table table = kTables.at(handle.index).second(Scale{handle.scaleFactor});
    for (Column& column : table.columns) {
      if (settings_.moneyAsDouble && column.type->is(TypeKind::kDecimal)) mapToDouble(column);
    }
    const int64_t first = table.keyOf(0);
    table.columns.push_back(numberColumn("row_number", bigintType(), {first, first + table.entities - 1},
                                         [first](const Rows& rows) { return rows.ordinals(first); }));
    return table;
  }

  std::unique_ptr<SplitSource> splits(const ScanRequest& scan) override {
    return splitTable(describe(unpackHandle<TableHandle>(scan.table)), settings_.fewestSplits, scan);
  }

  std::vector<std::string> listSchemas(const Session&) override {
    return {"tiny", "sf1", "sf100", "sf300", "sf1000", "sf3000", "sf10000", "sf30000", "sf100000"};
  }

  bool schemaExists(const Session&, const std::string& schema) override { return scaleFactorOf(schema).has_value(); }

  std::vector<std::string> listTables(const Session&, const std::string& schema) override {
    if (!scaleFactorOf(schema)) return {};
    return std::ranges::to<std::vector<std::string>>(std::views::keys(kTables));
  }

  std::optional<Handle> findTable(const Session&, const TableName& name) override {
    const std::optional<double> factor = scaleFactorOf(name.schema);
    for (uint32_t index = 0; factor && index < kTables.size(); ++index) {
      if (kTables[index].first == name.table) return packHandle(TableHandle{name.schema, *factor, index});
    }
    return std::nullopt;
  }

  TableMetadata tableMetadata(const Session&, const Handle& packed) override {
    const auto handle = unpackHandle<TableHandle>(packed);
    const Table table = describe(handle);
    TableMetadata metadata{.name = {handle.schema, std::string(kTables[handle.index].first)}};
    for (const Column& column : table.columns) {
      const bool hidden = &column == &table.columns.back();
      metadata.columns.push_back({
          .name = fmt::format("{}{}", settings_.prefixedNames && !hidden ? table.prefix : "", column.name),
          .type = column.type,
          .nullable = hidden,
          .hidden = hidden,
      });
    }
    return metadata;
  }

  TableStatistics tableStatistics(const Session&, const Handle& packed, const std::vector<uint32_t>&) override {
    const Table table = describe(unpackHandle<TableHandle>(packed));
    const auto rows = static_cast<double>(table.entities * table.averageRowCount);
    TableStatistics statistics{.rows = rows};
    for (const Column& column : table.columns) {
      ColumnStatistics& entry = statistics.columns.emplace_back(column.statistics);
      entry.distinctValues = std::min(entry.distinctValues.value_or(rows), rows);
      entry.nullFraction = 0;
    }
    return statistics;
  }

  const Settings settings_;
};

}  // namespace
}  // namespace tpch

ConnectorFactory tpchConnectorFactory() {
  static constexpr auto kProperties = std::to_array<PropertyDefinition>({
      {.name = "tpch.column-naming",
       .type = PropertyType::kChoice,
       .defaultValue = "SIMPLIFIED",
       .help = "STANDARD gives columns their table's prefix, as in l_orderkey",
       .choices = "SIMPLIFIED,STANDARD"},
      {.name = "tpch.double-type-mapping",
       .type = PropertyType::kChoice,
       .defaultValue = "DOUBLE",
       .help = "The type of money and quantities; DECIMAL is decimal(12,2)",
       .choices = "DOUBLE,DECIMAL"},
      {.name = "tpch.splits-per-node",
       .type = PropertyType::kInteger,
       .defaultValue = "4",
       .help = "Fewest splits of a table that grows with the scale factor; large ones get more",
       .min = 1,
       .max = 1'000'000},
  });
  return {.name = "tpch",
          .properties = kProperties,
          .trinoModules = {"tpch"},
          .create = [](const std::string& /*catalog*/, const Properties& properties, const ConnectorContext&) {
            return std::make_shared<tpch::TpchConnector>(tpch::Settings{
                .prefixedNames = properties.text("tpch.column-naming") == "STANDARD",
                .moneyAsDouble = properties.text("tpch.double-type-mapping") == "DOUBLE",
                .fewestSplits = properties.number("tpch.splits-per-node"),
            });
          }};
}

}  // namespace kaon
