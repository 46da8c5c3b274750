#include "data/scalar/number_text.h"
#include "function/json/json_writer.h"
#include "function/registry.h"

namespace kaon {
namespace {

using enum JsonToken;

bool seekElement(JsonReader& reader, int64_t index) {
  for (reader.enter(); reader.nextElement(); reader.skipValue()) {
    if (index-- == 0) return true;
  }
  return false;
}

bool seekMember(JsonReader& reader, std::string_view name) {
  std::string buffer;
  reader.enter();
  for (std::string_view key; reader.nextMember(key, buffer); reader.skipValue()) {
    if (key == name) return true;
  }
  return false;
}

/// The path of json_extract: `$`, then any of `.name`, `[name]` and `["name"]`. A number selects an element too.
class ExtractionPath {
 public:
  explicit ExtractionPath(std::string_view text) {
    bool valid = text.starts_with('$');
    for (std::string_view rest = text.substr(valid ? 1 : 0); valid && !rest.empty();) {
      Step& step = steps_.emplace_back();
      valid = readStep(rest, step.name);
      step.index = parseSqlInteger(step.name).value_or(-1);
    }
    if (!valid) throwError(ErrorCode::kInvalidFunctionArgument, "Invalid JSON path: '{}'", text);
  }

  /// Moves the reader to the value at the path, if there is one.
  bool seek(JsonReader& reader) const {
    return std::ranges::all_of(steps_, [&](const Step& step) {
      const JsonToken token = reader.peek();
      return token == kObject ? seekMember(reader, step.name) : token == kArray && seekElement(reader, step.index);
    });
  }

 private:
  struct Step {
    std::string name;
    int64_t index;
  };

  static bool accept(std::string_view& rest, std::string_view prefix) {
    if (!rest.starts_with(prefix)) return false;
    rest.remove_prefix(prefix.size());
    return true;
  }

  static bool readName(std::string_view& rest, std::string& name) {
    const auto inName = [](unsigned char byte) {
      return std::isalnum(byte) != 0 || byte == '_' || byte == ':' || byte >= 0x80;
    };
    name.assign(rest.begin(), std::ranges::find_if_not(rest, inName));
    rest.remove_prefix(name.size());
    return !name.empty();
  }

  static bool readStep(std::string_view& rest, std::string& name) {
    if (accept(rest, ".")) return readName(rest, name);
    if (!accept(rest, "[")) return false;
    if (!accept(rest, "\"")) return readName(rest, name) && accept(rest, "]");
    for (; !rest.empty() && rest[0] != '"'; rest.remove_prefix(1)) {
      if (accept(rest, "\\") && !rest.starts_with('"') && !rest.starts_with('\\')) return false;
      name += rest[0];
    }
    return accept(rest, "\"]");
  }

  std::vector<Step> steps_;
};

/// What `read` finds in the text, or null if it meets something malformed first.
template <typename T, typename Read>
std::optional<T> readLeniently(std::string_view text, Read read) {
  if (text.empty()) return std::nullopt;
  try {
    JsonReader reader(text);
    return read(reader);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::kInvalidFunctionArgument) throw;
    return std::nullopt;
  }
}

StringView keepCopy(CallContext& context, JsonReader& reader, JsonKeyOrder order) {
  std::string& out = context.scratch();
  copyJsonValue(out, reader, order);
  return context.keep(out);
}

int64_t countEntries(JsonReader& reader) {
  const JsonToken token = reader.peek();
  if (token < kArray) {
    reader.skipValue();
    return 0;
  }
  int64_t count = 0;
  std::string buffer;
  std::string_view key;
  for (reader.enter(); token == kArray ? reader.nextElement() : reader.nextMember(key, buffer); ++count) {
    reader.skipValue();
  }
  return count;
}

StringView jsonParse(CallContext& context, std::string_view text) {
  JsonReader reader(text);
  const StringView json = keepCopy(context, reader, JsonKeyOrder::kSorted);
  reader.expectEnd();
  return json;
}

bool isJsonScalar(std::string_view text) {
  JsonReader reader(text);
  const JsonToken token = reader.peek();
  reader.skipValue();
  reader.expectEnd();
  return token < kArray;
}

std::optional<StringView> jsonExtract(CallContext& context, std::string_view text, Prepared<ExtractionPath> path) {
  return readLeniently<StringView>(text, [&](JsonReader& reader) -> std::optional<StringView> {
    if (!path->seek(reader)) return std::nullopt;
    return keepCopy(context, reader, JsonKeyOrder::kAsWritten);
  });
}

std::optional<StringView> extractScalar(CallContext& context, std::string_view text, Prepared<ExtractionPath> path) {
  return readLeniently<StringView>(text, [&](JsonReader& reader) -> std::optional<StringView> {
    if (!path->seek(reader) || reader.peek() == kNull || reader.peek() >= kArray) return std::nullopt;
    return context.keep(reader.readScalar(context.scratch()));
  });
}

std::optional<int64_t> jsonSize(std::string_view text, Prepared<ExtractionPath> path) {
  return readLeniently<int64_t>(text, [&](JsonReader& reader) {
    return path->seek(reader) ? std::optional(countEntries(reader)) : std::nullopt;
  });
}

std::optional<int64_t> arrayLength(std::string_view text) {
  return readLeniently<int64_t>(text, [](JsonReader& reader) {
    return reader.peek() == kArray ? std::optional(countEntries(reader)) : std::nullopt;
  });
}

/// As in Trino, a string loses its quotes, although the result is then no JSON.
std::optional<StringView> arrayGet(CallContext& context, std::string_view text, int64_t index) {
  if (index < 0) index += arrayLength(text).value_or(0);
  if (index < 0) return std::nullopt;
  return readLeniently<StringView>(text, [&](JsonReader& reader) -> std::optional<StringView> {
    if (reader.peek() != kArray || !seekElement(reader, index) || reader.peek() == kNull) return std::nullopt;
    if (reader.peek() >= kArray) return keepCopy(context, reader, JsonKeyOrder::kAsWritten);
    return context.keep(reader.readScalar(context.scratch()));
  });
}

bool matches(JsonToken token, std::string_view text, bool value) {
  return token == kBoolean && (text == "true") == value;
}
bool matches(JsonToken token, std::string_view text, std::string_view value) {
  return token == kString && text == value;
}
bool matches(JsonToken token, std::string_view text, int64_t value) {
  return token == kNumber && parseSqlInteger(text) == value;
}
bool matches(JsonToken token, std::string_view text, double value) {
  return token == kNumber && !isJsonInteger(text) && std::isfinite(value) && parseSqlDouble(text) == value;
}

template <typename T>
std::optional<bool> arrayContains(CallContext& context, std::string_view text, T value) {
  return readLeniently<bool>(text, [&](JsonReader& reader) -> std::optional<bool> {
    if (reader.peek() != kArray) return std::nullopt;
    for (reader.enter(); reader.nextElement();) {
      const JsonToken token = reader.peek();
      if (token >= kArray) {
        reader.skipValue();
      } else if (matches(token, reader.readScalar(context.scratch()), value)) {
        return true;
      }
    }
    return false;
  });
}

}  // namespace

void registerJsonFunctions(FunctionRegistry& registry) {
  registry.scalar<jsonParse>("json_parse(varchar(x)) -> json", "Reads JSON text");
  registry.scalar<[](const StringView& json) noexcept { return json; }>("json_format(json) -> varchar",
                                                                        "The text of a JSON value");
  registry.scalar<isJsonScalar>("is_json_scalar(T) -> boolean for T in varchar(x) | json",
                                "Whether the JSON is neither an array nor an object");
  registry.scalar<jsonExtract>("json_extract(T, varchar(y)) -> json for T in varchar(x) | json", "The JSON at a path");
  constexpr std::string_view kScalarAtPath = "The text of the string, number or boolean at a path";
  registry.scalar<extractScalar>("json_extract_scalar(varchar(x), varchar(y)) -> varchar(x)", kScalarAtPath);
  registry.scalar<extractScalar>("json_extract_scalar(json, varchar(y)) -> varchar", kScalarAtPath);
  registry.scalar<jsonSize>("json_size(T, varchar(y)) -> bigint for T in varchar(x) | json",
                            "How many members or elements the JSON at a path has");
  registry.scalar<arrayLength>("json_array_length(T) -> bigint for T in varchar(x) | json",
                               "How many elements a JSON array has");
  registry.scalar<arrayGet>("json_array_get(T, bigint) -> json for T in varchar(x) | json",
                            "The element of a JSON array at an index from 0, or from the end if negative");
  constexpr std::string_view kContains = "Whether a JSON array has the value as an element";
  registry.scalar<arrayContains<bool>>("json_array_contains(T, boolean) -> boolean for T in varchar(x) | json",
                                       kContains);
  registry.scalar<arrayContains<int64_t>>("json_array_contains(T, bigint) -> boolean for T in varchar(x) | json",
                                          kContains);
  registry.scalar<arrayContains<double>>("json_array_contains(T, double) -> boolean for T in varchar(x) | json",
                                         kContains);
  registry.scalar<arrayContains<std::string_view>>(
      "json_array_contains(T, varchar(y)) -> boolean for T in varchar(x) | json", kContains);
}

}  // namespace kaon
