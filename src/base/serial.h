#pragma once

#include <boost/pfr/core.hpp>
#include <chrono>
#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.h"
#include "base/int128.h"

/// Binary serialisation of plain structs by reflection, between nodes of one version. It is not a storage format.
/// A type that is not a plain struct specialises Serial.
namespace kaon {

/// Bytes being read. Reading past the end throws.
class SerialInput {
 public:
  explicit SerialInput(std::string_view bytes) : rest_(bytes) {}

  /// Held while reading something that may contain itself, to bound the recursion that a message can cause.
  class Level {
   public:
    explicit Level(SerialInput& in) : in_(in) { require(++in_.depth_ < kMaxDepth); }
    ~Level() { --in_.depth_; }

   private:
    static constexpr int kMaxDepth = 20'000;
    SerialInput& in_;
  };

  std::string_view take(size_t size) {
    require(size <= rest_.size());
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }
  size_t remaining() const { return rest_.size(); }
  static void require(bool wellFormed) {
    if (!wellFormed) throwError(ErrorCode::kSerializationError, "A message between nodes is truncated or corrupt");
  }

 private:
  std::string_view rest_;
  int depth_ = 0;
};

template <typename T>
struct Serial;

template <typename T>
void writeSerial(std::string& out, const T& value) {
  Serial<T>::write(out, value);
}

template <typename T>
T readSerial(SerialInput& in) {
  return Serial<T>::read(in);
}

template <typename T>
struct Serial {
  static constexpr bool kRaw = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, Int128>;

  static void write(std::string& out, const T& value) {
    if constexpr (kRaw) {
      out.append(reinterpret_cast<const char*>(&value), sizeof(T));
    } else {
      boost::pfr::for_each_field(value, [&](const auto& field) { writeSerial(out, field); });
    }
  }
  static T read(SerialInput& in) {
    T value{};
    if constexpr (std::is_same_v<T, bool>) {
      value = in.take(1)[0] != 0;
    } else if constexpr (kRaw) {
      std::memcpy(&value, in.take(sizeof(T)).begin(), sizeof(T));
    } else {
      boost::pfr::for_each_field(value, [&]<typename Field>(Field& field) { field = readSerial<Field>(in); });
    }
    return value;
  }
};

template <>
struct Serial<std::string> {
  static void write(std::string& out, std::string_view value) {
    writeSerial<uint64_t>(out, value.size());
    out += value;
  }
  static std::string read(SerialInput& in) { return std::string(in.take(readSerial<uint64_t>(in))); }
};

template <>
struct Serial<std::chrono::nanoseconds> {
  static void write(std::string& out, std::chrono::nanoseconds value) { writeSerial(out, value.count()); }
  static std::chrono::nanoseconds read(SerialInput& in) { return std::chrono::nanoseconds(readSerial<int64_t>(in)); }
};

template <typename T>
struct Serial<std::optional<T>> {
  static void write(std::string& out, const std::optional<T>& value) {
    writeSerial(out, value.has_value());
    if (value) writeSerial(out, *value);
  }
  static std::optional<T> read(SerialInput& in) {
    return readSerial<bool>(in) ? std::optional<T>(readSerial<T>(in)) : std::nullopt;
  }
};

template <typename A, typename B>
struct Serial<std::pair<A, B>> {
  static void write(std::string& out, const std::pair<A, B>& value) {
    writeSerial<std::remove_const_t<A>>(out, value.first);
    writeSerial(out, value.second);
  }
  static std::pair<A, B> read(SerialInput& in) { return {readSerial<std::remove_const_t<A>>(in), readSerial<B>(in)}; }
};

template <typename Container>
struct ContainerSerial {
  static void write(std::string& out, const Container& values) {
    writeSerial<uint64_t>(out, values.size());
    for (const auto& value : values) writeSerial<typename Container::value_type>(out, value);
  }
  static Container read(SerialInput& in) {
    const auto size = readSerial<uint64_t>(in);
    SerialInput::require(size <= in.remaining());
    Container values;
    for (uint64_t i = 0; i < size; ++i) values.insert(values.end(), readSerial<typename Container::value_type>(in));
    return values;
  }
};

template <typename T>
struct Serial<std::vector<T>> : ContainerSerial<std::vector<T>> {};
template <typename K, typename V, typename Less>
struct Serial<std::map<K, V, Less>> : ContainerSerial<std::map<K, V, Less>> {};

template <typename... Ts>
struct Serial<std::variant<Ts...>> {
  using Variant = std::variant<Ts...>;

  static void write(std::string& out, const Variant& value) {
    writeSerial(out, static_cast<uint8_t>(value.index()));
    std::visit([&](const auto& alternative) { writeSerial(out, alternative); }, value);
  }
  static Variant read(SerialInput& in) {
    constexpr std::array<Variant (*)(SerialInput&), sizeof...(Ts)> kReaders{
        [](SerialInput& input) { return Variant(std::in_place_type<Ts>, readSerial<Ts>(input)); }...};
    const auto index = readSerial<uint8_t>(in);
    SerialInput::require(index < kReaders.size());
    return kReaders[index](in);
  }
};

template <typename T>
std::string serialize(const T& value) {
  std::string out;
  writeSerial(out, value);
  return out;
}

template <typename T>
T deserialize(std::string_view bytes) {
  SerialInput in(bytes);
  T value = readSerial<T>(in);
  SerialInput::require(in.remaining() == 0);
  return value;
}

}  // namespace kaon
