#include "data/block_builder.h"

namespace kaon {

BlockBuilder::BlockBuilder(TypeRef type) : type_(type), width_(widthOf(type->physical)) {
  if (type->physical == Physical::kString) arena_ = std::make_shared<StringArena>();
  if (!type->isNested()) return;
  for (const TypeRef child : type->children) children_.emplace_back(child);
}

void BlockBuilder::failTooManyRows() {
  throwError(ErrorCode::kGenericInsufficientResources, "A column in memory exceeds {} values", kMaxRows);
}

void BlockBuilder::markNull(uint32_t row) {
  if (validity_.size() < bits::words(row + 1)) validity_.resize(bits::words(row + 1), ~uint64_t{0});
  bits::clear(validity_.data(), row);
}

void BlockBuilder::appendString(std::string_view text) {
  KAON_CHECK(arena_ != nullptr);
  append(arena_->copy(text));
}

void BlockBuilder::appendNull() {
  std::memset(extend(1), 0, width_);
  markNull(size_ - 1);
  if (type_->physical != Physical::kRow) return;
  for (BlockBuilder& field : children_) field.appendNull();
}

void BlockBuilder::appendValue(const Value& value) {
  if (value.isNull()) {
    appendNull();
  } else if (type_->isNested()) {
    const Value::List& values = value.asList();
    for (size_t i = 0; i < values.size(); ++i) children_[i % children_.size()].appendValue(values[i]);
    closeEntry();
  } else {
    dispatchScalar(type_->physical, [&]<typename T> {
      if constexpr (std::is_same_v<T, StringView>) {
        appendString(value.asString());
      } else if constexpr (std::is_same_v<T, uint8_t>) {
        append(value.asBoolean());
      } else if constexpr (std::is_floating_point_v<T>) {
        append(static_cast<T>(value.asDouble()));
      } else {
        append(static_cast<T>(value.asWide()));
      }
    });
  }
}

void BlockBuilder::appendRows(const Block& block, Selection rows) {
  if (block.isFlat()) {
    appendFlatRows(block, rows);
  } else if (block.isDictionary() && rows.isRun()) {
    appendFlatRows(block.storage(), Selection::of(block.indices() + rows[0], rows.size()));
  } else {
    std::array<uint32_t, 256> positions;  // NOLINT(*-member-init): filled before it is read.
    for (uint32_t begin = 0; begin < rows.size(); begin += positions.size()) {
      const Selection part = rows.slice(begin, std::min<uint32_t>(positions.size(), rows.size() - begin));
      part.forEach([&](size_t i, size_t row) { positions[i] = block.storageRow(row); });
      appendFlatRows(block.storage(), Selection::of(positions.data(), part.size()));
    }
  }
}

void BlockBuilder::appendFlatRows(const Block& block, Selection rows) {
  const uint32_t first = size_;
  if (type_->isNested()) {
    appendEntries(block, rows);
  } else if (block.physical() != type_->physical) {
    KAON_CHECK(type_->physical == Physical::kInt128);
    const auto* narrow = block.values<int64_t>();
    auto* out = reinterpret_cast<Int128*>(extend(rows.size()));
    rows.forEach([=](size_t i, size_t row) { out[i] = narrow[row]; });
  } else {
    dispatchScalar(type_->physical, [&]<typename T> {
      const T* __restrict values = block.values<T>();
      T* __restrict out = reinterpret_cast<T*>(extend(rows.size()));
      rows.forEach([=](size_t i, size_t row) { out[i] = values[row]; });
      if constexpr (std::is_same_v<T, StringView>) {
        for (StringView& text : std::span(out, rows.size())) {
          if (!text.isInline()) text = arena_->copy(text.view());
        }
      }
    });
  }
  if (const uint64_t* validity = block.validity()) {
    rows.forEach([&](size_t i, size_t row) {
      if (!bits::test(validity, row)) markNull(first + static_cast<uint32_t>(i));
    });
  }
}

void BlockBuilder::appendEntries(const Block& block, Selection rows) {
  KAON_CHECK(block.physical() == type_->physical);
  if (type_->physical == Physical::kRow) {
    for (size_t i = 0; i < children_.size(); ++i) children_[i].appendFlatRows(*block.child(i), rows);
    extend(rows.size());
    return;
  }
  rows.forEach([&](size_t, size_t row) {
    const EntryRange range = block.isNull(row) ? EntryRange{} : block.ranges()[row];
    for (size_t i = 0; i < children_.size(); ++i) {
      children_[i].appendFlatRows(*block.child(i), Selection::run(range.offset, range.size));
    }
    closeEntry();
  });
}

void BlockBuilder::closeEntry() {
  char* entry = extend(1);
  const uint32_t end = type_->physical == Physical::kRow ? size_ : children_.front().size();
  KAON_CHECK(std::ranges::all_of(children_, [&](const BlockBuilder& child) { return child.size() == end; }));
  const EntryRange range{entriesEnd_, end - entriesEnd_};
  std::memcpy(entry, &range, width_);
  entriesEnd_ = end;
}

void BlockBuilder::abandonEntry() { truncate(size_); }

void BlockBuilder::truncate(uint32_t size) {
  const bool hasRanges = type_->isNested() && type_->physical != Physical::kRow;
  for (uint32_t row = size; row < size_; ++row) {
    if (row / 64 < validity_.size()) bits::set(validity_.data(), row);
    if (hasRanges) entriesEnd_ -= reinterpret_cast<const EntryRange*>(values_.data())[row].size;
  }
  size_ = size;
  values_.resize(size * width_);
  for (BlockBuilder& child : children_) child.truncate(hasRanges ? entriesEnd_ : size);
}

BlockPtr BlockBuilder::peek() {
  BufferPtr validity;
  if (!validity_.empty()) {
    if (validity_.size() < bits::words(size_)) validity_.resize(bits::words(size_), ~uint64_t{0});
    validity = validity_.buffer();
  }
  if (!type_->isNested()) return Block::flat(type_->physical, size_, values_.buffer(), std::move(validity), arena_);
  std::vector<BlockPtr> children;
  children.reserve(children_.size());
  for (BlockBuilder& child : children_) children.push_back(child.peek());
  return Block::nested(type_->physical, size_, width_ == 0 ? nullptr : values_.buffer(), std::move(validity),
                       std::move(children));
}

BlockPtr BlockBuilder::build() {
  BlockPtr block = peek();
  *this = BlockBuilder(type_);
  return block;
}

}  // namespace kaon
