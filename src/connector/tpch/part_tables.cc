// Parts, and what each of their suppliers offers.

#include "connector/tpch/tables.h"
#include "connector/tpch/vocabulary.h"
#include "data/block_builder.h"

namespace kaon::tpch {
namespace {

constexpr Stream kManufacturerStream{1};
constexpr int64_t kManufacturerCount = 5;
constexpr int64_t kBrandsPerManufacturer = 5;

/// The first five colours of a shuffle. The stream has room for shuffling them all.
BlockPtr partNames(const Rows& rows) {
  constexpr uint32_t kColorCount = 92;
  static const Choices kColors = Choices::of({vocabulary::kColors});
  BlockBuilder builder(varcharType());
  std::string name;
  rows.forEach({.seed = 709314158, .drawsPerRow = kColorCount}, [&](size_t /*index*/, Random random) {
    std::array<uint8_t, kColorCount> deck{};
    std::ranges::iota(deck, uint8_t{0});
    name.clear();
    for (int64_t place = 0; place < 5; ++place) {
      std::swap(deck[place], deck[random.between(place, kColorCount - 1)]);
      if (place > 0) name += ' ';
      name += kColors[deck[place]];
    }
    builder.appendString(name);
  });
  return builder.build();
}

Choices brandNames() {
  std::vector<std::string> names;
  for (int64_t i = 0; i < kManufacturerCount * kBrandsPerManufacturer; ++i) {
    names.push_back(fmt::format("Brand#{}{}", 1 + (i / kBrandsPerManufacturer), 1 + (i % kBrandsPerManufacturer)));
  }
  return Choices(names);
}

Numbers brands(const Rows& rows) {
  const Numbers manufacturers = rows.draw(kManufacturerStream, 0, kManufacturerCount - 1);
  Numbers indices = rows.draw({46831694}, 0, kBrandsPerManufacturer - 1);
  for (size_t i = 0; i < indices.size(); ++i) indices[i] += manufacturers[i] * kBrandsPerManufacturer;
  return indices;
}

Numbers prices(const Rows& rows) {
  Numbers values = rows.ordinals();
  for (int64_t& value : values) value = retailPrice(value);
  return values;
}

Numbers suppliers(const Rows& rows) {
  Numbers keys = rows.ordinals();
  for (size_t i = 0; i < keys.size(); ++i) keys[i] = supplierOfPart(keys[i], rows.list[i].line, rows.scale.suppliers());
  return keys;
}

Column partKeyColumn(Scale scale) {
  return numberColumn("partkey", bigintType(), {1, scale.parts()}, [](const Rows& rows) { return rows.ordinals(); });
}

}  // namespace

int64_t supplierOfPart(int64_t part, int64_t choice, int64_t suppliers) {
  const int64_t stride = (suppliers / kSuppliersPerPart) + ((part - 1) / suppliers);
  return 1 + ((part + (choice * stride)) % suppliers);
}

Extent retailPrices(Scale scale) {
  const int64_t parts = scale.parts();
  const int64_t high = 90'000 + std::min<int64_t>(parts / 10, 20'000) + (100 * std::min<int64_t>(parts, 999));
  return {.low = 90'000, .high = high, .distinct = std::min({parts, 1000 + (parts / 10), high - 90'000})};
}

Table partTable(Scale scale) {
  using namespace vocabulary;
  static const Choices kManufacturers =
      Choices::of({"Manufacturer#1,Manufacturer#2,Manufacturer#3,Manufacturer#4,Manufacturer#5"});
  static const Choices kBrands = brandNames();
  static const Choices kTypes = Choices::of({kTypeGrades, kTypeFinishes, kTypeMetals});
  static const Choices kContainers = Choices::of({kContainerSizes, kContainerKinds});
  return {.prefix = "p_",
          .entities = scale.parts(),
          .columns = {
              partKeyColumn(scale),
              textColumn("name", 55, 33, partNames),
              choiceColumn("mfgr", 25, kManufacturers, kManufacturerStream),
              choiceColumn("brand", 10, kBrands, brands),
              choiceColumn("type", 25, kTypes, Stream{1841581359}),
              uniformColumn("size", integerType(), {1193163244}, 1, 50),
              choiceColumn("container", 10, kContainers, Stream{727633698}),
              numberColumn("retailprice", moneyType(), retailPrices(scale), prices),
              commentColumn(23, 804159733, 14),
          }};
}

Table partSupplierTable(Scale scale) {
  return {.prefix = "ps_",
          .entities = scale.parts(),
          .rowCounts = [](const Rows& parts) { return Numbers(parts.size(), kSuppliersPerPart); },
          .averageRowCount = kSuppliersPerPart,
          .columns = {
              partKeyColumn(scale),
              numberColumn("suppkey", bigintType(), {1, scale.suppliers()}, suppliers),
              uniformColumn("availqty", integerType(), {1671059989, 1, kSuppliersPerPart}, 1, 9999),
              uniformColumn("supplycost", moneyType(), {1051288424, 1, kSuppliersPerPart}, 100, 100'000),
              commentColumn(199, 1961692154, 124, kSuppliersPerPart),
          }};
}

}  // namespace kaon::tpch
