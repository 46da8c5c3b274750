#pragma once

#include "connector/tpch/columns.h"

/// The tables of clause 4.2.3 of the TPC-H specification. The seeds of their streams are the TPC's.
namespace kaon::tpch {

struct Table {
  std::string_view prefix;
  int64_t entities = 0;
  /// The first column, which ascends with the entity.
  int64_t (*keyOf)(int64_t entity) = [](int64_t entity) { return entity + 1; };
  /// The number of rows of each entity, given one row of each. Absent if that is always 1.
  NumberSource rowCounts;
  uint32_t averageRowCount = 1;
  /// The same at every scale.
  bool isFixed = false;
  std::vector<Column> columns;
};

Table regionTable(Scale scale);
Table nationTable(Scale scale);
Table supplierTable(Scale scale);
Table customerTable(Scale scale);
Table partTable(Scale scale);
Table partSupplierTable(Scale scale);
Table ordersTable(Scale scale);
Table lineItemTable(Scale scale);

inline constexpr uint32_t kSuppliersPerPart = 4;
/// One of a part's suppliers; `choice` is below kSuppliersPerPart.
int64_t supplierOfPart(int64_t part, int64_t choice, int64_t suppliers);

/// In cents.
inline int64_t retailPrice(int64_t part) { return 90'000 + (part / 10 % 20'001) + (100 * (part % 1000)); }
Extent retailPrices(Scale scale);

}  // namespace kaon::tpch
