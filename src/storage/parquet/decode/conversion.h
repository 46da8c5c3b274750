#pragma once

#include <functional>

#include "data/block.h"
#include "storage/parquet/footer.h"

namespace kaon::parquet {

/// Turns a leaf's stored values into those of a SQL type. It never reverses the order of two values, so it can convert
/// bounds too. A value that the type cannot hold is bad data.
class Conversion {
 public:
  /// Throws NOT_SUPPORTED if the leaf cannot be read as `type`.
  Conversion(const Field& leaf, TypeRef type);

  /// The result may be narrow.
  BlockPtr apply(const BlockPtr& stored);

 private:
  /// For flat blocks. Empty if they need no change.
  std::function<BlockPtr(const BlockPtr&)> convert_;
  bool keepsDictionaries_;
  BlockPtr storedBase_;
  BlockPtr convertedBase_;
};

[[noreturn]] void refuseType(const Field& field, TypeRef type);

}  // namespace kaon::parquet
