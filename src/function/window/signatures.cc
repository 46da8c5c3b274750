#include "function/registry.h"

namespace kaon {

void registerWindowFunctions(FunctionRegistry& registry) {
  registry.window("row_number() -> bigint", "The row's place in its partition, from 1");
  registry.window("rank() -> bigint", "One more than the number of rows that sort before the row");
  registry.window("dense_rank() -> bigint", "The rank without gaps after ties");
  registry.window("percent_rank() -> double", "The rank, scaled to run from 0 to 1");
  registry.window("cume_dist() -> double", "The share of the partition that sorts before the row or ties with it");
  registry.window("ntile(bigint) -> bigint", "Which of n nearly equal parts of the partition holds the row");

  registry.window("first_value(T) -> T", "The value in the frame's first row");
  registry.window("last_value(T) -> T", "The value in the frame's last row");
  registry.window("nth_value(T, bigint) -> T", "The value in the frame's nth row, from 1");
  for (const std::string_view arguments : {"T", "T, bigint", "T, bigint, T"}) {
    registry.window(fmt::format("lag({}) -> T", arguments), "The value some rows earlier, or else a default");
    registry.window(fmt::format("lead({}) -> T", arguments), "The value some rows later, or else a default");
  }
}

}  // namespace kaon
