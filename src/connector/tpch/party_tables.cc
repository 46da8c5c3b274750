// Regions, nations, suppliers and customers.

#include "connector/tpch/tables.h"
#include "connector/tpch/vocabulary.h"
#include "data/block_builder.h"

namespace kaon::tpch {
namespace {

constexpr int64_t kNationCount = vocabulary::kRegionOfNation.size();

Numbers fromZero(const Rows& rows) { return rows.ordinals(0); }
Numbers fromOne(const Rows& rows) { return rows.ordinals(); }

Table fixedTable(std::string_view prefix, std::string_view key, const Choices& names) {
  return {.prefix = prefix,
          .entities = names.size(),
          .keyOf = [](int64_t entity) { return entity; },
          .isFixed = true,
          .columns = {numberColumn(key, bigintType(), {0, names.size() - 1}, fromZero),
                      choiceColumn("name", 25, names, fromZero)}};
}

Column addressColumn(uint32_t seed) {
  return textColumn("address", 40, 25, [seed](const Rows& rows) {
    BlockBuilder builder(varcharType());
    rows.forEach({.seed = seed, .drawsPerRow = 9}, [&](size_t /*index*/, Random random) {
      std::array<char, 40> text{};
      const auto size = static_cast<size_t>(random.between(10, text.size()));
      // A draw gives five characters of six bits. Its range overflows in the standard generator, making it negative.
      for (size_t start = 0; start < size; start += 5) {
        const int64_t bits = random.scaled(INT32_MIN);
        for (size_t i = 0; i < 5; ++i) text[start + i] = vocabulary::kAddressCharacters[(bits >> (6 * i)) & 63];
      }
      builder.appendString({text.data(), size});
    });
    return builder.build();
  });
}

Column phoneColumn(uint32_t seed, Stream nationStream) {
  return textColumn("phone", 15, 15, [=](const Rows& rows) {
    const Numbers nations = rows.draw(nationStream, 0, kNationCount - 1);
    BlockBuilder builder(varcharType());
    rows.forEach({.seed = seed, .drawsPerRow = 3}, [&](size_t i, Random random) {
      const std::array groups = {10 + nations[i], random.between(100, 999), random.between(100, 999),
                                 random.between(1000, 9999)};
      std::array<char, 16> text{};
      char* out = text.data();
      for (const int64_t group : groups) {
        out = std::to_chars(out, &text.back(), group).ptr;
        *out++ = '-';
      }
      builder.appendString({text.data(), 15});
    });
    return builder.build();
  });
}

struct PartySeeds {
  uint32_t address;
  uint32_t nation;
  uint32_t phone;
  uint32_t balance;
};

/// The columns that suppliers and customers share.
std::vector<Column> partyColumns(std::string_view key, std::string_view label, int64_t count, PartySeeds seeds) {
  return {numberColumn(key, bigintType(), {1, count}, fromOne),
          labelColumn("name", 25, label, count, fromOne),
          addressColumn(seeds.address),
          uniformColumn("nationkey", bigintType(), {seeds.nation}, 0, kNationCount - 1),
          phoneColumn(seeds.phone, {seeds.nation}),
          uniformColumn("acctbal", moneyType(), {seeds.balance}, -99'999, 999'999)};
}

/// One comment in a thousand has "Customer" and, later, "Complaints" or "Recommends" written over it.
BlockPtr withReviews(const Rows& rows, const Block& comments) {
  constexpr std::string_view kSubject = "Customer ";
  const Numbers lots = rows.draw({202794285}, 1, 10'000);
  const Numbers entities = rows.ordinals(0);
  BlockBuilder builder(varcharType());
  std::string text;
  for (uint32_t i = 0; i < rows.size(); ++i) {
    text = comments.values<StringView>()[i].view();
    if (lots[i] <= 10) {
      const auto upTo = [&](uint32_t seed, size_t high) {
        return static_cast<size_t>(Random(seed).after(entities[i]).between(0, static_cast<int64_t>(high)));
      };
      const std::string_view verdict = upTo(753643799, 100) < 50 ? "Complaints" : "Recommends";
      const size_t spare = text.size() - kSubject.size() - verdict.size();
      const size_t gap = upTo(263032577, spare);
      const size_t start = upTo(715851524, spare - gap);
      text.replace(start, kSubject.size(), kSubject);
      text.replace(start + kSubject.size() + gap, verdict.size(), verdict);
    }
    builder.appendString(text);
  }
  return builder.build();
}

}  // namespace

Table regionTable(Scale /*scale*/) {
  static const Choices kNames = Choices::of({vocabulary::kRegions});
  Table table = fixedTable("r_", "regionkey", kNames);
  table.columns.push_back(commentColumn(152, 1500869201, 72));
  return table;
}

Table nationTable(Scale /*scale*/) {
  static const Choices kNames = Choices::of({vocabulary::kNations});
  Table table = fixedTable("n_", "nationkey", kNames);
  table.columns.push_back(numberColumn("regionkey", bigintType(), {0, 4}, [](const Rows& rows) {
    Numbers keys = fromZero(rows);
    for (int64_t& key : keys) key = vocabulary::kRegionOfNation[key];
    return keys;
  }));
  table.columns.push_back(commentColumn(152, 606179079, 72));
  return table;
}

Table supplierTable(Scale scale) {
  constexpr PartySeeds kSeeds{.address = 706178559, .nation = 110356601, .phone = 884434366, .balance = 962338209};
  Table table{.prefix = "s_",
              .entities = scale.suppliers(),
              .columns = partyColumns("suppkey", "Supplier#", scale.suppliers(), kSeeds)};
  Column& comment = table.columns.emplace_back(commentColumn(101, 1341315363, 63));
  comment.generate = [plain = comment.generate](const Rows& rows) { return withReviews(rows, *plain(rows)); };
  return table;
}

Table customerTable(Scale scale) {
  constexpr PartySeeds kSeeds{.address = 881155353, .nation = 1489529863, .phone = 1521138112, .balance = 298370230};
  static const Choices kSegments = Choices::of({vocabulary::kMarketSegments});
  Table table{.prefix = "c_",
              .entities = scale.customers(),
              .columns = partyColumns("custkey", "Customer#", scale.customers(), kSeeds)};
  table.columns.push_back(choiceColumn("mktsegment", 10, kSegments, Stream{1140279430}));
  table.columns.push_back(commentColumn(117, 1335826707, 73));
  return table;
}

}  // namespace kaon::tpch
