// Orders and their lines.

#include "connector/tpch/tables.h"
#include "connector/tpch/vocabulary.h"
#include "data/scalar/calendar.h"

namespace kaon::tpch {
namespace {

constexpr int64_t kFirstOrderDate = epochDays(1992, 1, 1);
constexpr int64_t kLastOrderDate = epochDays(1998, 8, 2);
/// The day on which the data set's statuses were taken.
constexpr int64_t kCurrentDate = epochDays(1995, 6, 17);
constexpr int64_t kMaxQuantity = 50;

constexpr Stream lineStream(uint32_t seed) { return {.seed = seed, .rowsPerEntity = kMaxRowsPerEntity}; }

Numbers plus(Numbers left, const Numbers& right) {
  for (size_t i = 0; i < left.size(); ++i) left[i] += right[i];
  return left;
}

/// Only the first 8 of every 32 keys are used.
int64_t orderKey(int64_t entity) { return ((entity + 1) / 8 * 32) + ((entity + 1) % 8); }

Numbers orderKeys(const Rows& rows) {
  Numbers keys = rows.ordinals(0);
  for (int64_t& key : keys) key = orderKey(key);
  return keys;
}

Numbers lineCounts(const Rows& orders) { return orders.draw({1434868289}, 1, kMaxRowsPerEntity); }
Numbers orderDates(const Rows& rows) { return rows.draw({1066728069}, kFirstOrderDate, kLastOrderDate); }
Numbers quantities(const Rows& lines) { return lines.draw(lineStream(209208115), 1, kMaxQuantity); }
Numbers discounts(const Rows& lines) { return lines.draw(lineStream(554590007), 0, 10); }
Numbers taxes(const Rows& lines) { return lines.draw(lineStream(721958466), 0, 8); }
Numbers shipDates(const Rows& lines) { return plus(orderDates(lines), lines.draw(lineStream(1769349045), 1, 121)); }
Numbers commitDates(const Rows& lines) { return plus(orderDates(lines), lines.draw(lineStream(904914315), 30, 90)); }
Numbers receiptDates(const Rows& lines) { return plus(shipDates(lines), lines.draw(lineStream(373135028), 1, 30)); }

/// Keys from 1 to `count`. A wide stream cannot jump: like the standard generator making a table in chunks, it starts
/// afresh at each multiple of kMaxSplitEntities, and is replayed from there.
Numbers foreignKeys(const Rows& rows, Stream stream, int64_t count) {
  if (!rows.scale.hasWideKeys()) return rows.draw(stream, 1, count);
  Rows orders{.scale = rows.scale, .firstEntity = rows.firstEntity / kMaxSplitEntities * kMaxSplitEntities};
  const auto lead = static_cast<uint32_t>(rows.firstEntity - orders.firstEntity);
  for (uint32_t order = 0; order <= lead + rows.list.back().entity; ++order) orders.list.push_back({order, 0});
  const Numbers draws = stream.rowsPerEntity == 1 ? Numbers(orders.size(), 1) : lineCounts(orders);

  WideRandom random(Random(stream.seed).after(orders.firstEntity * stream.rowsPerEntity));
  Numbers keys;
  auto wanted = rows.list.begin();
  for (uint32_t order = 0; order < orders.size(); ++order) {
    for (uint32_t line = 0; line < draws[order]; ++line) {
      const int64_t key = random.nextKey(count);
      if (wanted == rows.list.end() || lead + wanted->entity != order || wanted->line != line) continue;
      keys.push_back(key);
      ++wanted;
    }
    random.skip(stream.rowsPerEntity - static_cast<uint32_t>(draws[order]));
  }
  return keys;
}

/// Every third customer places no orders; a neighbour takes them.
Numbers customerKeys(const Rows& orders) {
  const int64_t count = orders.scale.customers();
  Numbers keys = foreignKeys(orders, {851767375}, count);
  for (int64_t& key : keys) {
    if (key % 3 == 0) key += key < count ? 1 : -1;
  }
  return keys;
}

Numbers partKeys(const Rows& lines) { return foreignKeys(lines, lineStream(1808217256), lines.scale.parts()); }

Numbers supplierKeys(const Rows& lines) {
  const Numbers choices = lines.draw(lineStream(2095021727), 0, kSuppliersPerPart - 1);
  const int64_t suppliers = lines.scale.suppliers();
  Numbers keys = partKeys(lines);
  for (size_t i = 0; i < keys.size(); ++i) keys[i] = supplierOfPart(keys[i], choices[i], suppliers);
  return keys;
}

Numbers extendedPrices(const Rows& lines) {
  const Numbers parts = partKeys(lines);
  Numbers prices = quantities(lines);
  for (size_t i = 0; i < prices.size(); ++i) prices[i] *= retailPrice(parts[i]);
  return prices;
}

Numbers lineNumbers(const Rows& lines) {
  Numbers numbers(lines.size());
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = lines.list[i].line + 1;
  return numbers;
}

Numbers quantitiesInHundredths(const Rows& lines) {
  Numbers numbers = quantities(lines);
  for (int64_t& number : numbers) number *= 100;
  return numbers;
}

/// 0 for a line that has been shipped, 1 for one that is open.
Numbers lineStatuses(const Rows& lines) {
  Numbers statuses = shipDates(lines);
  for (int64_t& status : statuses) status = status > kCurrentDate ? 1 : 0;
  return statuses;
}

/// All lines of the orders that some rows belong to.
struct WholeOrders {
  explicit WholeOrders(const Rows& rows) : lines{.scale = rows.scale, .firstEntity = rows.firstEntity} {
    const Numbers counts = lineCounts(rows);
    for (size_t i = 0; i < counts.size(); ++i) {
      const uint32_t order = rows.list[i].entity;
      if (lines.list.empty() || lines.list.back().entity != order) {
        for (uint32_t line = 0; line < counts[i]; ++line) lines.list.push_back({order, line});
      }
      ranges.push_back({static_cast<uint32_t>(lines.size() - counts[i]), static_cast<uint32_t>(counts[i])});
    }
  }

  /// For each of the rows, the sum of a value over its order's lines.
  Numbers total(const Numbers& values) const {
    Numbers totals;
    for (const auto [offset, size] : ranges) totals.push_back(std::reduce(&values[offset], &values[offset] + size));
    return totals;
  }

  Rows lines;
  /// For each of the rows, where its order lies in `lines`.
  std::vector<EntryRange> ranges;
};

/// Indices into R, A and N. Only lines that have been received take a draw, so each depends on those before it.
Numbers returnFlags(const Rows& lines) {
  const WholeOrders orders(lines);
  const Numbers received = receiptDates(orders.lines);
  Rows turns = lines;
  for (size_t i = 0; i < turns.size(); ++i) {
    const auto earlier = std::span(received).subspan(orders.ranges[i].offset, lines.list[i].line);
    turns.list[i].line = std::ranges::count_if(earlier, [](int64_t date) { return date <= kCurrentDate; });
  }
  Numbers flags = turns.draw(lineStream(717419739), 0, 1);
  for (size_t i = 0; i < flags.size(); ++i) {
    if (received[orders.ranges[i].offset + lines.list[i].line] > kCurrentDate) flags[i] = 2;
  }
  return flags;
}

/// Indices into F, O and P: all lines are shipped, none is, or some are.
Numbers orderStatuses(const Rows& rows) {
  const WholeOrders orders(rows);
  Numbers statuses = orders.total(lineStatuses(orders.lines));
  for (size_t i = 0; i < statuses.size(); ++i) {
    if (statuses[i] != 0) statuses[i] = statuses[i] == orders.ranges[i].size ? 1 : 2;
  }
  return statuses;
}

Numbers totalPrices(const Rows& rows) {
  const WholeOrders orders(rows);
  const Numbers discount = discounts(orders.lines);
  const Numbers tax = taxes(orders.lines);
  Numbers charges = extendedPrices(orders.lines);
  // Each step drops fractions of a cent.
  for (size_t i = 0; i < charges.size(); ++i)
    charges[i] = charges[i] * (100 - discount[i]) / 100 * (100 + tax[i]) / 100;
  return orders.total(charges);
}

Column orderKeyColumn(Scale scale) {
  return numberColumn("orderkey", bigintType(), {1, orderKey(scale.orders() - 1), scale.orders()}, orderKeys);
}

Column dateColumn(std::string_view name, int64_t leastDelay, int64_t mostDelay, NumberSource dates) {
  return numberColumn(name, dateType(), {kFirstOrderDate + leastDelay, kLastOrderDate + mostDelay}, std::move(dates));
}

}  // namespace

Table ordersTable(Scale scale) {
  static const Choices kStatuses = Choices::of({"F,O,P"});
  static const Choices kPriorities = Choices::of({vocabulary::kOrderPriorities});
  const int64_t customers = scale.customers();
  const Extent prices = retailPrices(scale);
  const Extent totals{prices.low * 90 / 100, prices.high * kMaxQuantity * kMaxRowsPerEntity * 108 / 100};
  return {
      .prefix = "o_",
      .entities = scale.orders(),
      .keyOf = orderKey,
      .columns = {
          orderKeyColumn(scale),
          numberColumn("custkey", bigintType(), {1, customers, customers - (customers / 3)}, customerKeys),
          choiceColumn("orderstatus", 1, kStatuses, orderStatuses),
          numberColumn("totalprice", moneyType(), totals, totalPrices),
          dateColumn("orderdate", 0, 0, orderDates),
          choiceColumn("orderpriority", 15, kPriorities, Stream{591449447}),
          labelColumn("clerk", 15, "Clerk#", scale.clerks(),
                      [](const Rows& rows) { return rows.draw({1171034773}, 1, rows.scale.clerks()); }),
          numberColumn("shippriority", integerType(), {0, 0}, [](const Rows& rows) { return Numbers(rows.size()); }),
          commentColumn(79, 276090261, 49),
      }};
}

Table lineItemTable(Scale scale) {
  static const Choices kFlags = Choices::of({"R,A,N"});
  static const Choices kStatuses = Choices::of({"F,O"});
  static const Choices kInstructions = Choices::of({vocabulary::kShipInstructions});
  static const Choices kModes = Choices::of({vocabulary::kShipModes});
  const Extent prices = retailPrices(scale);
  const Extent extended{prices.low, prices.high * kMaxQuantity, prices.distinct * kMaxQuantity};
  return {.prefix = "l_",
          .entities = scale.orders(),
          .keyOf = orderKey,
          .rowCounts = lineCounts,
          .averageRowCount = (1 + kMaxRowsPerEntity) / 2,
          .columns = {
              orderKeyColumn(scale),
              numberColumn("partkey", bigintType(), {1, scale.parts()}, partKeys),
              numberColumn("suppkey", bigintType(), {1, scale.suppliers()}, supplierKeys),
              numberColumn("linenumber", integerType(), {1, kMaxRowsPerEntity}, lineNumbers),
              numberColumn("quantity", moneyType(), {100, 100 * kMaxQuantity, kMaxQuantity}, quantitiesInHundredths),
              numberColumn("extendedprice", moneyType(), extended, extendedPrices),
              numberColumn("discount", moneyType(), {0, 10}, discounts),
              numberColumn("tax", moneyType(), {0, 8}, taxes),
              choiceColumn("returnflag", 1, kFlags, returnFlags),
              choiceColumn("linestatus", 1, kStatuses, lineStatuses),
              dateColumn("shipdate", 1, 121, shipDates),
              dateColumn("commitdate", 30, 90, commitDates),
              dateColumn("receiptdate", 2, 151, receiptDates),
              choiceColumn("shipinstruct", 25, kInstructions, lineStream(1371272478)),
              choiceColumn("shipmode", 10, kModes, lineStream(675466456)),
              commentColumn(44, 1095462486, 27, kMaxRowsPerEntity),
          }};
}

}  // namespace kaon::tpch
