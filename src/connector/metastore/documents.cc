#include "connector/metastore/documents.h"

#include "connector/metastore/json_reading.h"

namespace kaon::metastore {
namespace {

/// Trino refuses documents of any release but its own, unless told to assume compatibility.
constexpr std::string_view kWriterVersion = "481";
constexpr std::array<std::string_view, 3> kTableKinds{"MANAGED_TABLE", "EXTERNAL_TABLE", "VIRTUAL_VIEW"};

json::array columnsJson(const std::vector<Column>& columns) {
  json::array array;
  for (const Column& column : columns) {
    json::object object{{"name", column.name}, {"type", column.type}, {"properties", json::object()}};
    if (column.comment) object["comment"] = *column.comment;
    array.push_back(std::move(object));
  }
  return array;
}

std::vector<Column> readColumns(const json::value& array) {
  std::vector<Column> columns;
  for (const json::value& column : array.as_array()) {
    columns.push_back({std::string(column.at("name").as_string()), std::string(column.at("type").as_string()),
                       optionalText(column.as_object(), "comment")});
  }
  return columns;
}

}  // namespace

std::string databaseDocument(const Database& database, const std::string& folder) {
  json::object object{{"writerVersion", kWriterVersion},
                      {"ownerName", database.owner},
                      {"ownerType", "USER"},
                      {"parameters", json::object()}};
  if (!database.location.empty() && database.location != folder) object["location"] = database.location;
  return json::serialize(object);
}

Database readDatabaseDocument(std::string_view text, const std::string& folder) {
  return readDocument(text, folder, [&](const json::object& object) {
    return Database{.location = optionalText(object, "location").value_or(folder),
                    .owner = optionalText(object, "ownerName").value_or("")};
  });
}

std::string tableDocument(const Table& table, const std::string& folder) {
  json::object parameters;
  for (const auto& [name, value] : table.parameters) parameters[name] = value;
  json::object object{{"writerVersion", kWriterVersion},
                      {"owner", table.owner},
                      {"tableType", kTableKinds[std::to_underlying(table.kind)]},
                      {"dataColumns", columnsJson(table.dataColumns)},
                      {"partitionColumns", columnsJson(table.partitionColumns)},
                      {"parameters", std::move(parameters)},
                      {"serdeParameters", json::object()},
                      {"columnStatistics", json::object()}};
  if (table.viewText) {
    object["originalStorageFormat"] = json::object();
    object["viewOriginalText"] = *table.viewText;
    object["viewExpandedText"] = "/* Presto View */";
  } else {
    object["storageFormat"] = table.format;
    if (table.kind == TableKind::kExternal || table.location != folder) object["externalLocation"] = table.location;
  }
  return json::serialize(object);
}

Table readTableDocument(std::string_view text, const std::string& folder) {
  return readDocument(text, folder, [&](const json::object& object) {
    const std::string_view kind = object.at("tableType").as_string();
    const json::value* buckets = object.if_contains("bucketProperty");
    Table table{.kind = kind == kTableKinds[0]   ? TableKind::kManaged
                        : kind == kTableKinds[2] ? TableKind::kView
                                                 : TableKind::kExternal,
                .owner = optionalText(object, "owner").value_or(""),
                .dataColumns = readColumns(object.at("dataColumns")),
                .partitionColumns = readColumns(object.at("partitionColumns")),
                .location = optionalText(object, "externalLocation").value_or(folder),
                .format = optionalText(object, "storageFormat").value_or(""),
                .isBucketed = buckets != nullptr && !buckets->is_null(),
                .viewText = optionalText(object, "viewOriginalText")};
    for (const auto& parameter : object.at("parameters").as_object()) {
      table.parameters.emplace(parameter.key(), parameter.value().as_string());
    }
    return table;
  });
}

std::string withParameter(std::string_view text, const std::string& folder, std::string_view key,
                          std::string_view value) {
  return readDocument(text, folder, [&](json::object object) {
    object["parameters"].as_object()[key] = value;
    return json::serialize(object);
  });
}

std::string partitionDocument(const Table& table, const Partition& partition, const std::string& folder) {
  json::object object{{"columns", columnsJson(table.dataColumns)},
                      {"parameters", json::object()},
                      {"storageFormat", partition.format},
                      {"serdeParameters", json::object()},
                      {"columnStatistics", json::object()}};
  if (partition.location != folder) object["externalLocation"] = partition.location;
  return json::serialize(object);
}

Partition readPartitionDocument(std::string_view text, const std::string& folder) {
  return readDocument(text, folder, [&](const json::object& object) {
    return Partition{.location = optionalText(object, "externalLocation").value_or(folder),
                     .format = optionalText(object, "storageFormat").value_or("")};
  });
}

}  // namespace kaon::metastore
