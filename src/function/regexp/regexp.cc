#include "function/regexp/regexp.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/error.h"
#include "data/scalar/utf8.h"
#include "function/regexp/java_syntax.h"

namespace kaon {
namespace {

constexpr size_t kMaxSteps = 100'000'000;
/// Long texts get more, so that a pattern that takes linear time always ends.
constexpr size_t kStepsPerByte = 100;
/// PCRE2's limit ignores runs of one character, which cost too much to rescan in a longer text.
constexpr size_t kMaxUncountedBytes = 16 << 10;
constexpr size_t kMaxStackBytes = size_t{64} << 20;

template <typename T, void (*kFree)(T*)>
using Held = std::unique_ptr<T, decltype([](T* pointer) { kFree(pointer); })>;
using Code = Held<pcre2_code, pcre2_code_free>;

PCRE2_SPTR bytesOf(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data()); }

std::string messageOf(int error) {
  std::array<PCRE2_UCHAR, 256> message{};
  pcre2_get_error_message(error, message.data(), message.size());
  return reinterpret_cast<const char*>(message.data());
}

Code compile(std::string_view pattern, uint32_t moreOptions) {
  constexpr uint32_t kOptions = PCRE2_UTF | PCRE2_UCP | PCRE2_MATCH_INVALID_UTF | PCRE2_ALT_EXTENDED_CLASS;
  const Held<pcre2_compile_context, pcre2_compile_context_free> context(pcre2_compile_context_create(nullptr));
  pcre2_set_compile_extra_options(context.get(), PCRE2_EXTRA_ASCII_BSD | PCRE2_EXTRA_ASCII_BSS);
  pcre2_set_newline(context.get(), PCRE2_NEWLINE_LF);
  int error = 0;
  size_t offset = 0;
  Code code(pcre2_compile(bytesOf(pattern), pattern.size(), kOptions | moreOptions, &error, &offset, context.get()));
  if (!code) throwError(ErrorCode::kInvalidFunctionArgument, "Invalid regular expression: {}", messageOf(error));
  // If this fails, the interpreter runs the pattern.
  pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE);
  return code;
}

pcre2_jit_stack* threadStack(void* /*data*/) {
  thread_local const Held<pcre2_jit_stack, pcre2_jit_stack_free> stack(
      pcre2_jit_stack_create(32 << 10, kMaxStackBytes, nullptr));
  return stack.get();
}

struct Budget {
  int64_t steps = 0;
  size_t position = 0;
};

int countStep(pcre2_callout_block* block, void* data) {
  constexpr size_t kBytesPerStep = 8;
  Budget& budget = *static_cast<Budget*>(data);
  const size_t previous = std::exchange(budget.position, block->current_position);
  budget.steps -= 1 + ((std::max(previous, budget.position) - std::min(previous, budget.position)) / kBytesPerStep);
  return budget.steps < 0 ? PCRE2_ERROR_CALLOUT : 0;
}

}  // namespace

class Regexp::Engine {
 public:
  explicit Engine(std::string_view pattern)
      : pattern_(javaPatternToPcre(pattern)),
        code_(compile(pattern_, 0)),
        match_(pcre2_match_data_create_from_pattern(code_.get(), nullptr)),
        context_(pcre2_match_context_create(nullptr)) {
    KAON_CHECK(match_ && context_);
    pcre2_jit_stack_assign(context_.get(), threadStack, nullptr);
    pcre2_set_heap_limit(context_.get(), kMaxStackBytes >> 10);
    pcre2_set_callout(context_.get(), countStep, &budget_);
  }

  const pcre2_code* code() const { return code_.get(); }
  const size_t* bounds() const { return pcre2_get_ovector_pointer(match_.get()); }

  void startText(size_t size) { budget_ = {.steps = static_cast<int64_t>(kMaxSteps + (kStepsPerByte * size))}; }

  /// PCRE2's limit counts anew at each place in the text, so each place gets its share of the steps. A search that
  /// needs more at one place runs again as slower code that counts all of its steps.
  bool find(std::string_view text, size_t offset) {
    int result = text.size() > kMaxUncountedBytes ? PCRE2_ERROR_MATCHLIMIT
                                                  : run(code_, text, offset, kMaxSteps / (text.size() + 1));
    if (result == PCRE2_ERROR_MATCHLIMIT) {
      if (!countingCode_) countingCode_ = compile(pattern_, PCRE2_AUTO_CALLOUT);
      result = run(countingCode_, text, offset, UINT32_MAX);
    }
    if (result >= PCRE2_ERROR_NOMATCH) return result >= 0;
    throwError(ErrorCode::kExceededCpuLimit, "A regular expression needs more than {} steps or {}MB for one string",
               kMaxSteps, kMaxStackBytes >> 20);
  }

 private:
  int run(const Code& code, std::string_view text, size_t offset, uint32_t limit) {
    pcre2_set_match_limit(context_.get(), limit);
    const int result = pcre2_jit_match(code.get(), bytesOf(text), text.size(), offset, 0, match_.get(), context_.get());
    if (result != PCRE2_ERROR_JIT_BADOPTION) return result;
    return pcre2_match(code.get(), bytesOf(text), text.size(), offset, 0, match_.get(), context_.get());
  }

  std::string pattern_;
  Code code_;
  Code countingCode_;
  Held<pcre2_match_data, pcre2_match_data_free> match_;
  Held<pcre2_match_context, pcre2_match_context_free> context_;
  Budget budget_;
};

Regexp::Regexp(std::string_view pattern) : engine_(std::make_unique<Engine>(pattern)), bounds_(engine_->bounds()) {}

Regexp::~Regexp() = default;

uint32_t Regexp::groupCount() const {
  uint32_t count = 0;
  pcre2_pattern_info(engine_->code(), PCRE2_INFO_CAPTURECOUNT, &count);
  return count;
}

std::optional<uint32_t> Regexp::groupNamed(std::string_view name) const {
  const int index = pcre2_substring_number_from_name(engine_->code(), bytesOf(std::string(name)));
  return index > 0 ? std::optional<uint32_t>(index) : std::nullopt;
}

bool Regexp::findFirst(std::string_view text, size_t offset) {
  text_ = text;
  engine_->startText(text.size());
  return engine_->find(text, offset);
}

bool Regexp::findNext() {
  if (end() > start()) return engine_->find(text_, end());
  return end() < text_.size() && engine_->find(text_, utf8::next(text_, end()));
}

std::optional<std::string_view> Regexp::group(size_t index) const {
  const size_t start = bounds_[2 * index];
  if (start == PCRE2_UNSET) return std::nullopt;
  return text_.substr(start, bounds_[(2 * index) + 1] - start);
}

}  // namespace kaon
