#include "data/value.h"

#include <bit>

#include "data/compare.h"

namespace kaon {

bool Value::operator==(const Value& other) const {
  if (std::holds_alternative<double>(content) && std::holds_alternative<double>(other.content)) {
    return std::bit_cast<uint64_t>(asDouble()) == std::bit_cast<uint64_t>(other.asDouble());
  }
  return content == other.content;
}

size_t Value::hash() const {
  return std::visit(
      []<typename T>(const T& value) -> size_t {
        if constexpr (std::is_same_v<T, List>) {
          size_t result = value.size();
          for (const Value& element : value) result = combineHashes(result, element.hash());
          return result;
        } else if constexpr (std::is_same_v<T, Int128>) {
          return hashInteger(static_cast<uint64_t>(value));
        } else {
          return hashInteger(std::hash<T>()(value));
        }
      },
      content);
}

}  // namespace kaon
