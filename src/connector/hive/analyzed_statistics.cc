#include "connector/hive/analyzed_statistics.h"

#include "connector/hive/partition/partitions.h"
#include "connector/metastore/json_reading.h"

namespace kaon::hive {
namespace {

namespace json = boost::json;

constexpr const char* kStatisticsParameter = "kaon.statistics";
constexpr int64_t kStatisticsVersion = 1;

/// A wide integer is its high and its low 64 bits.
json::value boundJson(const Value& bound) {
  if (bound.isNull()) return nullptr;
  if (const auto* number = std::get_if<double>(&bound.content)) return *number;
  if (const auto* number = std::get_if<int64_t>(&bound.content)) return *number;
  return json::array{static_cast<int64_t>(bound.asWide() >> 64), static_cast<int64_t>(bound.asWide())};
}

Value readBound(TypeRef type, const json::value& bound) {
  if (bound.is_null()) return Value::null();
  if (type->isFloating()) return Value::floating(bound.to_number<double>());
  if (type->physical != Physical::kInt128) return Value::integer(bound.as_int64());
  const auto low = bound.is_array() ? static_cast<uint64_t>(bound.at(1).as_int64()) : 0;
  return Value::wide(bound.is_array() ? (Int128{bound.at(0).as_int64()} << 64) | low : Int128{bound.as_int64()});
}

json::value optionalJson(std::optional<double> number) { return number ? json::value(*number) : json::value(); }

std::optional<double> readOptional(const json::value& number) {
  return number.is_null() ? std::nullopt : std::optional(number.to_number<double>());
}

/// Nothing if there is none, or it is damaged or of another version.
std::optional<json::object> storedDocument(const metastore::Table& table) {
  const auto parameter = table.parameters.find(kStatisticsParameter);
  if (parameter == table.parameters.end()) return std::nullopt;
  boost::system::error_code error;
  json::value document = json::parse(parameter->second, error, {}, {.numbers = json::number_precision::precise});
  json::object* object = document.if_object();
  if (object == nullptr || (*object)["version"] != kStatisticsVersion || !(*object)["columns"].is_object()) return {};
  return std::move(*object);
}

}  // namespace

std::string dataSummary(const Catalog& catalog, const HiveTable& table) {
  const std::vector<std::string> partitions = matchingPartitions(catalog, table, {});
  int64_t files = 0;
  int64_t bytes = 0;
  uint64_t times = 0;
  for (const std::string& partition : partitions) {
    for (const FileEntry& file : partitionFiles(catalog, table, partition)) {
      ++files;
      bytes += file.size;
      times += static_cast<uint64_t>(file.modified);
    }
  }
  return fmt::format("partitions={} files={} bytes={} times={:x} types={}", partitions.size(), files, bytes, times,
                     fmt::join(std::views::transform(table.types, &Type::name), ";"));
}

std::optional<TableStatistics> analyzedStatistics(const Catalog& catalog, const HiveTable& table) try {
  const std::optional<json::object> document =
      table.enforced.columns.empty() ? storedDocument(table.stored) : std::nullopt;
  if (!document || document->at("data").as_string() != dataSummary(catalog, table)) return std::nullopt;
  TableStatistics statistics{.rows = document->at("rows").to_number<double>()};
  for (const ColumnMetadata& column : table.describe().columns) {
    ColumnStatistics& known = statistics.columns.emplace_back();
    const json::value* stored = document->at("columns").as_object().if_contains(column.name);
    if (stored == nullptr) continue;
    known = {.distinctValues = readOptional(stored->at("distinctValues")),
             .nullFraction = readOptional(stored->at("nullFraction")),
             .averageSize = readOptional(stored->at("averageSize")),
             .min = readBound(column.type, stored->at("min")),
             .max = readBound(column.type, stored->at("max"))};
  }
  return statistics;
} catch (const boost::system::system_error&) {
  // Damaged statistics must not make the table unreadable.
  return std::nullopt;
} catch (const Error& error) {
  // Nor must a missing folder fail the queries that do not read it.
  if (errorType(error.code()) == ErrorType::kExternal || error.code() == ErrorCode::kNotSupported) return std::nullopt;
  throw;
}

void storeStatistics(const Catalog& catalog, const TableName& name, const std::string& summary,
                     const TableStatistics& statistics) {
  std::optional<metastore::Table> stored = catalog.metastore->findTable(name);
  if (!stored || stored->kind == metastore::TableKind::kView)
    throwError(ErrorCode::kTableNotFound, "Table {}.{} was dropped while it was analyzed", name.schema, name.table);
  json::object columns;
  if (auto earlier = storedDocument(*stored); earlier && (*earlier)["data"] == json::value(summary))
    columns = earlier->at("columns").as_object();
  const TableMetadata table = HiveTable::of(std::move(*stored), catalog.settings).describe();
  for (const auto& [column, known] : std::views::zip(table.columns, statistics.columns)) {
    if (!known.nullFraction) continue;
    columns[column.name] = json::object{{"distinctValues", optionalJson(known.distinctValues)},
                                        {"nullFraction", *known.nullFraction},
                                        {"averageSize", optionalJson(known.averageSize)},
                                        {"min", boundJson(known.min)},
                                        {"max", boundJson(known.max)}};
  }
  const json::object document{{"version", kStatisticsVersion},
                              {"data", summary},
                              {"rows", optionalJson(statistics.rows)},
                              {"columns", std::move(columns)}};
  catalog.metastore->setTableParameter(name, kStatisticsParameter, json::serialize(document));
}

}  // namespace kaon::hive
