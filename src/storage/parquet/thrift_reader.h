#pragma once

#include "storage/parquet/byte_cursor.h"

namespace kaon::parquet {

/// Walks a message in Thrift's compact protocol. A visitor reads the current value with one of the methods here, and
/// whatever it leaves unread is skipped. A value of another type than the one asked for is bad data.
class ThriftReader {
 public:
  explicit ThriftReader(std::string_view bytes) : input_(bytes) {}

  size_t remaining() const { return input_.rest().size(); }

  bool boolean();
  int64_t integer();
  /// A 32-bit integer that is not negative.
  int32_t size();
  std::string_view binary();

  /// Calls `visit(id)` for each field of a struct.
  template <typename Visit>
  void fields(Visit visit) {
    enter(kStruct);
    for (int64_t id = 0; nextField(id); skipUnread()) visit(id);
    --depth_;
  }

  /// Calls `visit()` for each element of a list.
  template <typename Visit>
  void elements(Visit visit) {
    enter(kList);
    for (auto [type, count] = listHeader(); count > 0; --count) {
      beginElement(type);
      visit();
      skipUnread();
    }
    --depth_;
  }

 private:
  enum WireType : uint8_t {
    kNothing,
    kTrue,
    kFalse,
    kByte,
    kI16,
    kI32,
    kI64,
    kDouble,
    kBinary,
    kList,
    kSet,
    kMap,
    kStruct,
    kUuid
  };

  WireType takeType() { return std::exchange(unread_, kNothing); }
  void enter(WireType expected);
  bool nextField(int64_t& id);
  std::pair<WireType, uint64_t> listHeader();
  void beginElement(WireType type);
  void skipUnread();
  void skipMap();

  ByteCursor input_;
  WireType unread_ = kStruct;
  int depth_ = 0;
};

}  // namespace kaon::parquet
