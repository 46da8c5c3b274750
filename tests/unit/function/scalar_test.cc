#include "data/scalar/decimal.h"
#include "function/calls.h"

namespace kaon::calls {
namespace {

TEST(Casts, RoundAndFailAsTrinoDoes) {
  EXPECT_EQ(cast(literal("double", "1.005"), "decimal(4,2)").text(), "1.01");
  EXPECT_EQ(cast(literal("double", "-2.5"), "integer").text(), "-3");
  EXPECT_EQ(cast(literal("double", "NaN"), "integer").text(), "INVALID_CAST_ARGUMENT");
  EXPECT_EQ(cast(literal("double", "0.1"), "varchar").text(), "1.0E-1");
  EXPECT_EQ(cast(literal("boolean", "true"), "decimal(1,1)").text(), "INVALID_CAST_ARGUMENT");
  EXPECT_EQ(cast(literal("real", "1.2345678"), "varchar").text(), "1.234568E0");
  EXPECT_EQ(cast(integer(200), "tinyint").text(), "NUMERIC_VALUE_OUT_OF_RANGE");
  EXPECT_EQ(cast(integer(12345), "varchar(3)").text(), "INVALID_CAST_ARGUMENT");
  EXPECT_EQ(cast(literal("char(3)", "a"), "varchar(2)").text(), "a ");
  EXPECT_EQ(literal("decimal(5,2)", "999.995").text(), "INVALID_CAST_ARGUMENT");
  EXPECT_EQ(literal("decimal(38,38)", "-5e-39").text(), "-0.00000000000000000000000000000000000001");
  EXPECT_EQ(literal("timestamp(0)", "1969-12-31 23:59:59.5 Europe/Paris").text(), "1970-01-01 00:00:00");
  EXPECT_EQ(literal("timestamp(0)", "2020-01-01 00:00 Mars/Olympus").text(), "INVALID_CAST_ARGUMENT");
  EXPECT_EQ(literal("timestamp(12)", "-0001-1-2 3:4:5.000000000001").text(), "-0001-01-02 03:04:05.000000000001");
  EXPECT_EQ(literal("date", "2023-02-29").text(), "INVALID_CAST_ARGUMENT");
}

TEST(Casts, FailOnlyTheArrayThatHoldsTheBadElement) {
  const TypeRef from = type("array(varchar)");
  const std::vector<Value> arrays{Value::list({Value::string("1"), Value::null()}), Value::list({}), Value::null(),
                                  Value::list({Value::string("x")}), Value::list({Value::string("3")})};
  const Typed result = cast({from, blockOf(from, arrays)}, "array(decimal(30,1))");
  const std::vector<std::string> expected{"[1.0, NULL]", "[]", "NULL", "INVALID_CAST_ARGUMENT", "[3.0]"};
  for (uint32_t row = 0; row < expected.size(); ++row) EXPECT_EQ(result.text(row), expected[row]);
}

TEST(Scalars, ComputeEdgeCases) {
  const Typed noDays = call("$subtract", {literal("date", "2020-1-1"), literal("date", "2020-1-1")});
  EXPECT_EQ(call("$divide", {noDays, integer(0)}).text(), "INVALID_FUNCTION_ARGUMENT");
  EXPECT_EQ(call("$divide", {integer(INT32_MIN), integer(-1)}).text(), "NUMERIC_VALUE_OUT_OF_RANGE");
  EXPECT_EQ(call("$subscript", {call("$array", {text("a"), text("longer than twelve")}), integer(2)}).text(),
            "longer than twelve");
  EXPECT_EQ(call("$like", {literal("char(2)", "a"), text("a_")}).text(), "true");
  EXPECT_EQ(call("$like", {text("ab"), text("a!b"), text("!")}).text(), "INVALID_FUNCTION_ARGUMENT");
  EXPECT_EQ(call("substr", {text("añbñc"), integer(-4), integer(3)}).text(), "ñbñ");
  EXPECT_EQ(call("replace", {text("añ"), text(""), text("-")}).text(), "-a-ñ-");
  EXPECT_EQ(call("lpad", {text("x"), integer(4), text("añ")}).text(), "añax");
  EXPECT_EQ(call("upper", {text("ßǆa")}).text(), "ßǄA");
  EXPECT_EQ(
      call("concat_ws", {text(","), text("a"), {unknownType(), constantBlock(unknownType(), {}, 1)}, text("")}).text(),
      "a,");
  EXPECT_EQ(call("from_utf8", {call("from_hex", {text("eda080c08061")}), text("?")}).text(), "??a");
  EXPECT_EQ(call("crc32", {call("to_utf8", {text("123456789")})}).text(), "3421780262");
  EXPECT_EQ(call("round", {literal("decimal(6,4)", "-12.3450"), integer(2)}).text(), "-12.3500");
  EXPECT_EQ(call("greatest", {literal("double", "NaN"), integer(1)}).text(), "1.0");
  EXPECT_EQ(call("week", {literal("date", "2021-01-03")}).text(), "53");
  EXPECT_EQ(call("date_diff", {text("month"), literal("date", "2020-03-31"), literal("date", "2020-02-29")}).text(),
            "-1");
  EXPECT_EQ(call("date_trunc", {text("hour"), literal("date", "2020-03-31")}).text(), "INVALID_FUNCTION_ARGUMENT");
  EXPECT_EQ(call("current_date", {}, {.timeZone = "America/Chicago"}).text(), "1969-12-31");
  EXPECT_EQ(cast(call("now", {}, {.timeZone = "-03:30"}), "timestamp(0)").text(), "1969-12-31 20:30:00");
  EXPECT_EQ(call("fail", {integer(8), text("x")}).text(), "DIVISION_BY_ZERO");
}

/// Values of at most `bits` bits that fit the type, in a narrow block if they allow it.
Typed randomNumbers(std::mt19937_64& random, TypeRef type, int bits, std::vector<Int256>& numbers) {
  std::vector<Value> values;
  for (int i = 0; i < 9; ++i) {
    Int128 value = static_cast<Int128>((UInt128{random()} << 64) | random()) >> (128 - bits);
    if (type->is(TypeKind::kDecimal)) value %= kPowersOfTen[type->precision];
    numbers.push_back(value);
    values.push_back(Value::wide(value));
  }
  return {type, blockOf(type->is(TypeKind::kDecimal) && bits <= 64 ? bigintType() : type, values)};
}

TEST(Arithmetic, IntegersAgreeWithWideArithmetic) {
  std::mt19937_64 random(1);
  for (const auto& [name, width] : {std::pair{"tinyint", 8}, {"smallint", 16}, {"integer", 32}, {"bigint", 64}}) {
    for (int round = 0; round < 100; ++round) {
      std::vector<Int256> a;
      std::vector<Int256> b;
      const std::vector operands{
          randomNumbers(random, type(name), 1 + static_cast<int>(random() % width), a),
          randomNumbers(random, type(name), width - static_cast<int>(random() % (1 + round % width)), b)};
      const std::array results{call("$add", operands), call("$subtract", operands), call("$multiply", operands)};
      for (uint32_t row = 0; row < a.size(); ++row) {
        const std::array<Int256, 3> exact{a[row] + b[row], a[row] - b[row], a[row] * b[row]};
        for (size_t i = 0; i < exact.size(); ++i) {
          const bool fits = (exact[i] >> (width - 1)) == 0 || (exact[i] >> (width - 1)) == -1;
          ASSERT_EQ(results[i].text(row),
                    fits ? std::to_string(static_cast<int64_t>(exact[i])) : "NUMERIC_VALUE_OUT_OF_RANGE");
        }
      }
    }
  }
}

TEST(Arithmetic, DecimalsAgreeWithWideArithmetic) {
  using Huge = _BitInt(512);
  const auto ten = [](int exponent) { return Huge{widePowerOfTen(exponent)}; };
  std::mt19937_64 random(2);
  const auto randomType = [&] {
    const auto precision = static_cast<int64_t>(1 + (random() % 38));
    return decimalType(precision, static_cast<int64_t>(random() % (precision + 1) / (1 + (random() % 4))));
  };
  for (int round = 0; round < 400; ++round) {
    std::vector<Int256> a;
    std::vector<Int256> b;
    const int maxBits = round % 2 == 0 ? 64 : 127;
    const std::vector operands{randomNumbers(random, randomType(), 1 + static_cast<int>(random() % maxBits), a),
                               randomNumbers(random, randomType(), 1 + static_cast<int>(random() % maxBits), b)};
    const Huge left = ten(operands[0].type->scale);
    const Huge right = ten(operands[1].type->scale);
    const std::array results{call("$add", operands), call("$subtract", operands), call("$multiply", operands),
                             call("$divide", operands), cast(operands[0], operands[1].type)};
    for (uint32_t row = 0; row < a.size(); ++row) {
      const Huge x = a[row];
      const Huge y = b[row];
      const std::array<Huge, 5> numerators{x * right + y * left, x * right - y * left, x * y, x * right, x};
      const std::array<Huge, 5> denominators{left * right, left * right, left * right, y * left, left};
      for (size_t i = 0; i < results.size(); ++i) {
        const TypeRef result = results[i].type;
        std::string expected = "DIVISION_BY_ZERO";
        if (denominators[i] != 0) {
          const Huge exact = divideRounded(numerators[i] * ten(result->scale), denominators[i]);
          expected = i == 4 ? "INVALID_CAST_ARGUMENT" : "NUMERIC_VALUE_OUT_OF_RANGE";
          if (fitsPrecision(exact, result->precision))
            expected = valueText(result, Value::wide(static_cast<Int128>(exact)));
        }
        ASSERT_EQ(results[i].text(row), expected)
            << i << " " << operands[0].type->name << " " << operands[1].type->name;
      }
    }
  }
}

using Characters = std::span<const std::string_view>;

bool matchesByBacktracking(Characters text, Characters pattern) {
  if (pattern.empty()) return text.empty();
  if (pattern[0] == "%") {
    return matchesByBacktracking(text, pattern.subspan(1)) ||
           (!text.empty() && matchesByBacktracking(text.subspan(1), pattern));
  }
  return !text.empty() && (pattern[0] == "_" || pattern[0] == text[0]) &&
         matchesByBacktracking(text.subspan(1), pattern.subspan(1));
}

TEST(Like, AgreesWithBacktracking) {
  std::mt19937_64 random(3);
  const auto draw = [&](size_t size, size_t kinds) {
    constexpr std::array<std::string_view, 6> kAlphabet{"a", "b", "é", "%", "%", "_"};
    std::vector<std::string_view> characters(size);
    for (std::string_view& character : characters) character = kAlphabet[random() % kinds];
    return characters;
  };
  for (int round = 0; round < 1500; ++round) {
    const auto pattern = draw(random() % 7, 6);
    const Value patternText = Value::string(fmt::format("{}", fmt::join(pattern, "")));
    std::vector<std::vector<std::string_view>> texts;
    std::vector<Value> values;
    for (const size_t limit : {3, 6, 6, 45}) {
      texts.push_back(draw(random() % limit, 3));
      values.push_back(Value::string(fmt::format("{}", fmt::join(texts.back(), ""))));
    }
    const Session session;
    const FunctionRef like = resolveFunction("$like", std::vector{varcharType(), varcharType()}, session);
    const std::array<const Value*, 2> constants{nullptr, &patternText};
    const auto kernel = makeScalarKernel({like, constants, session});
    const std::array blocks{blockOf(varcharType(), values), flatten(constantBlock(varcharType(), patternText, 4))};
    // The second batch takes the loop of the pattern's form.
    for (int batch = 0; batch < 2; ++batch) {
      RowErrors errors;
      ScalarCall rows{.rows = 4, .arguments = blocks, .errors = errors};
      const BlockPtr result = kernel->apply(rows);
      for (uint32_t row = 0; row < 4; ++row) {
        ASSERT_EQ(result->at<uint8_t>(row) != 0, matchesByBacktracking(texts[row], pattern))
            << values[row].asString() << " LIKE " << patternText.asString();
      }
    }
  }
}

}  // namespace
}  // namespace kaon::calls
