#include "storage/parquet/decode/conversion.h"

#include "data/block_ops.h"
#include "data/scalar/calendar.h"
#include "data/scalar/decimal.h"
#include "data/scalar/utf8.h"
#include "storage/parquet/decode/kernels.h"
#include "storage/parquet/decode/plain_decoder.h"

namespace kaon::parquet {
namespace {

using Convert = std::function<BlockPtr(const BlockPtr&)>;

/// Nulls hold zero, which every conversion accepts.
template <typename From, typename Map>
BlockPtr mapValues(const BlockPtr& block, Map map) {
  using To = std::invoke_result_t<Map, const From&>;
  const size_t size = block->size();
  BufferPtr result = allocate<To>(size);
  const From* in = block->values<From>();
  To* __restrict out = result->as<To>();
  for (size_t i = 0; i < size; ++i) out[i] = map(in[i]);
  return Block::flat(physicalOf<To>(), block->size(), std::move(result), block->validityBuffer(),
                     std::is_same_v<To, StringView> ? block->owner() : nullptr);
}

template <typename From, typename To>
BlockPtr castValues(const BlockPtr& block) {
  return mapValues<From>(block, [](From value) { return static_cast<To>(value); });
}

template <typename T, typename Test>
bool allValues(const BlockPtr& block, Test test) {
  bool all = true;
  for (const T& value : std::span(block->values<T>(), block->size())) all &= test(value);
  return all;
}

void requireFit(bool fits, TypeRef type) {
  if (!fits) throwError(ErrorCode::kHiveBadData, "a value does not fit the table's type {}", type->name);
}

Int128 decimalOfBytes(const StringView& stored) {
  std::string_view bytes = stored.view();
  if (bytes.empty()) return 0;
  while (bytes.size() > 16 && bytes[0] == (static_cast<int8_t>(bytes[1]) < 0 ? '\xff' : '\0')) bytes.remove_prefix(1);
  require(bytes.size() <= 16, "a decimal has more than 38 digits");
  std::array<char, 16> padded{};
  bytes.copy(padded.data(), bytes.size());
  const auto width = static_cast<uint32_t>(bytes.size());
  return width <= 8 ? bigEndianValue(padded.data(), width) : wideBigEndianValue(padded.data(), width);
}

/// Stored integers or unscaled decimals, as Int64 if they all fit and else as Int128.
BlockPtr exactNumbers(BlockPtr block, bool isUnsigned) {
  if (block->physical() == Physical::kInt32) {
    if (!isUnsigned) return castValues<int32_t, int64_t>(block);
    return mapValues<int32_t>(block, [](int32_t value) { return int64_t{static_cast<uint32_t>(value)}; });
  }
  if (block->physical() == Physical::kString) block = mapValues<StringView>(block, decimalOfBytes);
  if (block->physical() == Physical::kInt64 && isUnsigned) {
    block = mapValues<int64_t>(block, [](int64_t value) { return Int128{static_cast<uint64_t>(value)}; });
  }
  if (block->physical() == Physical::kInt128 && allValues<Int128>(block, fitsInt64)) {
    return castValues<Int128, int64_t>(block);
  }
  return block;
}

bool isExactNumber(const Field& leaf) {
  if (leaf.type == StoredType::kInt32 || leaf.type == StoredType::kInt64) return true;
  return leaf.type >= StoredType::kByteArray && leaf.annotation == Annotation::kDecimal;
}

int32_t decimalScale(const Field& leaf) { return leaf.annotation == Annotation::kDecimal ? leaf.scale : 0; }

std::optional<Convert> toInteger(const Field& leaf, TypeRef type) {
  if (!isExactNumber(leaf) || decimalScale(leaf) != 0) return std::nullopt;
  const bool isUnsigned = leaf.annotation == Annotation::kUnsigned;
  const int64_t highest = type->is(TypeKind::kTinyint)    ? INT8_MAX
                          : type->is(TypeKind::kSmallint) ? INT16_MAX
                          : type->is(TypeKind::kInteger)  ? INT32_MAX
                                                          : INT64_MAX;
  if (!isUnsigned && highest >= INT32_MAX && storedPhysical(leaf) == type->physical) return Convert();
  return [=](const BlockPtr& stored) {
    const BlockPtr numbers = exactNumbers(stored, isUnsigned);
    requireFit(numbers->physical() == Physical::kInt64, type);
    if (type->physical == Physical::kInt64) return numbers;
    requireFit(allValues<int64_t>(numbers, [=](int64_t value) { return value <= highest && value >= -highest - 1; }),
               type);
    return castValues<int64_t, int32_t>(numbers);
  };
}

std::optional<Convert> toDecimal(const Field& leaf, TypeRef type) {
  if (!isExactNumber(leaf) || decimalScale(leaf) > kMaxDecimalPrecision) return std::nullopt;
  const bool isUnsigned = leaf.annotation == Annotation::kUnsigned;
  const int32_t shift = type->scale - decimalScale(leaf);
  const bool fits = leaf.annotation == Annotation::kDecimal && shift == 0 && leaf.precision <= type->precision;
  if (fits && storedPhysical(leaf) == Physical::kInt64) return Convert();
  return [=](const BlockPtr& stored) {
    BlockPtr numbers = exactNumbers(stored, isUnsigned);
    if (fits && numbers->physical() == Physical::kInt64) return numbers;
    if (numbers->physical() == Physical::kInt64) numbers = castValues<int64_t, Int128>(numbers);
    const auto rescale = [=](Int128 value) {
      requireFit(fitsPrecision(value, kMaxDecimalPrecision), type);
      const auto scaled = shift == 0 ? value : rescaleDecimal(value, shift, type->precision);
      requireFit(scaled && fitsPrecision(*scaled, type->precision), type);
      return *scaled;
    };
    return exactNumbers(mapValues<Int128>(numbers, rescale), false);
  };
}

std::optional<Convert> toFloating(const Field& leaf, TypeRef type) {
  const bool isDouble = type->is(TypeKind::kDouble);
  if (storedPhysical(leaf) == type->physical) return Convert();
  if (leaf.type == StoredType::kFloat) return castValues<float, double>;
  if (leaf.type == StoredType::kDouble) return castValues<double, float>;
  if (!isExactNumber(leaf) || decimalScale(leaf) != 0) return std::nullopt;
  return [=, isUnsigned = leaf.annotation == Annotation::kUnsigned](const BlockPtr& stored) {
    const BlockPtr numbers = exactNumbers(stored, isUnsigned);
    if (numbers->physical() == Physical::kInt128) {
      return isDouble ? castValues<Int128, double>(numbers) : castValues<Int128, float>(numbers);
    }
    return isDouble ? castValues<int64_t, double>(numbers) : castValues<int64_t, float>(numbers);
  };
}

/// As in Trino, text that is too long is cut.
std::optional<Convert> toString(const Field& leaf, TypeRef type) {
  if (leaf.type < StoredType::kByteArray || leaf.annotation == Annotation::kDecimal) return std::nullopt;
  const bool isChar = type->is(TypeKind::kChar);
  if (type->is(TypeKind::kVarbinary) || type->length == kUnboundedLength) return Convert();
  return [isChar, length = static_cast<uint32_t>(type->length)](const BlockPtr& stored) {
    if (!isChar && allValues<StringView>(stored, [=](const StringView& text) { return text.size() <= length; })) {
      return stored;
    }
    return mapValues<StringView>(stored, [=](const StringView& text) {
      const std::string_view kept = utf8::prefix(text.view(), length);
      return StringView(isChar ? utf8::withoutTrailingSpaces(kept) : kept);
    });
  };
}

std::optional<Convert> toTimestamp(const Field& leaf, TypeRef type) {
  const bool isInt96 = leaf.type == StoredType::kInt96;
  if (!isInt96 && (leaf.type != StoredType::kInt64 || leaf.annotation != Annotation::kTimestamp)) return std::nullopt;
  const int32_t digits = isInt96 ? 9 : leaf.scale;
  require(digits == 3 || digits == 6 || digits == 9, "a timestamp has an unknown unit");
  if (digits == 6 && type->precision == 6) return Convert();
  return [=](const BlockPtr& stored) {
    const int32_t kept = std::min(digits, type->precision);
    const auto step = static_cast<int64_t>(kPowersOfTen[digits - kept]);
    // Halves go to the later time. Division in 64 bits is several times faster.
    const auto rounded = [=](Int128 value) -> Int128 {
      if (step == 1) return value;
      value += step / 2;
      return fitsInt64(value) ? floorDivide(static_cast<int64_t>(value), step) : floorDivide<Int128>(value, step);
    };
    const bool isShort = type->physical == Physical::kInt64;
    const Int128 factor = kPowersOfTen[(isShort ? 6 : 12) - kept];
    const Int128 limit = Int128{INT64_MAX} * (isShort ? 1 : kPicosPerMicro);
    const auto scaled = [=](Int128 value) {
      const Int128 result = rounded(value) * factor;
      requireFit(magnitude(result) <= limit, type);
      return result;
    };
    const auto micros = [=](Int128 value) { return static_cast<int64_t>(scaled(value)); };
    if (isInt96) return isShort ? mapValues<Int128>(stored, micros) : mapValues<Int128>(stored, scaled);
    return isShort ? mapValues<int64_t>(stored, micros) : mapValues<int64_t>(stored, scaled);
  };
}

std::optional<Convert> chooseConversion(const Field& leaf, TypeRef type) {
  if (type->isInteger()) return toInteger(leaf, type);
  if (type->isFloating()) return toFloating(leaf, type);
  if (type->isText() || type->is(TypeKind::kVarbinary)) return toString(leaf, type);
  if (type->is(TypeKind::kDecimal)) return toDecimal(leaf, type);
  if (type->is(TypeKind::kTimestamp)) return toTimestamp(leaf, type);
  if (type->is(TypeKind::kBoolean) && leaf.type == StoredType::kBoolean) return Convert();
  const bool mayBeDate = leaf.annotation == Annotation::kDate || leaf.annotation == Annotation::kNone;
  if (type->is(TypeKind::kDate) && leaf.type == StoredType::kInt32 && mayBeDate) return Convert();
  return std::nullopt;
}

}  // namespace

void refuseType(const Field& field, TypeRef type) {
  constexpr std::array kTypes{"BOOLEAN", "INT32",  "INT64",      "INT96",
                              "FLOAT",   "DOUBLE", "BYTE_ARRAY", "FIXED_LEN_BYTE_ARRAY"};
  constexpr std::array kAnnotations{"",        " (decimal)", " (date)", " (time)", " (timestamp)", " (unsigned)",
                                    " (list)", " (map)",     "",        ""};
  throwError(ErrorCode::kNotSupported, "column {} is stored as {}{}{}, which cannot be read as {}", field.name,
             field.repetition == Repetition::kRepeated ? "repeated " : "",
             field.leaf ? kTypes[std::to_underlying(field.type)] : "a group",
             kAnnotations[std::to_underlying(field.annotation)], type->name);
}

Conversion::Conversion(const Field& leaf, TypeRef type) : keepsDictionaries_(type->physical == Physical::kString) {
  std::optional<Convert> chosen = leaf.leaf ? chooseConversion(leaf, type) : std::nullopt;
  if (!chosen) refuseType(leaf, type);
  convert_ = std::move(*chosen);
}

BlockPtr Conversion::apply(const BlockPtr& stored) {
  if (!convert_) return stored;
  if (stored->isFlat() || !keepsDictionaries_) return convert_(flatten(stored));
  if (stored->base() != storedBase_) {
    convertedBase_ = convert_(stored->base());
    storedBase_ = stored->base();
  }
  return convertedBase_ == storedBase_ ? stored
                                       : Block::dictionary(convertedBase_, stored->valuesBuffer(), stored->size());
}

}  // namespace kaon::parquet
