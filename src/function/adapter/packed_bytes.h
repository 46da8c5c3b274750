#pragma once

#include "data/block_builder.h"

/// Fixed-width little-endian fields, as in the stored forms of sketches.
namespace kaon {

inline void requireArgument(bool condition, std::string_view message) {
  if (!condition) throwError(ErrorCode::kInvalidFunctionArgument, "{}", message);
}

class PackedWriter {
 public:
  template <typename T>
  void put(T value) {
    std::memcpy(bytes_.extend(sizeof(T)), &value, sizeof(T));
  }
  /// The length, then the bytes.
  void putText(std::string_view text) {
    put(static_cast<uint32_t>(text.size()));
    std::ranges::copy(text, bytes_.extend(text.size()));
  }
  std::string_view bytes() const { return {bytes_.data(), bytes_.size()}; }

 private:
  ChargedVector<char> bytes_;
};

/// The bytes may come from users: reading past their end throws.
class PackedReader {
 public:
  explicit PackedReader(std::string_view bytes) : bytes_(bytes) {}

  std::string_view take(size_t size) {
    requireArgument(size <= bytes_.size(), "The serialized sketch is truncated");
    const std::string_view taken = bytes_.substr(0, size);
    bytes_.remove_prefix(size);
    return taken;
  }
  template <typename T>
  T get() {
    T value{};
    std::ranges::copy(take(sizeof(T)), reinterpret_cast<char*>(&value));
    return value;
  }
  std::string_view getText() { return take(get<uint32_t>()); }
  void expectEnd() const { requireArgument(bytes_.empty(), "The serialized sketch has bytes after its end"); }

 private:
  std::string_view bytes_;
};

template <typename State>
void appendSaved(BlockBuilder& builder, State& state) {
  PackedWriter writer;
  state.save(writer);
  builder.appendString(writer.bytes());
}

template <typename State>
void absorbSaved(State& state, std::string_view bytes) {
  PackedReader reader(bytes);
  state.absorb(reader);
  reader.expectEnd();
}

}  // namespace kaon
