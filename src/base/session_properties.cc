#include "base/session.h"

namespace kaon {

std::span<const PropertyDefinition> sessionProperties() {
  using enum PropertyType;
  static constexpr auto kProperties = std::to_array<PropertyDefinition>({
      {.name = "enable_dynamic_filtering",
       .type = kBoolean,
       .defaultValue = "true",
       .help = "Filter scans with the keys found on the build side of joins",
       .configName = "enable-dynamic-filtering"},
      {.name = "join_reordering_strategy",
       .type = kChoice,
       .defaultValue = "AUTOMATIC",
       .help = "How the order of joins is chosen",
       .configName = "optimizer.join-reordering-strategy",
       .choices = "AUTOMATIC,ELIMINATE_CROSS_JOINS,NONE"},
      {.name = "legacy_arithmetic_decimal_operators",
       .type = kBoolean,
       .defaultValue = "false",
       .help = "Give decimal arithmetic the result types of Trino 476 and earlier",
       .configName = "deprecated.legacy-arithmetic-decimal-operators"},
      {.name = "max_recursion_depth",
       .type = kInteger,
       .defaultValue = "10",
       .help = "Most iterations of a recursive WITH query",
       .configName = "max-recursion-depth",
       .min = 1,
       .max = 1000},
      {.name = "optimizer_enabled",
       .type = kBoolean,
       .defaultValue = "true",
       .help = "Optimise plans. Without it only the rewrites that execution needs are made, to compare answers"},
      {.name = "page_rows",
       .type = kInteger,
       .defaultValue = "4096",
       .help = "Rows that operators aim to put into a page",
       .min = 1,
       .max = 65536},
      {.name = "task_concurrency",
       .type = kInteger,
       .defaultValue = "0",
       .help = "Drivers for each parallel pipeline of a task; 0 means one for each worker thread",
       .configName = "task.concurrency",
       .max = 1024},
  });
  return kProperties;
}

}  // namespace kaon
