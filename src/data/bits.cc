#include "data/bits.h"

#include <bit>

namespace kaon::bits {

BufferPtr filled(size_t size, bool value) {
  BufferPtr bitmap = allocate<uint64_t>(words(size));
  std::memset(bitmap->as<char>(), value ? 0xff : 0, bitmap->size());
  return bitmap;
}

size_t count(const uint64_t* bitmap, size_t size) {
  size_t total = 0;
  for (size_t i = 0; i < size / 64; ++i) total += std::popcount(bitmap[i]);
  return size % 64 == 0 ? total : total + std::popcount(bitmap[size / 64] << (64 - (size % 64)));
}

BufferPtr intersect(const BufferPtr& left, const BufferPtr& right, size_t size) {
  if (!left || !right || left == right) return left ? left : right;
  BufferPtr both = allocate<uint64_t>(words(size));
  std::transform(left->as<uint64_t>(), left->as<uint64_t>() + words(size), right->as<uint64_t>(), both->as<uint64_t>(),
                 std::bit_and());
  return both;
}

}  // namespace kaon::bits
