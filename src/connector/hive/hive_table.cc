#include "connector/hive/hive_table.h"

#include "base/text.h"
#include "connector/hive/partition/partitions.h"
#include "connector/metastore/hive_type.h"

namespace kaon::hive {
namespace {

constexpr const char* kFormat = "format";
constexpr const char* kExternalLocation = "external_location";
constexpr const char* kPartitionedBy = "partitioned_by";

void checkFormat(const std::string& given) {
  constexpr std::array kOtherFormats{
      "ORC",  "AVRO",       "RCBINARY", "RCTEXT", "SEQUENCEFILE", "SEQUENCEFILE_PROTOBUF",
      "JSON", "OPENX_JSON", "TEXTFILE", "CSV",    "REGEX",        "ESRI"};
  const std::string format = toUpperAscii(given);
  if (format == kParquet) return;
  throwError(std::ranges::contains(kOtherFormats, format) ? ErrorCode::kNotSupported : ErrorCode::kInvalidTableProperty,
             "Table format '{}' is not supported: use PARQUET", given);
}

void checkColumn(const ColumnMetadata& column) {
  if (!column.nullable) {
    throwError(ErrorCode::kNotSupported, "Hive tables do not support non-null column for column name '{}'",
               column.name);
  }
  if (column.name.contains(',') || trim(column.name) != column.name) {
    throwError(ErrorCode::kNotSupported,
               "Hive column names must not contain commas, or start or end with a space: '{}'", column.name);
  }
}

/// Returns the number of partition columns.
size_t checkPartitioning(const TableMetadata& table) {
  const auto property = table.properties.find(kPartitionedBy);
  if (property == table.properties.end()) return 0;
  std::vector<std::string> names;
  for (const Value& element : property->second.asList()) {
    names.push_back(element.isNull() ? "null" : toLowerAscii(element.asString()));
    if (element.isNull() || !std::ranges::contains(table.columns, names.back(), &ColumnMetadata::name)) {
      throwError(ErrorCode::kInvalidTableProperty, "Partition columns [{}] not present in schema", names.back());
    }
  }
  if (names.size() >= table.columns.size()) {
    throwError(ErrorCode::kInvalidTableProperty, "Table contains only partition columns");
  }
  const auto last = std::span(table.columns).last(names.size());
  if (!std::ranges::equal(last, names, {}, &ColumnMetadata::name)) {
    throwError(
        ErrorCode::kHiveColumnOrderMismatch,
        "Partition keys must be the last columns in the table and in the same order as the table properties: [{}]",
        fmt::join(names, ", "));
  }
  for (const ColumnMetadata& column : last) {
    if (!canPartitionBy(column.type)) {
      throwError(ErrorCode::kNotSupported, "Unsupported type [{}] for partition: {}", column.type->name, column.name);
    }
  }
  return names.size();
}

}  // namespace

HiveTable HiveTable::of(metastore::Table stored, const Settings& settings) {
  HiveTable table{.stored = std::move(stored)};
  for (const auto* columns : {&table.stored.dataColumns, &table.stored.partitionColumns}) {
    for (const metastore::Column& column : *columns) {
      table.types.push_back(metastore::parseHiveType(column.type, settings.timestampPrecision));
    }
  }
  return table;
}

TableMetadata HiveTable::describe() const {
  TableMetadata table{.name = stored.name, .properties = {{kFormat, Value::string(stored.format)}}};
  for (const metastore::Column& column : stored.dataColumns) {
    table.columns.push_back({.name = column.name, .type = types[table.columns.size()], .comment = column.comment});
  }
  Value::List partitionedBy;
  for (const metastore::Column& column : stored.partitionColumns) {
    table.columns.push_back({.name = column.name,
                             .type = types[table.columns.size()],
                             .comment = column.comment,
                             .extraInfo = "partition key"});
    partitionedBy.push_back(Value::string(column.name));
  }
  // In the order of HiddenColumn.
  table.columns.push_back({.name = "$path", .type = varcharType(), .hidden = true});
  table.columns.push_back({.name = "$file_size", .type = bigintType(), .hidden = true});
  table.columns.push_back({.name = "$file_modified_time", .type = modifiedTimeType(), .hidden = true});
  if (isPartitioned()) {
    table.columns.push_back({.name = "$partition", .type = varcharType(), .hidden = true});
    table.properties[kPartitionedBy] = Value::list(std::move(partitionedBy));
  }
  if (stored.kind == metastore::TableKind::kExternal)
    table.properties[kExternalLocation] = Value::string(stored.location);
  if (const auto comment = stored.parameters.find("comment"); comment != stored.parameters.end()) {
    table.comment = comment->second;
  }
  return table;
}

void HiveTable::requireSupportedLayout() const {
  const auto refuse = [&](std::string_view reason) {
    throwError(ErrorCode::kNotSupported, "Table {}.{} {}, which is not supported", stored.name.schema,
               stored.name.table, reason);
  };
  const auto isSet = [&](std::string_view name) {
    const auto found = stored.parameters.find(name);
    return found != stored.parameters.end() && equalsIgnoreCase(found->second, "true");
  };
  if (stored.format != kParquet)
    refuse(stored.format.empty() ? "has an unknown format" : "has the format " + stored.format);
  if (isSet("transactional")) refuse("is transactional");
  if (isSet("projection.enabled")) refuse("uses partition projection");
}

std::vector<ObjectProperty> hiveTableProperties() {
  return {{kExternalLocation, varcharType(), "The folder of an external table, whose files DROP TABLE keeps"},
          {kFormat, varcharType(), "The format of the table's files: PARQUET"},
          {kPartitionedBy, arrayType(varcharType()), "The partition columns, which must be the table's last"}};
}

HiveTable defineTable(const TableMetadata& table, const std::string& owner, std::string managedLocation,
                      const Settings& settings) {
  if (table.properties.contains(kFormat)) checkFormat(table.properties.at(kFormat).asString());
  metastore::Table stored{
      .name = table.name, .owner = owner, .location = std::move(managedLocation), .format = std::string(kParquet)};
  const size_t dataColumns = table.columns.size() - checkPartitioning(table);
  for (const ColumnMetadata& column : table.columns) {
    checkColumn(column);
    (stored.dataColumns.size() < dataColumns ? stored.dataColumns : stored.partitionColumns)
        .push_back({column.name, metastore::hiveTypeName(column.type, settings.timestampPrecision), column.comment});
  }
  if (table.comment) stored.parameters["comment"] = *table.comment;
  if (table.properties.contains(kExternalLocation)) {
    if (!settings.createsExternalTables) throwError(ErrorCode::kNotSupported, "Cannot create non-managed Hive table");
    stored.kind = metastore::TableKind::kExternal;
    stored.location = table.properties.at(kExternalLocation).asString();
    stored.parameters["EXTERNAL"] = "TRUE";
  }
  return HiveTable::of(std::move(stored), settings);
}

}  // namespace kaon::hive
