#include "function/calls.h"

namespace kaon::calls {
namespace {

std::string resolved(std::string_view name, std::initializer_list<std::string_view> arguments,
                     const Session& session = {}) {
  try {
    return resolveFunction(name, types(arguments), session).resultType->name;
  } catch (const Error& error) {
    return std::string(errorName(error.code()));
  }
}

TEST(Resolution, PicksTheMostSpecificOverload) {
  EXPECT_EQ(resolved("$add", {"tinyint", "integer"}), "integer");
  EXPECT_EQ(resolved("$add", {"decimal(4,2)", "bigint"}), "decimal(22,2)");
  EXPECT_EQ(resolved("$add", {"decimal(4,2)", "real"}), "real");
  EXPECT_EQ(resolved("$add", {"timestamp(0)", "interval day to second"}), "timestamp(3)");
  EXPECT_EQ(resolved("$subtract", {"date", "timestamp(9)"}), "interval day to second");
  EXPECT_EQ(resolved("sum", {"tinyint"}), "bigint");
  EXPECT_EQ(resolved("avg", {"integer"}), "double");
  EXPECT_EQ(resolved("truncate", {"integer"}), "decimal(10,0)");
  EXPECT_EQ(resolved("substr", {"varchar(5)", "integer"}), "varchar(5)");
  EXPECT_EQ(resolved("concat", {"varchar(1)", "varchar(2)"}), "varchar");
  EXPECT_EQ(resolved("concat", {"char(2)", "varchar(1)"}), "char(3)");
  EXPECT_EQ(resolved("replace", {"varchar(3)", "varchar(1)", "varchar(2)"}), "varchar(11)");
  EXPECT_EQ(resolved("replace", {"varchar", "varchar", "varchar"}), "varchar");
  EXPECT_EQ(resolved("$array", {"integer", "unknown", "decimal(2,1)"}), "array(decimal(11,1))");
}

TEST(Resolution, TakesNulls) {
  EXPECT_EQ(resolved("$add", {"unknown", "decimal(2,1)"}), "decimal(3,1)");
  EXPECT_EQ(resolved("$add", {"date", "unknown"}), "date");
  EXPECT_EQ(resolved("year", {"unknown"}), "bigint");
  EXPECT_EQ(resolved("cardinality", {"unknown"}), "bigint");
  EXPECT_EQ(resolved("max", {"unknown"}), "unknown");
  EXPECT_EQ(resolved("sum", {"unknown"}), "AMBIGUOUS_FUNCTION_CALL");
}

TEST(Resolution, NamesTheFault) {
  EXPECT_EQ(resolved("$add", {"date", "integer"}), "TYPE_MISMATCH");
  EXPECT_EQ(resolved("max", {"map(bigint,bigint)"}), "FUNCTION_NOT_FOUND");
  EXPECT_EQ(resolved("concat", {"varchar"}), "INVALID_FUNCTION_ARGUMENT");
  try {
    resolveFunction("lenght", types({"varchar"}), {}, {1, 8});
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(), "line 1:8: Function 'lenght' not registered. Did you mean 'length'?");
  }
}

TEST(Resolution, TypesDecimalArithmeticByEitherRule) {
  const Session legacy{.properties = {{"legacy_arithmetic_decimal_operators", "true"}}};
  EXPECT_EQ(resolved("$divide", {"decimal(2,1)", "integer"}), "decimal(13,12)");
  EXPECT_EQ(resolved("$divide", {"decimal(2,1)", "integer"}, legacy), "decimal(2,1)");
  EXPECT_EQ(resolved("$multiply", {"decimal(38,9)", "decimal(38,9)"}), "decimal(38,6)");
  EXPECT_EQ(resolved("$multiply", {"decimal(38,9)", "decimal(38,9)"}, legacy), "decimal(38,18)");
  EXPECT_EQ(resolved("$add", {"decimal(38,2)", "decimal(10,5)"}), "decimal(38,2)");
  EXPECT_EQ(resolved("$add", {"decimal(38,2)", "decimal(10,5)"}, legacy), "decimal(38,5)");
}

TEST(Resolution, WidensALambdasParametersByItsResult) {
  const Signature signature = parseSignatures("reduce(array(T), S, function(S,T,S), function(S,R)) -> R").front();
  const std::vector<ArgumentType> arguments{
      {.type = type("array(bigint)")},
      {.type = integerType()},
      {.lambdaArity = 2,
       .typeLambdaBody = [](auto parameters) { return commonSupertype(parameters[0], parameters[1]); }},
      {.lambdaArity = 1, .typeLambdaBody = [](auto parameters) { return arrayType(parameters[0]); }}};
  Binding binding(signature);
  EXPECT_EQ(binding.bindArguments(arguments),
            types({"array(bigint)", "bigint", "function(bigint,bigint,bigint)", "function(bigint,array(bigint))"}));
  EXPECT_EQ(binding.resultType(), type("array(bigint)"));
}

TEST(Coercion, FindsCommonSupertypes) {
  const auto common = [](std::string_view left, std::string_view right) {
    EXPECT_EQ(commonSupertype(type(left), type(right)), commonSupertype(type(right), type(left)));
    return commonSupertype(type(left), type(right));
  };
  EXPECT_EQ(common("bigint", "decimal(1,1)"), type("decimal(20,1)"));
  EXPECT_EQ(common("bigint", "real"), type("real"));
  EXPECT_EQ(common("char(2)", "varchar"), type("char(65536)"));
  EXPECT_EQ(common("timestamp(9)", "timestamp(3) with time zone"), type("timestamp(9) with time zone"));
  EXPECT_EQ(common("row(a integer, b date)", "row(a double, c unknown)"), type("row(a double, date)"));
  EXPECT_EQ(common("varchar", "date"), nullptr);
  EXPECT_TRUE(isTypeOnlyCoercion(type("decimal(9,2)"), type("decimal(30,2)")));
  EXPECT_FALSE(isTypeOnlyCoercion(type("array(decimal(9,2))"), type("array(decimal(30,2))")));
  EXPECT_FALSE(isTypeOnlyCoercion(type("timestamp(6)"), type("timestamp(7)")));
}

TEST(Coercion, HasACastWhereverItIsAllowed) {
  const auto all =
      types({"unknown",        "boolean",        "tinyint",      "smallint",       "integer",      "bigint",
             "real",           "double",         "decimal(5,2)", "decimal(38,10)", "varchar(3)",   "varchar",
             "char(5)",        "date",           "time(0)",      "time(9)",        "timestamp(0)", "timestamp(12)",
             "array(unknown)", "array(integer)", "array(double)"});
  for (const TypeRef from : all) {
    for (const TypeRef to : all)
      EXPECT_TRUE(!canCoerce(from, to) || findCast(from, to)) << from->name << " " << to->name;
  }
}

}  // namespace
}  // namespace kaon::calls
