#pragma once

#include "sql/ast/expression.h"
#include "sql/ast/query.h"
#include "sql/ast/relation.h"

namespace kaon {

/// Appends SQL to one buffer, which keeps formatting linear however deep the tree is.
class SqlWriter {
 public:
  /// Writes each piece in turn. Absent nodes write nothing, and vectors are separated by commas.
  template <typename... Pieces>
  void put(const Pieces&... pieces) {
    (write(pieces), ...);
  }

  std::string take() { return std::move(text_); }

 private:
  template <typename T>
  void write(const std::shared_ptr<T>& node) {
    if (node) write(*node);
  }
  template <typename T>
  void write(const std::optional<T>& node) {
    if (node) write(*node);
  }
  template <typename T>
  void write(const std::vector<T>& items, std::string_view separator = ", ") {
    for (size_t i = 0; i < items.size(); ++i) put(i == 0 ? "" : separator, items[i]);
  }

  // format_expression.cc
  void write(std::string_view text) { text_ += text; }
  void write(int64_t number);
  void write(const ast::Identifier& identifier);
  void write(const ast::QualifiedName& name);
  void write(const ast::DataType& type);
  void write(const ast::TypeParameter& parameter);
  void write(const ast::IntervalQualifier& qualifier);
  void write(const ast::Expression& expression);
  void writeLiteral(const ast::Expression& literal);
  void writeCase(const ast::Expression& expression);
  void writeCall(const ast::Expression& expression);

  // format_window.cc
  void write(const ast::SortItem& item);
  void write(const ast::Window& window);
  void write(const ast::FrameBound& bound);
  void write(const ast::RowPattern& pattern);
  void writeMeasures(const ast::PatternClauses& clauses);
  void writePatternClauses(const ast::PatternClauses& clauses);
  /// A space, unless a parenthesis has just opened.
  void separate();

  // format_json.cc
  void write(ast::JsonFormat format);
  void write(const ast::JsonInput& input);
  void write(const ast::JsonPathArgument& argument);
  void write(const ast::JsonPathInvocation& invocation);
  void write(const ast::JsonMember& member);
  void write(const ast::JsonCall& call);
  void write(const ast::JsonTable& table);
  void write(const ast::JsonTableColumn& column);
  void write(const ast::JsonTablePlan& plan);
  void writeJsonOptions(const ast::JsonOutput& output);

  // format_query.cc
  void write(const ast::Query& query);
  void write(const ast::Select& select);
  void write(const ast::SelectItem& item);
  void write(const ast::GroupingElement& element);
  void write(const ast::SetOperation& operation);
  void write(const ast::Relation& relation);
  void write(const ast::Join& join);
  void write(const ast::MatchRecognize& match);
  void write(const ast::TableFunctionCall& call);
  void write(const ast::TableFunctionArgument& argument);
  void writeWith(const ast::Query& query);
  void writeNested(const ast::Query& query);
  void writeColumns(const ast::Identifiers& columns);
  void newLine();

  std::string text_;
  int indent_ = 0;
};

}  // namespace kaon
