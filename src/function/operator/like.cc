#include "data/scalar/utf8.h"
#include "function/operator/like_pattern.h"
#include "function/operator/narrow.h"
#include "function/registry.h"
#include "function/substring_search.h"

namespace kaon {
namespace {

BlockPtr matchPrefix(const ScalarCall& call, const StringView* values, std::string_view prefix) {
  // Most rows are decided by the four bytes that a StringView holds itself.
  const uint64_t mask = ((uint64_t{1} << (8 * std::min<size_t>(prefix.size(), 4))) - 1) << 32;
  const uint64_t head = StringView(prefix).head() & mask;
  return computeBlock<bool>(
      call, [=](size_t row) { return (values[row].head() & mask) == head && values[row].view().starts_with(prefix); });
}

class Like {
 public:
  explicit Like(const KernelBinding& binding)
      : valueType_(binding.function.argumentTypes[0]),
        constant_(binding.constants.size() > 1 &&
                  std::ranges::all_of(binding.constants.subspan(1),
                                      [](const Value* value) { return value != nullptr && !value->isNull(); })) {}

  /// A constant pattern takes this way once operator() has compiled it, and so shown it valid.
  BlockPtr tryBatch(const ScalarCall& call) const {
    if (!constant_ || !compiled_ || valueType_->is(TypeKind::kChar)) return nullptr;
    const auto* values = call.arguments[0]->values<StringView>();
    const std::string_view literal = compiled_->literal();
    switch (compiled_->form()) {
      case LikePattern::Form::kExact:
        return computeBlock<bool>(call,
                                  [values, wanted = StringView(literal)](size_t row) { return values[row] == wanted; });
      case LikePattern::Form::kPrefix:
        return matchPrefix(call, values, literal);
      case LikePattern::Form::kSuffix:
        return computeBlock<bool>(call, [=](size_t row) { return values[row].view().ends_with(literal); });
      case LikePattern::Form::kContains:
        return computeBlock<bool>(
            call, [=](size_t row) { return findInPadded(values[row].view(), literal) != std::string_view::npos; });
      default:
        return computeBlock<bool>(call, [&](size_t row) { return compiled_->matches(values[row].view()); });
    }
  }

  bool operator()(CallContext& context, std::string_view value, std::string_view pattern,
                  Variadic<std::string_view> escapes) {
    const std::optional<std::string_view> escape = escapes.size() > 0 ? std::optional(escapes[0]) : std::nullopt;
    if (!compiled_ || (!constant_ && (pattern != pattern_ || escape != escape_))) {
      compiled_.emplace(pattern, escape);
      pattern_ = pattern;
      escape_ = escape;
    }
    if (!valueType_->is(TypeKind::kChar)) return compiled_->matches(value);
    std::string& padded = context.scratch();
    padded.reserve(value.size() + valueType_->length + kSearchPadding);
    utf8::appendPadded(padded, value, valueType_->length);
    return compiled_->matches(padded);
  }

 private:
  TypeRef valueType_;
  bool constant_;
  std::string pattern_;
  std::optional<std::string> escape_;
  std::optional<LikePattern> compiled_;
};

}  // namespace

void registerLike(FunctionRegistry& registry) {
  registry.scalar<Like>("$like(T, varchar(y)) -> boolean for T in varchar(x) | char(x)").neverFails();
  registry.scalar<Like>("$like(T, varchar(y), varchar(z)) -> boolean for T in varchar(x) | char(x)");
}

}  // namespace kaon
