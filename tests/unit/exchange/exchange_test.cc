#include <gtest/gtest.h>

#include "data/block_ops.h"
#include "data/compare.h"
#include "exchange/output_buffer.h"
#include "exchange/page_format.h"

namespace kaon {
namespace {

Value randomValue(TypeRef type, std::mt19937_64& random) {
  if (random() % 5 == 0) return Value::null();
  if (type->isNested()) {
    Value::List parts;
    const size_t count = type->children.size() * (type->is(TypeKind::kRow) ? 1 : random() % 4);
    for (size_t i = 0; i < count; ++i) parts.push_back(randomValue(type->children[i % type->children.size()], random));
    return Value::list(parts);
  }
  if (type->physical == Physical::kString)
    return Value::string(std::string(random() % 30, static_cast<char>('a' + (random() % 3))));
  if (type->physical == Physical::kDouble) return Value::floating(static_cast<double>(random() % 100) / 7);
  return Value::integer(type->precision == 9 ? static_cast<int64_t>(random() % 1000) - 500
                                             : static_cast<int64_t>(random()));
}

BlockPtr randomBlock(TypeRef type, uint32_t rows, std::mt19937_64& random) {
  const auto encoding = static_cast<Encoding>(random() % 3);
  Value::List values(encoding == Encoding::kFlat ? rows : 1 + (random() % (2 * rows)));
  for (Value& value : values) value = randomValue(type, random);
  const BlockPtr flat = blockOf(type, values);
  if (encoding != Encoding::kDictionary) return encoding == Encoding::kFlat ? flat : Block::constant(flat, rows);
  const BufferPtr indices = allocate<uint32_t>(rows);
  std::generate_n(indices->as<uint32_t>(), rows, [&] { return random() % values.size(); });
  return Block::dictionary(flat, indices, rows);
}

TEST(PageFormat, EveryEncodingAndCodecComesBackAndDamageIsSeen) {
  const std::vector types{bigintType(),
                          decimalType(9, 2),
                          decimalType(38, 0),
                          doubleType(),
                          varcharType(),
                          arrayType(varcharType()),
                          rowType({bigintType(), arrayType(doubleType())})};
  std::mt19937_64 random(1);
  for (int round = 0; round < 60; ++round) {
    Page page{.rows = static_cast<uint32_t>(1 + (random() % 150))};
    for (const TypeRef type : types) page.columns.push_back(randomBlock(type, page.rows, random));
    const BufferPtr bytes = encodePage(page, types, static_cast<PageCodec>(round % 3));
    const Page decoded = decodePage(bytes, types);
    ASSERT_EQ(decoded.rows, page.rows);
    for (size_t i = 0; i < types.size(); ++i) {
      for (uint32_t row = 0; row < page.rows; ++row) {
        ASSERT_EQ(valueAt(types[i], *decoded.columns[i], row), valueAt(types[i], *page.columns[i], row));
        ASSERT_EQ(hashRow(types[i], *decoded.columns[i], row), hashRow(types[i], *page.columns[i], row));
      }
    }
    bytes->as<char>()[random() % bytes->size()] ^= 4;
    EXPECT_THROW(decodePage(bytes, types), Error);
  }
}

TEST(PageFormat, KeepsDictionaries) {
  const std::vector types{varcharType()};
  const BlockPtr base = blockOf(types[0], std::vector{Value::string(std::string(500, 'x'))});
  ChargedVector<uint32_t> indices(1000, 0);
  const BufferPtr bytes =
      encodePage({1000, {Block::dictionary(base, indices.buffer(), 1000)}}, types, PageCodec::kNone);
  EXPECT_LT(bytes->size(), 5000U);
  EXPECT_TRUE(decodePage(bytes, types).columns[0]->isDictionary());
}

std::vector<uint32_t> sizesOf(const std::expected<PageBatch, SignalPtr>& batch) {
  std::vector<uint32_t> sizes;
  for (const TransitPage& page : batch.value().pages) sizes.push_back(page.page.rows);
  return sizes;
}

TEST(OutputBuffer, RepeatsUntilAcknowledgedAndThenMakesRoom) {
  OutputBuffer buffer(1, 1);
  const SignalPtr hasPage = buffer.read(0, 0, 1).error();
  buffer.add(0, {{.rows = 1}});
  buffer.add(0, {{.rows = 2}});
  EXPECT_TRUE(hasPage->hasFired());
  const SignalPtr hasRoom = buffer.whenFull();
  EXPECT_EQ(sizesOf(buffer.read(0, 0, 1)), std::vector{1U});
  EXPECT_EQ(sizesOf(buffer.read(0, 0, SIZE_MAX)), (std::vector{1U, 2U}));
  EXPECT_EQ(sizesOf(buffer.read(0, 1, SIZE_MAX)), std::vector{2U});
  EXPECT_TRUE(sizesOf(buffer.read(0, 0, SIZE_MAX)).empty());
  EXPECT_FALSE(hasRoom->hasFired());
  buffer.producerFinished();
  EXPECT_TRUE(buffer.read(0, 2, SIZE_MAX)->complete);
  EXPECT_TRUE(hasRoom->hasFired());
}

}  // namespace
}  // namespace kaon
