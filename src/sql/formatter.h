#pragma once

#include <string>
#include <string_view>

#include "sql/ast/name.h"

namespace kaon {

/// Syntax trees as SQL that parses back to the same tree, laid out as Trino's SHOW CREATE does.
std::string formatSql(const ast::Query& query);
std::string formatSql(const ast::Expression& expression);
std::string formatSql(const ast::DataType& type);
std::string formatSql(const ast::QualifiedName& name);
std::string formatSql(const ast::Identifier& identifier);

/// A name as an identifier, in quotes only if it needs them.
std::string formatName(std::string_view name);

}  // namespace kaon
