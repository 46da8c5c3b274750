#include "storage/parquet/decode/page_encodings.h"

#include "base/int128.h"
#include "data/bits.h"
#include "storage/parquet/decode/kernels.h"
#include "storage/parquet/decode/run_decoder.h"

namespace kaon::parquet {
namespace {

BufferPtr decodeBooleanRuns(std::string_view values, uint32_t count) {
  BufferPtr bitmap = bits::filled(count, false);
  RunDecoder(ByteCursor(values).takePrefixed(), 1).readBitmap(count, bitmap->as<uint64_t>());
  return bitmap;
}

uint64_t widePackedValue(const char* packed, uint32_t width, uint64_t index) {
  const uint64_t bit = index * width;
  return static_cast<uint64_t>(loadUnaligned<UInt128>(packed + (bit / 8)) >> (bit % 8)) &
         (~uint64_t{0} >> (64 - width));
}

/// T is unsigned, because the sums are meant to wrap around.
template <typename T>
BufferPtr decodeDeltas(ByteCursor& input, uint32_t count) {
  const uint64_t blockSize = input.varint();
  const uint64_t miniblocks = input.varint();
  require(blockSize <= INT32_MAX && miniblocks > 0 && miniblocks <= blockSize && blockSize % (miniblocks * 8) == 0,
          "delta blocks have an impossible size");
  require(input.varint() == count, "a page holds another number of deltas than of values");
  const uint64_t miniblockSize = blockSize / miniblocks;

  BufferPtr result = allocate<T>(count);
  T* out = result->as<T>();
  auto value = static_cast<T>(input.zigzag());
  out[0] = value;
  ChargedVector<uint32_t> deltas(std::min<uint64_t>(miniblockSize, count));
  for (uint64_t done = 1; done < count;) {
    const auto least = static_cast<T>(input.zigzag());
    for (const uint8_t width : input.take(miniblocks)) {
      if (done == count) break;
      require(width <= 64, "deltas are packed more than 64 bits wide");
      const uint64_t size = std::min(miniblockSize, count - done);
      // Some writers leave out the padding of the last miniblock.
      const uint64_t stored = std::min<uint64_t>(miniblockSize * width / 8, input.rest().size());
      const char* packed = input.take(std::max(stored, ((size * width) + 7) / 8)).begin();
      if (width <= 32) {
        unpackBits(packed, width, size, deltas.data());
        for (uint64_t i = 0; i < size; ++i) out[done + i] = value += least + deltas[i];
      } else {
        for (uint64_t i = 0; i < size; ++i) {
          out[done + i] = value += least + static_cast<T>(widePackedValue(packed, width, i));
        }
      }
      done += size;
    }
  }
  return result;
}

/// Each value is a prefix of the one before it, if `hasPrefixes`, and then bytes of its own.
BufferPtr decodeDeltaBytes(const Field& leaf, ByteCursor input, uint32_t count, bool hasPrefixes) {
  const BufferPtr prefixes = hasPrefixes ? decodeDeltas<uint32_t>(input, count) : nullptr;
  const BufferPtr suffixes = decodeDeltas<uint32_t>(input, count);
  const auto prefixAt = [&](uint32_t i) { return hasPrefixes ? prefixes->as<uint32_t>()[i] : 0; };
  const size_t lengthSize = leaf.type == StoredType::kByteArray ? 4 : 0;

  uint64_t total = 0;
  uint64_t length = 0;
  ByteCursor unchecked = input;
  for (uint32_t i = 0; i < count; ++i) {
    require(prefixAt(i) <= length, "a prefix is longer than the value before it");
    length = prefixAt(i) + unchecked.take(suffixes->as<uint32_t>()[i]).size();
    require(lengthSize > 0 || std::cmp_equal(length, leaf.width), "a fixed-length value has another length");
    total += lengthSize + length;
  }

  BufferPtr result = allocateBytes(total);
  char* out = result->as();
  const char* previous = out;
  for (uint32_t i = 0; i < count; ++i) {
    const std::string_view suffix = input.take(suffixes->as<uint32_t>()[i]);
    const auto size = static_cast<uint32_t>(prefixAt(i) + suffix.size());
    std::memcpy(out, &size, sizeof(size));
    out += lengthSize;
    std::memcpy(out, previous, prefixAt(i));
    suffix.copy(out + prefixAt(i), suffix.size());
    previous = out;
    out += size;
  }
  return result;
}

/// The width is a constant for the usual types, so that the loop vectorises.
template <typename Width>
BufferPtr joinByteStreams(std::string_view streams, Width width, size_t count) {
  require(streams.size() == count * width, "byte streams have the wrong length");
  BufferPtr result = allocateBytes(streams.size());
  char* __restrict out = result->as();
  for (size_t i = 0; i < count; ++i) {
    for (size_t byte = 0; byte < width; ++byte) out[(i * width) + byte] = streams[(byte * count) + i];
  }
  return result;
}

}  // namespace

BufferPtr toPlainEncoding(const Field& leaf, PageEncoding encoding, std::string_view values, uint32_t count) {
  ByteCursor input(values);
  switch (encoding) {
    case PageEncoding::kRle:
      if (leaf.type == StoredType::kBoolean) return decodeBooleanRuns(values, count);
      break;
    case PageEncoding::kDeltaBinaryPacked:
      if (leaf.type == StoredType::kInt32) return decodeDeltas<uint32_t>(input, count);
      if (leaf.type == StoredType::kInt64) return decodeDeltas<uint64_t>(input, count);
      break;
    case PageEncoding::kDeltaLengthByteArray:
    case PageEncoding::kDeltaByteArray:
      if (leaf.type < StoredType::kByteArray) break;
      return decodeDeltaBytes(leaf, input, count, encoding == PageEncoding::kDeltaByteArray);
    case PageEncoding::kByteStreamSplit:
      if (leaf.width == 4) return joinByteStreams(values, std::integral_constant<size_t, 4>(), count);
      if (leaf.width == 8) return joinByteStreams(values, std::integral_constant<size_t, 8>(), count);
      if (leaf.width > 0) return joinByteStreams(values, static_cast<size_t>(leaf.width), count);
      break;
    default:
      break;
  }
  throwError(ErrorCode::kHiveBadData, "encoding {} is unknown for a column of its type", std::to_underlying(encoding));
}

}  // namespace kaon::parquet
