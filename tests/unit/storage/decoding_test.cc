#include <gtest/gtest.h>

#include "storage/parquet/decode/kernels.h"
#include "storage/parquet/decode/plain_decoder.h"
#include "storage/parquet/decode/run_decoder.h"

namespace kaon::parquet {
namespace {

using Numbers = std::vector<uint32_t>;

/// The bytes, followed by padding that must not matter.
std::string padded(std::string bytes) { return bytes.append(Buffer::kPadding, '\xa5'); }

std::string pack(const Numbers& values, uint32_t width) {
  std::string bytes(((values.size() * width) + 7) / 8, '\0');
  for (size_t bit = 0; bit < values.size() * width; ++bit) {
    bytes[bit / 8] = static_cast<char>(bytes[bit / 8] | (((values[bit / width] >> (bit % width)) & 1) << (bit % 8)));
  }
  return bytes;
}

void appendVarint(std::string& out, uint32_t value) {
  for (; value >= 0x80; value >>= 7) out += static_cast<char>(value | 0x80);
  out += static_cast<char>(value);
}

class DecodingTest : public testing::Test {
 protected:
  uint32_t below(uint32_t limit) { return random_() % limit; }

  Numbers numbers(size_t count, uint32_t width) {
    Numbers values(count);
    for (uint32_t& value : values) value = static_cast<uint32_t>(random_() & ((uint64_t{1} << width) - 1));
    return values;
  }

  std::string randomRuns(uint32_t width, Numbers& values) {
    std::string bytes;
    for (int run = 0; run < 20; ++run) {
      const bool isPacked = below(2) == 0;
      const uint32_t length = 1 + below(isPacked ? 12 : 150);
      const Numbers part = isPacked ? numbers(length * 8, width) : Numbers(length, numbers(1, width)[0]);
      appendVarint(bytes, (length << 1) | (isPacked ? 1 : 0));
      bytes += isPacked ? pack(part, width) : pack({part[0]}, width);
      values.insert(values.end(), part.begin(), part.end());
    }
    return bytes;
  }

  /// Walks `size` places with gaps, runs and lists of every density, whose positions are offset either way.
  void walk(size_t size, const std::function<void(Picks)>& visit) {
    for (uint32_t begin = below(20); begin < size; begin += below(2) * below(200)) {
      const uint32_t count = std::min<size_t>(1 + below(200), size - begin);
      const uint32_t first = below(500);
      const uint32_t sparseness = 1 + below(12);
      Numbers positions;
      for (uint32_t i = 0; i < count; ++i) {
        if (below(sparseness) == 0) positions.push_back(first + i);
      }
      const bool asRun = positions.empty() || below(3) == 0;
      visit({asRun ? Selection::run(first, count) : Selection::of(positions), begin - first});
      begin += count;
    }
  }

  std::mt19937_64 random_{481};
};

TEST_F(DecodingTest, BothUnpackersReturnWhatWasPacked) {
  for (uint32_t width = 0; width <= 32; ++width) {
    for (const size_t count : {1, 7, 8, 9, 100}) {
      const Numbers values = numbers(count, width);
      const std::string bytes = padded(pack(values, width));
      for (const auto unpack : {unpackBits, portable::unpackBits}) {
        Numbers out(count + 8);
        unpack(bytes.data(), width, count, out.data());
        out.resize(count);
        EXPECT_EQ(out, values) << width;
      }
    }
  }
}

TEST_F(DecodingTest, BigEndianValuesKeepTheirSign) {
  for (uint32_t width = 1; width <= 8; ++width) {
    std::vector<int64_t> values{-1, 0, INT64_MIN >> (64 - (8 * width)), INT64_MAX >> (64 - (8 * width))};
    while (values.size() < 51) values.push_back(static_cast<int64_t>(random_()) >> (64 - (8 * width)));
    std::string bytes;
    for (const int64_t value : values) {
      for (uint32_t byte = width; byte-- > 0;) bytes += static_cast<char>(value >> (8 * byte));
    }
    for (const auto decode : {decodeBigEndian, portable::decodeBigEndian}) {
      std::vector<int64_t> out(values.size() + 4);
      decode(padded(bytes).data(), width, values.size(), out.data());
      out.resize(values.size());
      EXPECT_EQ(out, values) << width;
    }
  }
}

TEST_F(DecodingTest, RunsGiveThePickedValues) {
  for (uint32_t round = 0; round < 33 * 4; ++round) {
    Numbers values;
    const std::string bytes = randomRuns(round % 33, values);
    const std::string storage = padded(bytes);
    RunDecoder decoder({storage.data(), bytes.size()}, round % 33);
    walk(values.size(), [&](Picks picks) {
      Numbers out(picks.size() + 8);
      decoder.read(picks, out.data());
      for (uint32_t i = 0; i < picks.size(); ++i) ASSERT_EQ(out[i], values[picks[i]]) << round;
    });
    Numbers out(16);
    EXPECT_THROW(decoder.read({Selection::run(values.size(), 1)}, out.data()), Error);
  }
}

TEST_F(DecodingTest, LevelsBecomeABitmapWithNothingPastItsEnd) {
  for (int round = 0; round < 50; ++round) {
    Numbers values;
    const std::string bytes = randomRuns(1, values);
    const uint32_t count = 1 + below(values.size());
    std::vector<uint64_t> bitmap(bits::words(values.size()));
    RunDecoder({padded(bytes).data(), bytes.size()}, 1).readBitmap(count, bitmap.data());
    for (size_t i = 0; i < values.size(); ++i) ASSERT_EQ(bits::test(bitmap.data(), i), i < count && values[i] == 1);
  }
}

TEST_F(DecodingTest, PlainStringsGiveThePickedValues) {
  const Field leaf{.type = StoredType::kByteArray};
  std::vector<std::string> values;
  std::string bytes;
  for (int i = 0; i < 5000; ++i) {
    values.push_back(fmt::format("{} and some more words", i).substr(0, below(24)));
    bytes += pack({static_cast<uint32_t>(values.back().size())}, 32) + values.back();
  }
  const std::string storage = padded(bytes);
  PlainDecoder decoder(leaf, {storage.data(), bytes.size()}, values.size());
  walk(values.size(), [&](Picks picks) {
    std::vector<StringView> out(picks.size());
    decoder.read(picks, out.data());
    for (uint32_t i = 0; i < picks.size(); ++i) ASSERT_TRUE(out[i] == StringView(values[picks[i]]));
  });

  PlainDecoder truncated(leaf, {storage.data(), bytes.size() - 1}, values.size());
  StringView last;
  EXPECT_THROW(truncated.read({Selection::run(values.size() - 1, 1)}, &last), Error);
}

}  // namespace
}  // namespace kaon::parquet
