#include "app/shell/output/cells.h"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "data/scalar/number_text.h"
#include "net/encoding.h"
#include "server/protocol/json_text.h"

namespace kaon::shell {
namespace {

namespace json = boost::json;

class CellWriter {
 public:
  explicit CellWriter(CellStyle style) : style_(style) {}

  std::string take() { return std::move(out_); }

  void write(const Field& field, const json::value& value) {
    if (value.is_null()) {
      out_ += isJson() ? "null" : "NULL";
    } else if (value.is_string()) {
      writeString(field, value.get_string());
    } else if (value.is_double() && field.type == "real") {
      appendRealText(out_, static_cast<float>(value.get_double()));
    } else if (value.is_double()) {
      appendDoubleText(out_, value.get_double());
    } else if (value.is_int64()) {
      out_ += fmt::format_int(value.get_int64()).c_str();
    } else if (field.type == "array") {
      writeArray(field.children.at(0), value.as_array());
    } else if (field.type == "map") {
      writeMap(field.children.at(0), field.children.at(1), value.as_object());
    } else if (field.type == "row") {
      writeRow(field.children, value.as_array());
    } else {
      out_ += json::serialize(value);
    }
  }

 private:
  bool isJson() const { return style_ == CellStyle::kJson; }
  void separate(size_t index) { out_ += index == 0 ? "" : isJson() ? "," : ", "; }

  void writeText(std::string_view text) {
    if (isJson()) return appendJsonString(out_, text);
    out_ += text;
  }

  void writeString(const Field& field, std::string_view text) {
    static constexpr auto kBinaryTypes = std::to_array<std::string_view>(
        {"varbinary", "HyperLogLog", "P4HyperLogLog", "SetDigest", "qdigest", "tdigest"});
    constexpr size_t kBytesPerLine = 16;
    const auto bytes = std::ranges::contains(kBinaryTypes, field.type) ? decodeBase64(std::string(text)) : std::nullopt;
    if (!bytes) return writeText(text);
    std::string hex;
    for (size_t i = 0; i < bytes->size(); ++i) {
      if (i > 0) hex += style_ == CellStyle::kTable && i % kBytesPerLine == 0 ? '\n' : ' ';
      hex += fmt::format("{:02x}", static_cast<uint8_t>((*bytes)[i]));
    }
    writeText(hex);
  }

  void writeArray(const Field& element, const json::array& values) {
    out_ += '[';
    for (size_t i = 0; i < values.size(); ++i) {
      separate(i);
      write(element, values[i]);
    }
    out_ += ']';
  }

  void writeMap(const Field& keyField, const Field& valueField, const json::object& entries) {
    out_ += '{';
    for (const auto& entry : entries) {
      separate(&entry - entries.begin());
      writeString(keyField, entry.key());
      out_ += isJson() ? ':' : '=';
      write(valueField, entry.value());
    }
    out_ += '}';
  }

  void writeRow(const std::vector<Field>& fields, const json::array& values) {
    out_ += '{';
    for (size_t i = 0; i < fields.size(); ++i) {
      separate(i);
      const std::string& name = fields[i].name;
      if (isJson() || !name.empty()) {
        writeText(name.empty() ? fmt::format("field{}", i) : name);
        out_ += isJson() ? ':' : '=';
      }
      write(fields[i], values.at(i));
    }
    out_ += '}';
  }

  const CellStyle style_;
  std::string out_;
};

}  // namespace

bool Field::isNumeric() const {
  static constexpr auto kTypes = std::to_array<std::string_view>(
      {"tinyint", "smallint", "integer", "bigint", "real", "double", "decimal", "number"});
  return std::ranges::contains(kTypes, type);
}

Field readField(std::string name, const json::value& typeSignature) {
  Field field{std::move(name), std::string(typeSignature.at("rawType").as_string())};
  for (const json::value& argument : typeSignature.at("arguments").as_array()) {
    const json::value& value = argument.at("value");
    if (argument.at("kind") == "TYPE") field.children.push_back(readField("", value));
    if (argument.at("kind") != "NAMED_TYPE") continue;
    const json::value* named = value.as_object().if_contains("fieldName");
    const bool hasName = named != nullptr && !named->is_null();
    field.children.push_back(
        readField(hasName ? std::string(named->at("name").as_string()) : "", value.at("typeSignature")));
  }
  return field;
}

Cell readCell(const Field& field, const json::value& value, CellStyle style) {
  if (value.is_null()) return std::nullopt;
  CellWriter writer(style);
  writer.write(field, value);
  return writer.take();
}

}  // namespace kaon::shell
