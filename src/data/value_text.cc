#include "data/value_text.h"

#include "data/block_ops.h"
#include "data/scalar/address_text.h"
#include "data/scalar/color.h"
#include "data/scalar/datetime_text.h"
#include "data/scalar/number_text.h"
#include "data/scalar/time_zone.h"
#include "data/scalar/utf8.h"

namespace kaon {
namespace {

void appendNullable(std::string& out, TypeRef type, const Block& block, uint32_t row) {
  if (block.isNull(row)) {
    out += "NULL";
  } else {
    appendValueText(out, type, block, row);
  }
}

void appendEntries(std::string& out, TypeRef type, const Block& flat, uint32_t row) {
  const bool isMap = type->is(TypeKind::kMap);
  const EntryRange range = flat.ranges()[row];
  out += isMap ? '{' : '[';
  for (uint32_t i = 0; i < range.size; ++i) {
    if (i > 0) out += ", ";
    appendNullable(out, type->children[0], *flat.child(0), range.offset + i);
    if (isMap) appendNullable(out += '=', type->children[1], *flat.child(1), range.offset + i);
  }
  out += isMap ? '}' : ']';
}

void appendFields(std::string& out, TypeRef type, const Block& flat, uint32_t row) {
  out += '{';
  for (size_t i = 0; i < type->children.size(); ++i) {
    if (i > 0) out += ", ";
    if (!type->fieldNames[i].empty()) out.append(type->fieldNames[i]).push_back('=');
    appendNullable(out, type->children[i], *flat.child(i), row);
  }
  out += '}';
}

void appendHex(std::string& out, std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  for (const unsigned char byte : bytes) out.append({kDigits[byte >> 4], kDigits[byte & 15]});
}

void appendZoned(std::string& out, TypeRef type, ZonedTime value) {
  if (type->is(TypeKind::kTimeWithTimeZone)) {
    appendTimeText(out, value.local().picosOfDay(), type->precision);
    return appendOffsetText(out, value.offset());
  }
  appendTimestampText(out, value.local(), type->precision);
  (out += ' ') += value.zone.name();
}

void appendColor(std::string& out, int32_t color) {
  out += color < 0 ? kTerminalColors.at(~color) : fmt::format("#{:06x}", color);
}

}  // namespace

void appendValueText(std::string& out, TypeRef type, const Block& block, uint32_t row) {
  using enum TypeKind;
  const bool wide = block.physical() == Physical::kInt128;
  switch (type->kind) {
    case kBoolean:
      out += block.at<uint8_t>(row) != 0 ? "true" : "false";
      return;
    case kTinyint:
    case kSmallint:
    case kInteger:
      return appendDecimalText(out, block.at<int32_t>(row), 0);
    case kBigint:
    case kDecimal:
      return appendDecimalText(out, wide ? block.at<Int128>(row) : block.at<int64_t>(row), type->scale);
    case kReal:
      return appendRealText(out, block.at<float>(row));
    case kDouble:
      return appendDoubleText(out, block.at<double>(row));
    case kVarchar:
    case kJson:
      out += block.at<StringView>(row).view();
      return;
    case kChar:
      return utf8::appendPadded(out, block.at<StringView>(row).view(), type->length);
    case kVarbinary:
      return appendHex(out, block.at<StringView>(row).view());
    case kDate:
      return appendDateText(out, block.at<int32_t>(row));
    case kTime:
      return appendTimeText(out, block.at<int64_t>(row), type->precision);
    case kTimestamp:
      return appendTimestampText(
          out, wide ? Timestamp::fromPicos(block.at<Int128>(row)) : Timestamp{block.at<int64_t>(row)}, type->precision);
    case kTimeWithTimeZone:
    case kTimestampWithTimeZone:
      return appendZoned(out, type, ZonedTime::unpack(block.at<Int128>(row)));
    case kUuid:
      return appendUuidText(out, block.at<StringView>(row).view());
    case kIpAddress:
      return appendIpAddressText(out, block.at<StringView>(row).view());
    case kColor:
      return appendColor(out, block.at<int32_t>(row));
    case kIntervalYearToMonth:
      return appendYearToMonthText(out, block.at<int32_t>(row));
    case kIntervalDayToSecond:
      return appendDayToSecondText(out, block.at<int64_t>(row));
    case kArray:
    case kMap:
      return appendEntries(out, type, block.storage(), block.storageRow(row));
    case kRow:
      return appendFields(out, type, block.storage(), block.storageRow(row));
    default:
      throwError(ErrorCode::kNotSupported, "Values of type {} are not supported yet", type->name);
  }
}

std::string valueText(TypeRef type, const Value& value) {
  std::string text;
  appendNullable(text, type, *constantBlock(type, value, 1), 0);
  return text;
}

}  // namespace kaon
