#include "analyzer/analyzer.h"
#include "analyzer/write_analyzer.h"
#include "base/text.h"
#include "data/block_ops.h"
#include "server/statement/targets.h"
#include "sql/parser.h"

namespace kaon::statements {
namespace {

/// The ordinals that the property `columns` names, or all that are not hidden.
std::set<uint32_t> columnsToAnalyze(const ast::Analyze& analyze, const TableMetadata& table, const TableTarget& target,
                                    const Call& call) {
  analysis::Context analyzer(call.session(), call.catalogs(), call.context.planning.columns);
  bindParameters(analyzer, call.context.parameters);
  const ObjectProperty declared{"columns", arrayType(varcharType()), "The columns to analyze"};
  const PropertyValues properties = analyzeProperties(analyzer, analyze.properties, {&declared, 1}, target.catalog,
                                                      "analyze", ErrorCode::kInvalidAnalyzeProperty);
  std::set<uint32_t> ordinals;
  if (properties.empty()) {
    for (uint32_t i = 0; i < table.columns.size() && !table.columns[i].hidden; ++i) ordinals.insert(i);
    return ordinals;
  }
  for (const Value& name : properties.at(declared.name).asList()) {
    if (name.isNull()) throwError(ErrorCode::kInvalidAnalyzeProperty, "Invalid null value in analyze columns property");
    const auto column = std::ranges::find(table.columns, name.asString(), &ColumnMetadata::name);
    if (column == table.columns.end() || column->hidden)
      throwError(ErrorCode::kInvalidAnalyzeProperty, "Invalid column specified for analysis: {}", name.asString());
    ordinals.insert(column - table.columns.begin());
  }
  return ordinals;
}

/// The aggregates that measure a table, and how to read their one row.
class Measurements {
 public:
  Measurements(const TableMetadata& table, const std::set<uint32_t>& ordinals) : tableWidth_(table.columns.size()) {
    for (const uint32_t ordinal : ordinals) measure(ordinal, table.columns[ordinal]);
  }

  std::string selectList() const { return fmt::to_string(fmt::join(aggregates_, ", ")); }

  TableStatistics read(const Value::List& row) const {
    const auto number = [&](size_t place) {
      return row[place].isNull() ? 0.0 : static_cast<double>(row[place].asInteger());
    };
    const double rows = number(0);
    TableStatistics statistics{rows, std::vector<ColumnStatistics>(tableWidth_)};
    for (const Places& places : columns_) {
      ColumnStatistics& column = statistics.columns[places.ordinal];
      column.nullFraction = (rows - number(places.values)) / std::max(rows, 1.0);
      if (places.distinct) column.distinctValues = number(*places.distinct);
      if (places.bytes) column.averageSize = number(*places.bytes) / std::max(rows, 1.0);
      if (places.min) column.min = row[*places.min];
      if (places.max) column.max = row[*places.max];
    }
    return statistics;
  }

 private:
  /// Where a column's aggregates stand in the row.
  struct Places {
    uint32_t ordinal = 0;
    size_t values = 0;
    std::optional<size_t> distinct;
    std::optional<size_t> bytes;
    std::optional<size_t> min;
    std::optional<size_t> max;
  };

  void measure(uint32_t ordinal, const ColumnMetadata& column) {
    const auto add = [&](std::string aggregate) {
      aggregates_.push_back(std::move(aggregate));
      return aggregates_.size() - 1;
    };
    const TypeRef type = column.type;
    const std::string name = quoteWith(column.name, '"');
    Places& places = columns_.emplace_back(ordinal, add(fmt::format("count({})", name)));
    if (type->comparable && !type->isNested()) places.distinct = add(fmt::format("count(DISTINCT {})", name));
    if (type->isText()) places.bytes = add(fmt::format("sum(length(to_utf8({})))", name));
    if (type->is(TypeKind::kVarbinary)) places.bytes = add(fmt::format("sum(length({}))", name));
    if (!Domain::supports(type) || type->physical >= Physical::kString || type->physical == Physical::kBool) return;
    const std::string filter = type->isFloating() ? fmt::format(" FILTER (WHERE is_finite({}))", name) : "";
    places.min = add(fmt::format("min({}){}", name, filter));
    places.max = add(fmt::format("max({}){}", name, filter));
  }

  size_t tableWidth_;
  std::vector<std::string> aggregates_{"count(*)"};
  std::vector<Places> columns_;
};

}  // namespace

StatementResult handle(const ast::Analyze& analyze, const Call& call) {
  const TableTarget target = tableTarget(analyze.table, call);
  Metadata& metadata = target.metadata();
  const Session& session = call.session();
  const std::optional<Handle> handle = metadata.findTable(session, target.name);
  if (!handle && metadata.findView(session, target.name))
    throwErrorAt(call.location(), ErrorCode::kNotSupported, "Analyzing views is not supported");
  if (!handle) throwErrorAt(call.location(), ErrorCode::kTableNotFound, "Table '{}' does not exist", target.text());
  const TableMetadata table = metadata.tableMetadata(session, *handle);
  const Measurements measurements(table, columnsToAnalyze(analyze, table, target, call));
  const Handle analysis = metadata.beginAnalyze(session, *handle);

  call.context.parameters.clear();
  const std::string sql =
      fmt::format("SELECT {} FROM {}.{}.{}", measurements.selectList(), quoteWith(target.catalog, '"'),
                  quoteWith(target.name.schema, '"'), quoteWith(target.name.table, '"'));
  // The row is read here, so its types must not be adapted to an old client.
  call.context.capabilities = {};
  StatementResult result = runStatement(*parseStatement(sql), call.context);
  const auto columns = std::exchange(result.output.columns, {{"rows", bigintType()}});
  result.output.updateType = "ANALYZE";
  result.conclude = [measurements, columns, analysis, connector = target.connector, session](const Page& page) {
    Value::List row;
    for (const auto& [column, block] : std::views::zip(columns, page.columns))
      row.push_back(valueAt(column.type, *block, 0));
    connector->metadata().finishAnalyze(session, analysis, measurements.read(row));
    return Page{1, {blockOf(bigintType(), std::span(row).first(1))}};
  };
  return result;
}

}  // namespace kaon::statements
