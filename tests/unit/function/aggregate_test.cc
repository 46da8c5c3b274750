#include "data/scalar/decimal.h"
#include "function/accumulator.h"
#include "function/calls.h"

namespace kaon::calls {
namespace {

/// Each batch is aggregated apart and merged, and also added to one accumulator: both must give the same.
std::vector<std::string> aggregate(std::string_view name, const std::vector<Typed>& arguments,
                                   const std::vector<uint32_t>& ids, uint32_t groups, uint32_t batchRows = 300) {
  const Session session;
  std::vector<TypeRef> given;
  for (const Typed& argument : arguments) given.push_back(argument.type);
  const FunctionRef function = resolveFunction(name, given, session);
  const auto make = [&] {
    auto accumulator = makeAccumulator(function, session);
    accumulator->resize(groups);
    return accumulator;
  };
  std::vector<uint32_t> everyGroup(groups);
  std::iota(everyGroup.begin(), everyGroup.end(), 0);
  const auto direct = make();
  const auto merged = make();
  for (uint32_t begin = 0; begin < ids.size(); begin += batchRows) {
    const Selection rows = Selection::run(begin, std::min<uint32_t>(batchRows, ids.size() - begin));
    std::vector<BlockPtr> blocks;
    for (const Typed& argument : arguments) blocks.push_back(flatten(gather(argument.block, rows)));
    const GroupIds batch{rows.size(), groups == 1 ? nullptr : ids.data() + begin};
    direct->add(blocks, batch);
    const auto partial = make();
    partial->add(blocks, batch);
    const BlockPtr states = partial->states(Selection::all(groups));
    EXPECT_EQ(states->physical(), stateType(function)->physical);
    merged->merge(*states, {groups, everyGroup.data()});
  }
  const Typed first{function.resultType, direct->results(Selection::all(groups))};
  const Typed second{function.resultType, merged->results(Selection::all(groups))};
  std::vector<std::string> texts;
  for (uint32_t group = 0; group < groups; ++group) {
    texts.push_back(first.text(group));
    EXPECT_EQ(second.text(group), texts.back()) << name;
  }
  return texts;
}

Typed column(std::string_view name, std::initializer_list<const char*> texts) {
  std::vector<Value> values;
  for (const char* value : texts) values.push_back(value == nullptr ? Value::null() : Value::string(value));
  const Typed result = cast({varcharType(), blockOf(varcharType(), values)}, name);
  return {result.type, canonical(result.block, result.type)};
}

std::string ofAll(std::string_view name, const std::vector<Typed>& arguments) {
  return aggregate(name, arguments, std::vector<uint32_t>(arguments[0].block->size()), 1, 2)[0];
}

TEST(Aggregates, ComputeEdgeCases) {
  constexpr const char* kNines = "99999999999999999999999999999999999999";
  EXPECT_EQ(ofAll("avg", {column("decimal(38,0)", {kNines, kNines, kNines})}), kNines);
  EXPECT_THROW(ofAll("sum", {column("decimal(38,0)", {kNines, "1"})}), Error);
  const TypeRef months = typeOf(TypeKind::kIntervalYearToMonth);
  EXPECT_EQ(ofAll("avg", {{months, blockOf(months, std::array{Value::integer(-1), Value::integer(-2)})}}), "-0-1");
  EXPECT_THROW(ofAll("sum", {column("bigint", {"9223372036854775807", "1"})}), Error);
  EXPECT_EQ(ofAll("sum", {column("real", {"1.5", nullptr, "2"})}), "3.5");
  EXPECT_EQ(ofAll("sum", {column("double", {nullptr})}), "NULL");
  EXPECT_EQ(ofAll("max", {column("double", {"NaN", "1", "NaN"})}), "1.0");
  EXPECT_EQ(ofAll("min", {column("double", {"NaN"})}), "NaN");
  EXPECT_EQ(
      ofAll("max_by", {column("varchar", {"a", nullptr, "c"}), column("date", {"2020-1-1", "2021-1-1", nullptr})}),
      "NULL");
  EXPECT_EQ(ofAll("arbitrary", {column("varchar", {nullptr, nullptr, "c"})}), "c");
  EXPECT_EQ(ofAll("array_agg", {column("integer", {"1", nullptr, "3"})}), "[1, NULL, 3]");
  EXPECT_EQ(ofAll("var_pop", {column("bigint", {"1", "3", "5", "7"})}), "5.0");
  EXPECT_EQ(ofAll("stddev", {column("double", {"1"})}), "NULL");
  EXPECT_EQ(ofAll("every", {column("boolean", {"true", nullptr, "false"})}), "false");
  EXPECT_EQ(ofAll("count_if", {column("boolean", {"true", nullptr, "false"})}), "1");
}

TEST(Aggregates, AgreeWithPlainLoops) {
  std::mt19937_64 random(4);
  const TypeRef decimal = decimalType(30, 2);
  for (const uint32_t groups : {1, 4, 100}) {
    for (const int bits : {20, 64}) {
      for (const bool nulls : {false, true}) {
        std::vector<uint32_t> ids;
        std::vector<Value> values;
        std::vector<std::vector<int64_t>> members(groups);
        for (int row = 0; row < 2001; ++row) {
          ids.push_back(random() % groups);
          const int64_t value = static_cast<int64_t>(random()) >> (64 - bits);
          values.push_back(nulls && random() % 4 == 0 ? Value::null() : Value::integer(value));
          if (!values.back().isNull()) members[ids.back()].push_back(value);
        }
        const Typed narrow{decimal, blockOf(bigintType(), values)};
        const Typed numbers{bigintType(), narrow.block};
        const auto of = [&](std::string_view name, const std::vector<Typed>& arguments) {
          return aggregate(name, arguments, ids, groups);
        };
        const auto sums = of("sum", {narrow});
        const auto averages = of("avg", {narrow});
        const auto counts = of("count", {narrow});
        const auto minima = of("min", {numbers});
        const auto maxima = of("max_by", {cast(numbers, varcharType()), numbers});
        EXPECT_EQ(of("sum", {{decimal, widen(narrow.block, decimal)}}), sums);
        for (uint32_t group = 0; group < groups; ++group) {
          const std::vector<int64_t>& own = members[group];
          const Int128 sum = std::accumulate(own.begin(), own.end(), Int128{0});
          ASSERT_EQ(sums[group], valueText(decimal, Value::wide(sum)));
          ASSERT_EQ(averages[group], valueText(decimal, Value::wide(divideRounded<Int128>(sum, own.size()))));
          ASSERT_EQ(counts[group], std::to_string(own.size()));
          ASSERT_EQ(minima[group], std::to_string(std::ranges::min(own)));
          ASSERT_EQ(maxima[group], std::to_string(std::ranges::max(own)));
        }
      }
    }
  }
}

TEST(Aggregates, KeepTheirChoiceAcrossCompactions) {
  std::vector<Value> values;
  for (int i = 100; i < 200; ++i) values.push_back(Value::string(fmt::format("a long enough string {}", i)));
  const std::vector<std::string> expected{"NULL", "a long enough string 199"};
  EXPECT_EQ(aggregate("max", {{varcharType(), blockOf(varcharType(), values)}}, std::vector<uint32_t>(100, 1), 2, 1),
            expected);
}

}  // namespace
}  // namespace kaon::calls
