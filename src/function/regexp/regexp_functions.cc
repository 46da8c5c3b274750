#include "data/scalar/utf8.h"
#include "function/nested/entries.h"
#include "function/regexp/regexp.h"
#include "function/text/text_buffer.h"

namespace kaon {
namespace {

using Pattern = Prepared<Regexp>;

size_t checkedGroup(const Regexp& regexp, int64_t group) {
  if (group < 0) throwError(ErrorCode::kInvalidFunctionArgument, "Group cannot be negative");
  if (group <= regexp.groupCount()) return group;
  throwError(ErrorCode::kInvalidFunctionArgument, "Pattern has {} groups. Cannot access group {}", regexp.groupCount(),
             group);
}

void appendGroup(BlockBuilder& out, const Regexp& regexp, size_t index) {
  if (const std::optional<std::string_view> text = regexp.group(index)) return out.appendString(*text);
  out.appendNull();
}

bool like(std::string_view text, Pattern pattern) { return pattern->findFirst(text); }

int64_t count(std::string_view text, Pattern pattern) {
  int64_t matches = 0;
  for (bool found = pattern->findFirst(text); found; found = pattern->findNext()) ++matches;
  return matches;
}

std::optional<std::string_view> extract(std::string_view text, Pattern pattern, Variadic<int64_t> group) {
  const size_t index = group.size() > 0 ? checkedGroup(*pattern, group[0]) : 0;
  return pattern->findFirst(text) ? pattern->group(index) : std::nullopt;
}

void extractAll(BlockBuilder& out, std::string_view text, Pattern pattern, Variadic<int64_t> group) {
  const size_t index = group.size() > 0 ? checkedGroup(*pattern, group[0]) : 0;
  for (bool found = pattern->findFirst(text); found; found = pattern->findNext())
    appendGroup(out.child(0), *pattern, index);
  out.closeEntry();
}

Checked<int64_t> position(std::string_view text, Pattern pattern, Variadic<int64_t> options) {
  const int64_t start = options.size() > 0 ? options[0] : 1;
  int64_t occurrence = options.size() > 1 ? options[1] : 1;
  if (start < 1) return invalidArgument("start position cannot be smaller than 1");
  if (occurrence < 1) return invalidArgument("occurrence cannot be smaller than 1");
  const size_t offset = utf8::prefix(text, start - 1).size();
  bool found = offset < text.size() && pattern->findFirst(text, offset);
  while (found && --occurrence > 0) found = pattern->findNext();
  return found ? static_cast<int64_t>(utf8::length(text.substr(0, pattern->start()))) + 1 : -1;
}

void splitAtMatches(BlockBuilder& out, std::string_view text, Pattern pattern) {
  size_t done = 0;
  for (bool found = pattern->findFirst(text); found; found = pattern->findNext()) {
    out.child(0).appendString(text.substr(done, pattern->start() - done));
    done = pattern->end();
  }
  out.child(0).appendString(text.substr(done));
  out.closeEntry();
}

[[noreturn]] void failReplacement(std::string_view replacement) {
  throwError(ErrorCode::kInvalidFunctionArgument, "Illegal replacement sequence: {}", replacement);
}

/// Reads "{name}", or as many digits as name a group.
std::optional<size_t> takeGroupReference(std::string_view& rest, const Regexp& regexp) {
  if (const size_t close = rest.starts_with('{') ? rest.find('}') : 0; close > 0 && close < rest.size()) {
    return regexp.groupNamed(std::exchange(rest, rest.substr(close + 1)).substr(1, close - 1));
  }
  std::optional<size_t> group;
  for (; !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; rest.remove_prefix(1)) {
    const size_t longer = (group.value_or(0) * 10) + (rest[0] - '0');
    if (longer > regexp.groupCount()) break;
    group = longer;
  }
  return group;
}

class Replace {
 public:
  StringView operator()(CallContext& context, std::string_view text, Pattern pattern,
                        Variadic<std::string_view> replacement) {
    if (!pattern->findFirst(text)) return StringView(text);
    result_.clear();
    size_t done = 0;
    do {
      result_ += text.substr(done, pattern->start() - done);
      if (replacement.size() > 0) expand(replacement[0], *pattern);
      done = pattern->end();
    } while (pattern->findNext());
    return context.keep((result_ += text.substr(done)).view());
  }

 private:
  void expand(std::string_view replacement, const Regexp& regexp) {
    for (std::string_view rest = replacement; !rest.empty();) {
      const size_t special = rest.find_first_of("$\\");
      result_ += rest.substr(0, special);
      if (special == std::string_view::npos) return;
      const bool escaped = rest[special] == '\\';
      rest.remove_prefix(special + 1);
      if (escaped && !rest.empty()) {
        result_ += std::exchange(rest, rest.substr(1)).substr(0, 1);
      } else if (const std::optional<size_t> group = takeGroupReference(rest, regexp)) {
        result_ += regexp.group(*group).value_or("");
      } else {
        failReplacement(replacement);
      }
    }
  }

  TextBuffer result_;
};

TypeRef replacedType(std::span<const TypeRef> types, const Session& /*session*/) {
  const Int128 text = types[0]->length;
  const Int128 replacement = types[2]->length;
  const Int128 longest = text + (std::max(text * replacement / 2, replacement) * (text + 1));
  return varcharType(static_cast<int64_t>(std::min<Int128>(longest, kUnboundedLength)));
}

/// Collects the matches of a whole batch, so that the lambda runs once.
class ReplaceByLambda final : public ScalarKernel {
 public:
  explicit ReplaceByLambda(const KernelBinding& binding) : batch_(binding) {}

  BlockPtr apply(ScalarCall& call) override {
    EntryLayout matches(call.rows);
    ChargedVector<uint32_t> ends;
    const BlockPtr replacements = matches.evaluate(*call.lambdas[0], std::array{findMatches(call, matches, ends)});
    BlockBuilder out(varcharType());
    TextBuffer result;
    for (uint32_t row = 0; row < call.rows; ++row) {
      const std::string_view text = call.arguments[0]->at<StringView>(row).view();
      const EntryRange range = matches.range(row);
      bool isNull = !isActive(call, row);
      size_t done = 0;
      result.clear();
      for (uint32_t i = range.offset; i < range.offset + range.size; ++i) {
        isNull |= replacements->isNull(i);
        (result += text.substr(done, matches.positions()[i] - done)) += replacements->at<StringView>(i).view();
        done = ends[i];
      }
      isNull ? out.appendNull() : out.appendString((result += text.substr(done)).view());
    }
    return out.build();
  }

 private:
  /// Notes where each match starts and ends, and returns its groups.
  BlockPtr findMatches(ScalarCall& call, EntryLayout& starts, ChargedVector<uint32_t>& ends) {
    BlockBuilder groups(arrayType(varcharType()));
    batch_.begin(call.rows, call.arguments.first(2), 0, &call.errors);
    const Argument<std::string_view> texts(batch_, 0);
    const Argument<Pattern> patterns(batch_, 1);
    for (uint32_t row = 0; row < call.rows; ++row) {
      if (!isActive(call, row)) continue;
      try {
        Regexp& regexp = *patterns[row];
        for (bool found = regexp.findFirst(texts[row]); found; found = regexp.findNext()) {
          starts.add(row, regexp.start());
          ends.push(regexp.end());
          for (uint32_t i = 1; i <= regexp.groupCount(); ++i) appendGroup(groups.child(0), regexp, i);
          groups.closeEntry();
        }
      } catch (const Error& error) {
        batch_.failRow(row, error);
      }
    }
    batch_.end();
    return groups.build();
  }

  RowBatch batch_;
};

}  // namespace

void registerRegexpFunctions(FunctionRegistry& registry) {
  registry.scalar<like>("regexp_like(varchar(x), varchar) -> boolean", "Whether the pattern matches somewhere");
  registry.scalar<count>("regexp_count(varchar(x), varchar) -> bigint", "How often the pattern matches");
  registry.scalar<splitAtMatches>("regexp_split(varchar(x), varchar) -> array(varchar(x))",
                                  "The pieces between matches");
  for (const std::string_view group : {"", ", bigint"}) {
    registry.scalar<extract>(fmt::format("regexp_extract(varchar(x), varchar{}) -> varchar(x)", group),
                             "The first match or one of its groups, or null");
    registry.scalar<extractAll>(fmt::format("regexp_extract_all(varchar(x), varchar{}) -> array(varchar(x))", group),
                                "Each match, or one group of each");
  }
  for (const std::string_view options : {"", ", integer", ", integer, integer"}) {
    registry.scalar<position>(fmt::format("regexp_position(varchar(x), varchar{}) -> integer", options),
                              "Where the first or nth match from a start begins, from 1, or -1");
  }
  registry.scalar<Replace>("regexp_replace(varchar(x), varchar) -> varchar(x)", "Removes each match");
  registry
      .scalar<Replace>("regexp_replace(varchar(x), varchar, varchar(y)) -> varchar",
                       "Replaces each match; $1 and ${name} stand for its groups")
      .resultType(replacedType);
  registry.kernel<ReplaceByLambda>("regexp_replace(varchar, varchar, function(array(varchar),varchar)) -> varchar",
                                   "Replaces each match with the function's result for its groups");
}

}  // namespace kaon
