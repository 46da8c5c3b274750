#include "sql/ast/name.h"

#include <fmt/ranges.h>

#include "base/text.h"

namespace kaon::ast {

std::string Identifier::lower() const { return toLowerAscii(value); }

std::vector<std::string> QualifiedName::lowerParts() const {
  std::vector<std::string> result;
  for (const Identifier& part : parts) result.push_back(part.lower());
  return result;
}

std::string QualifiedName::toString() const { return fmt::format("{}", fmt::join(lowerParts(), ".")); }

}  // namespace kaon::ast
