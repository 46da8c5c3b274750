#include <gtest/gtest.h>
#include <snappy.h>

#include "base/memory.h"
#include "storage/compression.h"

namespace kaon {
namespace {

std::optional<std::string> expand(std::string_view compressed, size_t size) {
  Buffer input(compressed.size());
  Buffer output(size);
  compressed.copy(input.as(), compressed.size());
  if (!decompress(CompressionCodec::kSnappy, {input.as(), input.size()}, {output.as(), size})) return std::nullopt;
  return std::string(output.as(), size);
}

/// Words of a vocabulary, some repeated: from short copies through overlapping ones to long literals.
std::string compressibleText(std::mt19937_64& random, size_t size) {
  std::vector<std::string> words(1 + (random() % 300));
  const size_t longest = size_t{2} << (random() % 8);
  for (std::string& word : words) {
    word.resize(1 + (random() % longest));
    for (char& byte : word) byte = static_cast<char>(random());
  }
  std::string text;
  while (text.size() < size) {
    const std::string& word = words[random() % words.size()];
    for (size_t times = random() % 8 == 0 ? random() % 40 : 1; times > 0; --times) text += word;
  }
  return text.substr(0, size);
}

TEST(Snappy, ExpandsWhatTheLibraryCompressed) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 300; ++round) {
    const std::string text = compressibleText(random, random() % (size_t{1} << (round % 19)));
    std::string compressed;
    snappy::Compress(text.data(), text.size(), &compressed);
    ASSERT_TRUE(expand(compressed, text.size()) == text) << round;
    ASSERT_FALSE(expand(compressed, text.size() + 1));
  }
}

TEST(Snappy, JudgesCorruptInputAsTheLibraryDoes) {
  std::mt19937_64 random(2);
  for (int round = 0; round < 4000; ++round) {
    const std::string text = compressibleText(random, 1 + (random() % 3000));
    std::string compressed;
    snappy::Compress(text.data(), text.size(), &compressed);
    compressed[random() % compressed.size()] = static_cast<char>(round % 3 == 0 ? 0 : random());
    if (round % 10 == 0) compressed.resize(random() % compressed.size());

    size_t size = 0;
    std::string expected;
    const bool valid = snappy::GetUncompressedLength(compressed.data(), compressed.size(), &size) &&
                       size == text.size() && snappy::Uncompress(compressed.data(), compressed.size(), &expected);
    ASSERT_TRUE(expand(compressed, text.size()) == (valid ? std::optional(expected) : std::nullopt)) << round;
  }
}

TEST(Snappy, ReadsCopiesWithFourByteOffsets) {
  // Compressors do not write them, but the format has them.
  std::string compressed(
      "\xcb\x01\x08"
      "abc");
  for (int i = 0; i < 50; ++i) compressed.append("\x0f\x03\0\0\0", 5);
  std::string expected;
  while (expected.size() < 203) expected += static_cast<char>('a' + (expected.size() % 3));
  EXPECT_EQ(expand(compressed, 203), expected);
}

}  // namespace
}  // namespace kaon
