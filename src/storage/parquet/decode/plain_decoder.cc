#include "storage/parquet/decode/plain_decoder.h"

#include "storage/parquet/decode/kernels.h"

namespace kaon::parquet {
namespace {

constexpr const char* kTooFewValues = "a page holds fewer values than it declares";

template <typename T, typename ValueAt>
void fill(Picks picks, void* out, ValueAt valueAt) {
  T* __restrict values = static_cast<T*>(out);
  picks.forEach([=](size_t i, size_t place) { values[i] = valueAt(place); });
}

template <typename T>
void copyAs(const void* values, Picks picks, void* out) {
  const char* bytes = static_cast<const char*>(values);
  fill<T>(picks, out, [=](size_t place) { return loadUnaligned<T>(bytes + (place * sizeof(T))); });
}

/// INT96 is nanoseconds of the day, then a Julian day.
Int128 int96Nanos(const char* bytes) {
  constexpr int64_t kJulianDayOfEpoch = 2'440'588;
  constexpr int64_t kNanosPerDay = 86'400'000'000'000;
  return (Int128{loadUnaligned<int32_t>(bytes + 8) - kJulianDayOfEpoch} * kNanosPerDay) + loadUnaligned<int64_t>(bytes);
}

}  // namespace

Physical storedPhysical(const Field& leaf) {
  if (leaf.type == StoredType::kFixedBytes && leaf.annotation == Annotation::kDecimal && leaf.width <= 16) {
    return leaf.width <= 8 ? Physical::kInt64 : Physical::kInt128;
  }
  constexpr std::array kByType{Physical::kBool,  Physical::kInt32,  Physical::kInt64,  Physical::kInt128,
                               Physical::kFloat, Physical::kDouble, Physical::kString, Physical::kString};
  return kByType[std::to_underlying(leaf.type)];
}

void copyPicks(const void* values, size_t width, Picks picks, void* out) {
  if (picks.isRun()) {
    std::memcpy(out, static_cast<const char*>(values) + (picks[0] * width), picks.size() * width);
  } else if (width == 8) {
    copyAs<uint64_t>(values, picks, out);
  } else if (width == 4) {
    copyAs<uint32_t>(values, picks, out);
  } else if (width == 16) {
    copyAs<StringView>(values, picks, out);
  } else {
    copyAs<uint8_t>(values, picks, out);
  }
}

Int128 wideBigEndianValue(const char* bytes, uint32_t width) {
  const auto high = static_cast<UInt128>(bigEndianValue(bytes, width - 8));
  return static_cast<Int128>((high << 64) | std::byteswap(loadUnaligned<uint64_t>(bytes + width - 8)));
}

PlainDecoder::PlainDecoder(const Field& leaf, std::string_view bytes, uint32_t count) : leaf_(&leaf), bytes_(bytes) {
  const uint64_t least = leaf.type == StoredType::kBoolean     ? (uint64_t{count} + 7) / 8
                         : leaf.type == StoredType::kByteArray ? uint64_t{count} * 4
                                                               : uint64_t{count} * leaf.width;
  require(least <= bytes.size(), kTooFewValues);
}

void PlainDecoder::read(Picks picks, void* out) {
  const char* bytes = bytes_.data();
  switch (leaf_->type) {
    case StoredType::kBoolean:
      return fill<uint8_t>(picks, out, [=](size_t place) { return (bytes[place / 8] >> (place % 8)) & 1; });
    case StoredType::kInt96:
      return fill<Int128>(picks, out, [=](size_t place) { return int96Nanos(bytes + (place * 12)); });
    case StoredType::kByteArray:
      return readByteArrays(picks, static_cast<StringView*>(out));
    case StoredType::kFixedBytes:
      return readFixedBytes(picks, out);
    default:
      return copyPicks(bytes, leaf_->width, picks, out);
  }
}

void PlainDecoder::readFixedBytes(Picks picks, void* out) const {
  const char* bytes = bytes_.data();
  const auto width = static_cast<uint32_t>(leaf_->width);
  const Physical physical = storedPhysical(*leaf_);
  if (physical == Physical::kString) {
    fill<StringView>(picks, out, [=](size_t place) { return StringView::fromPadded(bytes + (place * width), width); });
  } else if (physical == Physical::kInt128) {
    fill<Int128>(picks, out, [=](size_t place) { return wideBigEndianValue(bytes + (place * width), width); });
  } else if (picks.isRun()) {
    decodeBigEndian(bytes + (size_t{picks[0]} * width), width, picks.size(), static_cast<int64_t*>(out));
  } else {
    fill<int64_t>(picks, out, [=](size_t place) { return bigEndianValue(bytes + (place * width), width); });
  }
}

void PlainDecoder::readByteArrays(Picks picks, StringView* out) {
  const char* bytes = bytes_.data();
  const size_t end = bytes_.size();
  size_t offset = 0;
  size_t position = position_;
  // A length at the very end is read from the padding, and then fails the check.
  const auto step = [&] {
    const auto size = loadUnaligned<uint32_t>(bytes + offset);
    offset += size_t{4} + size;
    require(offset <= end, kTooFewValues);
    ++position;
    return size;
  };
  picks.forEach([&] [[gnu::always_inline]] (size_t i, size_t place) {
    while (position < place) step();
    const char* data = bytes + offset + 4;
    out[i] = StringView::fromPadded(data, step());
  });
  bytes_.remove_prefix(offset);
  position_ = static_cast<uint32_t>(position);
}

}  // namespace kaon::parquet
