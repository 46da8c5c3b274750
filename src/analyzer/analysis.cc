#include "analyzer/analysis.h"

namespace kaon::analysis {

Relation makeRelation(Fields fields, Source source) {
  return {std::move(fields), std::make_shared<const Source>(std::move(source))};
}

Fields visibleFields(const Fields& fields) {
  Fields visible = fields;
  std::erase_if(visible, [](const Field& field) { return field.hidden; });
  return visible;
}

std::vector<Column> fieldColumns(const Fields& fields) {
  std::vector<Column> columns;
  for (const Field& field : fields) columns.push_back(field.column);
  return columns;
}

Qualifier makeQualifier(std::vector<std::string> parts) {
  return std::make_shared<const std::vector<std::string>>(std::move(parts));
}

}  // namespace kaon::analysis
