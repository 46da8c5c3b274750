#include "storage/parquet/thrift_reader.h"

namespace kaon::parquet {
namespace {

constexpr const char* kWrongType = "a metadata field has the wrong type";

}  // namespace

bool ThriftReader::boolean() {
  const WireType type = takeType();
  require(type == kTrue || type == kFalse, kWrongType);
  return type == kTrue;
}

int64_t ThriftReader::integer() {
  const WireType type = takeType();
  require(type >= kByte && type <= kI64, kWrongType);
  return type == kByte ? static_cast<int8_t>(input_.byte()) : input_.zigzag();
}

int32_t ThriftReader::size() {
  const int64_t value = integer();
  require(value >= 0 && value <= INT32_MAX, "a size in the metadata is out of range");
  return static_cast<int32_t>(value);
}

std::string_view ThriftReader::binary() {
  require(takeType() == kBinary, kWrongType);
  return input_.take(input_.varint());
}

void ThriftReader::enter(WireType expected) {
  constexpr int kMaxDepth = 32;
  require(takeType() == expected, kWrongType);
  require(++depth_ <= kMaxDepth, "the metadata is nested too deeply");
}

bool ThriftReader::nextField(int64_t& id) {
  const uint8_t header = input_.byte();
  if (header == 0) return false;
  unread_ = static_cast<WireType>(header & 15);
  require(unread_ != kNothing, kWrongType);
  id = header >> 4 == 0 ? static_cast<int16_t>(input_.zigzag()) : id + (header >> 4);
  return true;
}

std::pair<ThriftReader::WireType, uint64_t> ThriftReader::listHeader() {
  const uint8_t header = input_.byte();
  return {static_cast<WireType>(header & 15), header >> 4 == 15 ? input_.varint() : header >> 4};
}

void ThriftReader::beginElement(WireType type) {
  require(type != kNothing, kWrongType);
  unread_ = type;
  // Unlike a field's, an element's truth takes a byte of its own.
  if (type == kTrue || type == kFalse) unread_ = input_.byte() == kTrue ? kTrue : kFalse;
}

void ThriftReader::skipUnread() {
  switch (unread_) {
    case kNothing:
    case kTrue:
    case kFalse:
      break;
    case kByte:
    case kI16:
    case kI32:
    case kI64:
      integer();
      break;
    case kDouble:
    case kUuid:
      input_.take(unread_ == kDouble ? 8 : 16);
      break;
    case kBinary:
      binary();
      break;
    case kList:
    case kSet:
      unread_ = kList;
      elements([] {});
      break;
    case kMap:
      skipMap();
      break;
    default:
      fields([](int64_t) {});
  }
  unread_ = kNothing;
}

void ThriftReader::skipMap() {
  enter(kMap);
  uint64_t count = input_.varint();
  const uint8_t types = count == 0 ? 0 : input_.byte();
  for (; count > 0; --count) {
    for (const int type : {types >> 4, types & 15}) {
      beginElement(static_cast<WireType>(type));
      skipUnread();
    }
  }
  --depth_;
}

}  // namespace kaon::parquet
