#include "server/protocol/json_document.h"

#include <boost/json/serialize.hpp>

#include "data/value_text.h"
#include "server/protocol/json_text.h"

namespace kaon {
namespace {

void appendDocument(std::string& out, const json::value& value, JsonLayout layout, size_t depth) {
  const bool indents = layout == JsonLayout::kIndented;
  const auto breakLine = [&](size_t level) {
    if (indents) out.append("\n").append(2 * level, ' ');
  };
  if (const json::object* object = value.if_object(); object != nullptr && !object->empty()) {
    for (const json::key_value_pair& member : *object) {
      out += &member == object->begin() ? '{' : ',';
      breakLine(depth + 1);
      appendJsonString(out, member.key());
      out += indents ? " : " : ":";
      appendDocument(out, member.value(), layout, depth + 1);
    }
    breakLine(depth);
    out += '}';
  } else if (const json::array* array = value.if_array(); array != nullptr && !array->empty()) {
    for (const json::value& element : *array) {
      out += &element == array->begin() ? '[' : ',';
      if (indents) out += ' ';
      appendDocument(out, element, layout, depth);
    }
    out += indents ? " ]" : "]";
  } else if (value.is_string()) {
    appendJsonString(out, value.get_string());
  } else if (value.is_double()) {
    const std::string number = valueText(doubleType(), Value::floating(value.get_double()));
    out += std::isfinite(value.get_double()) ? number : jsonString(number);
  } else {
    out += json::serialize(value);
  }
}

}  // namespace

std::string jsonDocument(const json::value& value, JsonLayout layout) {
  std::string out;
  appendDocument(out, value, layout, 0);
  return out;
}

}  // namespace kaon
