#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace boost::json {
class value;  // NOLINT(readability-identifier-naming)
}

/// Values as the protocol carries them, turned into the text that the Trino CLI shows.
namespace kaon::shell {

/// A column, or a part of a nested value. Its type is only a name, since a server may have types that Kaon lacks.
struct Field {
  std::string name;
  std::string type;
  std::vector<Field> children;

  bool isNumeric() const;
};

enum class CellStyle : uint8_t {
  kPlain,
  kTable,  ///< Binary values wrap.
  kJson,   ///< Each cell is JSON text.
};

/// Nothing for NULL.
using Cell = std::optional<std::string>;
using Row = std::vector<Cell>;

Field readField(std::string name, const boost::json::value& typeSignature);
Cell readCell(const Field& field, const boost::json::value& value, CellStyle style);

}  // namespace kaon::shell
