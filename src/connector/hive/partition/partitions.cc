#include "connector/hive/partition/partitions.h"

#include "base/text.h"
#include "connector/metastore/path_names.h"
#include "data/scalar/datetime_text.h"
#include "data/scalar/decimal.h"
#include "data/scalar/number_text.h"
#include "data/scalar/utf8.h"
#include "data/value_text.h"

namespace kaon::hive {
namespace {

constexpr std::string_view kNullPartition = "__HIVE_DEFAULT_PARTITION__";

std::string partitionText(TypeRef type, const Value& value) {
  std::string text = value.isNull() ? "" : valueText(type, value);
  if ((type->is(TypeKind::kDecimal) || type->is(TypeKind::kTimestamp)) && text.contains('.')) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
  }
  if (!std::ranges::all_of(text, [](char character) { return character >= ' ' && character <= '~'; })) {
    throwError(ErrorCode::kHiveInvalidPartitionValue,
               "Hive partition keys can only contain printable ASCII characters (0x20 - 0x7E). Invalid value: {:02X}",
               fmt::join(std::span(reinterpret_cast<const uint8_t*>(text.data()), text.size()), " "));
  }
  return text.empty() ? std::string(kNullPartition) : text;
}

std::optional<Value> parseInteger(TypeRef type, std::string_view text) {
  const int bits = std::array{8, 16, 32, 64}[std::to_underlying(type->kind) - std::to_underlying(TypeKind::kTinyint)];
  const int64_t highest = INT64_MAX >> (64 - bits);
  const auto number = parseSqlInteger(text);
  return number && *number <= highest && *number >= -highest - 1 ? std::optional(Value::integer(*number))
                                                                 : std::nullopt;
}

std::optional<Value> parseTimestampValue(TypeRef type, std::string_view text) {
  const auto parsed = parseTimestamp(text);
  if (!parsed || !parsed->zone.empty() || !fitsInt64((parsed->picos / kPicosPerMicro) * 2)) return std::nullopt;
  const Int128 picos = roundPicos(parsed->picos, type->precision);
  return type->physical == Physical::kInt64 ? Value::integer(Timestamp::fromPicos(picos).micros) : Value::wide(picos);
}

std::optional<Value> parseText(TypeRef type, std::string_view text) {
  if (type->isInteger()) return parseInteger(type, text);
  switch (type->kind) {
    case TypeKind::kBoolean:
      if (!equalsIgnoreCase(text, "true") && !equalsIgnoreCase(text, "false")) return std::nullopt;
      return Value::boolean(equalsIgnoreCase(text, "true"));
    case TypeKind::kReal:
      return parseSqlReal(text).transform(Value::floating);
    case TypeKind::kDouble:
      return parseSqlDouble(text).transform(Value::floating);
    case TypeKind::kDecimal: {
      const ParsedDecimal parsed = parseDecimal(text, type->precision, type->scale);
      if (parsed.status != ParsedDecimal::Status::kOk) return std::nullopt;
      return type->physical == Physical::kInt64 ? Value::integer(static_cast<int64_t>(parsed.value))
                                                : Value::wide(parsed.value);
    }
    case TypeKind::kChar:
      text = utf8::withoutTrailingSpaces(text);
      [[fallthrough]];
    case TypeKind::kVarchar:
      if (std::cmp_greater(utf8::length(text), type->length)) return std::nullopt;
      return Value::string(std::string(text));
    case TypeKind::kDate:
      return parseDate(text).transform(Value::integer);
    case TypeKind::kTimestamp:
      return parseTimestampValue(type, text);
    default:
      return std::nullopt;
  }
}

Value partitionValue(const HiveTable& table, size_t column, std::string_view text) {
  if (text == kNullPartition) return Value::null();
  const TypeRef type = table.types[table.dataColumns() + column];
  if (auto value = parseText(type, text)) return std::move(*value);
  throwError(ErrorCode::kHiveInvalidPartitionValue, "Invalid partition value '{}' for {} partition key: {}", text,
             type->name, table.stored.partitionColumns[column].name);
}

void collectFiles(const Catalog& catalog, const std::string& folder, int depth, std::vector<FileEntry>& files) {
  constexpr int kMaxDepth = 32;
  if (depth > kMaxDepth) throwError(ErrorCode::kHiveFilesystemError, "{} is nested too deeply", folder);
  for (FileEntry& entry : catalog.files->list(folder)) {
    const std::string_view name = locationName(entry.location);
    if (name.starts_with('.') || name.starts_with('_')) continue;
    if (entry.isDirectory && catalog.settings.readsSubfolders) collectFiles(catalog, entry.location, depth + 1, files);
    if (!entry.isDirectory && entry.size > 0) files.push_back(std::move(entry));
  }
}

}  // namespace

bool canPartitionBy(TypeRef type) { return !type->isNested() && !type->is(TypeKind::kVarbinary); }

std::string partitionName(const HiveTable& table, std::span<const Value> values) {
  std::string name;
  for (size_t i = 0; i < values.size(); ++i) {
    name += fmt::format("{}{}={}", i == 0 ? "" : "/", metastore::escapePathName(table.stored.partitionColumns[i].name),
                        metastore::escapePathName(partitionText(table.types[table.dataColumns() + i], values[i])));
  }
  return name;
}

std::vector<Value> partitionValues(const HiveTable& table, std::string_view name) {
  std::vector<Value> values;
  if (!table.isPartitioned()) return values;
  const std::vector<std::string_view> parts = split(name, '/');
  KAON_CHECK(parts.size() == table.stored.partitionColumns.size());
  for (const std::string_view part : parts) {
    values.push_back(
        partitionValue(table, values.size(), metastore::unescapePathName(part.substr(part.find('=') + 1))));
  }
  return values;
}

std::vector<std::string> matchingPartitions(const Catalog& catalog, const HiveTable& table, const TupleDomain& wanted) {
  if (!table.isPartitioned()) return {""};
  return catalog.metastore->partitionNames(table.stored, [&](size_t column, const std::string& text) {
    const auto allows = [&](const TupleDomain& domains) {
      const Domain* domain = domains.find(table.dataColumns() + column);
      return domain == nullptr || domain->contains(partitionValue(table, column, text));
    };
    return allows(table.enforced) && allows(wanted);
  });
}

std::vector<FileEntry> partitionFiles(const Catalog& catalog, const HiveTable& table, const std::string& partition) {
  std::string folder = table.stored.location;
  if (table.isPartitioned()) {
    auto stored = catalog.metastore->findPartition(table.stored, partition);
    if (!stored) return {};
    if (stored->format != kParquet) {
      throwError(ErrorCode::kNotSupported, "Partition {} has the format {}, which is not supported", partition,
                 stored->format);
    }
    folder = std::move(stored->location);
  }
  std::vector<FileEntry> files;
  collectFiles(catalog, folder, 0, files);
  if (files.empty() && !catalog.files->status(folder)) {
    throwError(ErrorCode::kHiveFileNotFound, "Partition location does not exist: {}", folder);
  }
  return files;
}

}  // namespace kaon::hive
