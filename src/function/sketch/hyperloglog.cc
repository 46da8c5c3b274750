#include "function/sketch/hyperloglog.h"

#include <array>
#include <cmath>
#include <numbers>

namespace kaon {
namespace {

constexpr uint8_t kSparseTag = 2;
constexpr uint8_t kDenseTag = 3;
constexpr int kPrefixBits = 26;
constexpr uint32_t kZerosMask = 63;
constexpr int kMaxIndexBits = 16;
/// A stored register is a 4-bit distance from the lowest; what exceeds that is listed apart.
constexpr int kMaxDelta = 15;

int zerosAfter(uint64_t hash, int bits) { return std::min(std::countl_zero(hash << bits), 64 - bits); }

int64_t linearCount(double empty, double total) { return std::llround(total * std::log(total / empty)); }

/// The series that corrects for empty registers in Ertl, "New cardinality estimation algorithms for HyperLogLog
/// sketches".
double sigma(double share) {
  double sum = share;
  for (int k = 0; k < 64; ++k) {
    share *= share;
    sum += std::ldexp(share, k);
  }
  return sum;
}

}  // namespace

void HyperLogLogSketch::addHash(uint64_t hash) {
  if (!registers_.empty()) return raise(hash >> (64 - indexBits_), zerosAfter(hash, indexBits_) + 1);
  addEntry((static_cast<uint32_t>(hash >> 32) & ~kZerosMask) | static_cast<uint32_t>(zerosAfter(hash, kPrefixBits)));
}

void HyperLogLogSketch::addEntry(uint32_t entry) {
  const uint32_t prefix = entry & ~kZerosMask;
  if (!registers_.empty()) {
    const uint32_t rest = prefix << indexBits_;
    const int zeros = rest != 0 ? std::countl_zero(rest) : kPrefixBits - indexBits_ + static_cast<int>(entry - prefix);
    return raise(entry >> (32 - indexBits_), zeros + 1);
  }
  const auto at = static_cast<size_t>(std::ranges::lower_bound(entries_, prefix) - entries_.begin());
  if (at < entries_.size() && (entries_[at] & ~kZerosMask) == prefix) {
    entries_[at] = std::max(entries_[at], entry);
    return;
  }
  entries_.push(entry);
  std::rotate(entries_.begin() + at, entries_.end() - 1, entries_.end());
  if (entries_.size() > registerCount() / 8) makeDense();
}

void HyperLogLogSketch::makeDense() {
  if (!registers_.empty()) return;
  registers_.resize(registerCount(), 0);
  for (const uint32_t entry : entries_) addEntry(entry);
  entries_ = {};
}

int64_t HyperLogLogSketch::cardinality() const {
  constexpr double kPrefixes = 1 << kPrefixBits;
  if (registers_.empty()) return linearCount(kPrefixes - static_cast<double>(entries_.size()), kPrefixes);
  std::array<uint32_t, 256> byRank{};
  for (const uint8_t rank : registers_) ++byRank[rank];
  const auto total = static_cast<double>(registerCount());
  const double empty = byRank[0];
  if (empty > 0.4 * total) return linearCount(empty, total);
  double sum = total * sigma(empty / total);
  for (int rank = 1; rank <= 64; ++rank) sum += std::ldexp(byRank[rank], -rank);
  return std::llround(std::min(total * total / (2 * std::numbers::ln2 * sum), 0x1p62));
}

void HyperLogLogSketch::save(PackedWriter& out) const {
  out.put(registers_.empty() ? kSparseTag : kDenseTag);
  out.put(static_cast<uint8_t>(indexBits_));
  if (registers_.empty()) {
    out.put(static_cast<uint16_t>(entries_.size()));
    for (const uint32_t entry : entries_) out.put(entry);
    return;
  }
  const uint8_t baseline = std::ranges::min(registers_);
  out.put(baseline);
  ChargedVector<uint16_t> overflowing;
  const auto delta = [&](size_t index) { return std::min(registers_[index] - baseline, kMaxDelta); };
  for (size_t i = 0; i < registers_.size(); ++i) {
    if (i % 2 == 0) out.put(static_cast<uint8_t>((delta(i) << 4) | delta(i + 1)));
    if (registers_[i] - baseline > kMaxDelta) overflowing.push(static_cast<uint16_t>(i));
  }
  out.put(static_cast<uint16_t>(overflowing.size()));
  for (const uint16_t index : overflowing) out.put(index);
  for (const uint16_t index : overflowing) out.put(static_cast<uint8_t>(registers_[index] - baseline - kMaxDelta));
}

void HyperLogLogSketch::absorb(PackedReader& in) {
  const auto tag = in.get<uint8_t>();
  requireArgument(tag == kSparseTag || tag == kDenseTag, "Unknown format of a serialized HyperLogLog");
  const int indexBits = in.get<uint8_t>();
  requireArgument(indexBits >= 1 && indexBits <= kMaxIndexBits, "Invalid size of a serialized HyperLogLog");
  if (!hasSize()) indexBits_ = indexBits;
  requireArgument(indexBits == indexBits_, "Cannot merge HyperLogLogs with different numbers of buckets");
  if (tag == kDenseTag) return absorbDense(in);
  for (auto count = in.get<uint16_t>(); count > 0; --count) addEntry(in.get<uint32_t>());
}

void HyperLogLogSketch::absorbDense(PackedReader& in) {
  makeDense();
  const int baseline = in.get<uint8_t>();
  requireArgument(baseline <= 64, "Invalid baseline in a serialized HyperLogLog");
  const std::string_view deltas = in.take(registerCount() / 2);
  for (size_t i = 0; i < deltas.size(); ++i) {
    const auto pair = static_cast<uint8_t>(deltas[i]);
    raise(2 * i, baseline + (pair >> 4));
    raise((2 * i) + 1, baseline + (pair & kMaxDelta));
  }
  const size_t overflows = in.get<uint16_t>();
  PackedReader indices(in.take(overflows * sizeof(uint16_t)));
  for (size_t i = 0; i < overflows; ++i) {
    const size_t index = indices.get<uint16_t>();
    requireArgument(index < registerCount(), "Invalid bucket in a serialized HyperLogLog");
    raise(index, baseline + kMaxDelta + in.get<uint8_t>());
  }
}

}  // namespace kaon
