#include "function/adapter/object_accumulator.h"
#include "function/registry.h"

namespace kaon {
namespace {

/// Holds the values that fit the limit, and only counts those after them.
class ListAgg {
 public:
  void add(std::string_view value, std::string_view separator, bool overflowFails, std::string_view filler,
           bool showsCount) {
    configure(separator, overflowFails, filler, showsCount);
    append(value);
  }

  void save(PackedWriter& out) const {
    out.putText(separator_);
    out.put(overflowFails_);
    out.putText(filler_);
    out.put(showsCount_);
    out.put(count_);
    out.putText(values_.bytes());
    out.put(omitted_);
  }

  void absorb(PackedReader& in) {
    const std::string_view separator = in.getText();
    const bool overflowFails = in.get<bool>();
    const std::string_view filler = in.getText();
    configure(separator, overflowFails, filler, in.get<bool>());
    const auto count = in.get<uint64_t>();
    PackedReader values(in.getText());
    for (uint64_t i = 0; i < count; ++i) append(values.getText());
    omitted_ += in.get<uint64_t>();
  }

  void result(BlockBuilder& out) const {
    if (omitted_ > 0 && overflowFails_) {
      throwError(ErrorCode::kExceededFunctionMemoryLimit, "The result of listagg is longer than {} bytes", kMaxBytes);
    }
    std::string text;
    PackedReader values(values_.bytes());
    for (uint64_t i = 0; i < count_; ++i) {
      if (i > 0) text += separator_;
      text += values.getText();
    }
    if (omitted_ > 0) {
      text += separator_ + filler_;
      if (showsCount_) text += fmt::format("({})", omitted_);
    }
    out.appendString(text);
  }

 private:
  static constexpr size_t kMaxBytes = 1 << 20;
  static constexpr size_t kMaxFillerBytes = 1 << 16;

  void configure(std::string_view separator, bool overflowFails, std::string_view filler, bool showsCount) {
    if (count_ + omitted_ > 0) return;
    requireArgument(filler.size() <= kMaxFillerBytes, "The overflow filler of listagg is longer than 65536 bytes");
    charge_.set(separator.size() + filler.size());
    separator_ = separator;
    overflowFails_ = overflowFails;
    filler_ = filler;
    showsCount_ = showsCount;
  }

  void append(std::string_view value) {
    const size_t length = length_ + (count_ > 0 ? separator_.size() : 0) + value.size();
    if (omitted_ > 0 || length > kMaxBytes) {
      ++omitted_;
      return;
    }
    values_.putText(value);
    length_ = length;
    ++count_;
  }

  MemoryCharge charge_;
  std::string separator_;
  std::string filler_;
  bool overflowFails_ = false;
  bool showsCount_ = false;
  PackedWriter values_;
  size_t length_ = 0;
  uint64_t count_ = 0;
  uint64_t omitted_ = 0;
};

}  // namespace

void registerListAgg(FunctionRegistry& registry) {
  registry
      .accumulator<ObjectAccumulator<ListAgg>>("listagg(varchar, varchar, boolean, varchar, boolean) -> varchar",
                                               "The values joined by a separator")
      .orderSensitive();
}

}  // namespace kaon
