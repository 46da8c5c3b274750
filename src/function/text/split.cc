#include "function/nested/entries.h"

namespace kaon {
namespace {

constexpr size_t kNotFound = std::string_view::npos;

Failure splitIntoArray(BlockBuilder& out, std::string_view text, std::string_view delimiter, Variadic<int64_t> limit) {
  int64_t pieces = limit.size() > 0 ? limit[0] : INT32_MAX;
  if (pieces <= 0) return invalidArgument("Limit must be positive");
  if (pieces > INT32_MAX) return invalidArgument("Limit is too large");
  if (delimiter.empty()) return invalidArgument("The delimiter may not be the empty string");
  for (size_t at = 0; --pieces > 0 && (at = text.find(delimiter)) != kNotFound;) {
    out.child(0).appendString(text.substr(0, at));
    text.remove_prefix(at + delimiter.size());
  }
  out.child(0).appendString(text);
  out.closeEntry();
  return nullptr;
}

Failure splitPairs(std::string_view text, std::string_view betweenEntries, std::string_view afterKey,
                   BlockBuilder& keys, BlockBuilder& values) {
  if (betweenEntries.empty() || afterKey.empty()) return invalidArgument("The delimiters may not be empty");
  if (betweenEntries == afterKey) return invalidArgument("entryDelimiter and keyValueDelimiter must not be the same");
  while (!text.empty()) {
    const std::string_view entry = text.substr(0, text.find(betweenEntries));
    text.remove_prefix(std::min(text.size(), entry.size() + betweenEntries.size()));
    const size_t at = entry.find(afterKey);
    if (at == kNotFound || entry.find(afterKey, at + afterKey.size()) != kNotFound) {
      return fail(ErrorCode::kInvalidFunctionArgument,
                  "Key-value delimiter must appear exactly once in each entry. Bad input: '{}'", entry);
    }
    keys.appendString(entry.substr(0, at));
    values.appendString(entry.substr(at + afterKey.size()));
  }
  return nullptr;
}

Failure splitIntoMap(BlockBuilder& out, std::string_view text, std::string_view betweenEntries,
                     std::string_view afterKey) {
  BlockBuilder& keys = out.child(0);
  const uint32_t first = keys.size();
  if (Failure failure = splitPairs(text, betweenEntries, afterKey, keys, out.child(1))) return failure;
  if (Failure failure = checkMapKeys(keys.type(), *keys.peek(), {first, keys.size() - first})) return failure;
  out.closeEntry();
  return nullptr;
}

Failure splitIntoMultimap(BlockBuilder& out, std::string_view text, std::string_view betweenEntries,
                          std::string_view afterKey) {
  BlockBuilder keys(varcharType());
  BlockBuilder values(varcharType());
  if (Failure failure = splitPairs(text, betweenEntries, afterKey, keys, values)) return failure;
  appendMultimap(out, *keys.peek(), *values.peek(), {0, keys.size()});
  return nullptr;
}

}  // namespace

void registerSplitFunctions(FunctionRegistry& registry) {
  registry.scalar<splitIntoArray>("split(varchar(x), varchar(y)) -> array(varchar(x))",
                                  "The pieces between delimiters");
  registry.scalar<splitIntoArray>("split(varchar(x), varchar(y), bigint) -> array(varchar(x))",
                                  "At most so many pieces between delimiters; the last holds the rest");
  registry.scalar<splitIntoMap>("split_to_map(varchar, varchar, varchar) -> map(varchar,varchar)",
                                "Reads entries between one delimiter, whose keys end with the other");
  registry.scalar<splitIntoMultimap>("split_to_multimap(varchar, varchar, varchar) -> map(varchar,array(varchar))",
                                     "As split_to_map, with all values of each key");
}

}  // namespace kaon
