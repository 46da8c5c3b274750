#include "data/string_view.h"

#include "base/error.h"

namespace kaon {

Owner combineOwners(std::vector<Owner> owners) {
  std::erase(owners, nullptr);
  owners.erase(std::ranges::unique(owners).begin(), owners.end());
  if (owners.size() <= 1) return owners.empty() ? nullptr : owners.front();
  return std::make_shared<const std::vector<Owner>>(std::move(owners));
}

void StringArena::addChunk(size_t needed) {
  if (needed > kMaxStringSize) throwError(ErrorCode::kGenericInsufficientResources, "A string exceeds 2GB");
  constexpr size_t kFirstChunk = 256;
  constexpr size_t kLargestChunk = 256 << 10;
  const size_t usual = chunks_.empty() ? kFirstChunk : std::min(chunks_.back()->size() * 4, kLargestChunk);
  chunks_.push_back(allocateBytes(std::max(needed, usual)));
  next_ = chunks_.back()->as<char>();
  left_ = chunks_.back()->size();
}

}  // namespace kaon
