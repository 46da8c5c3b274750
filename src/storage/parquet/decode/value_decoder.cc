#include "storage/parquet/decode/value_decoder.h"

#include "storage/parquet/decode/page_encodings.h"

namespace kaon::parquet {
namespace {

/// Moves the first `count` values to the rows that are valid, and gives the others `filler`.
template <typename T>
void spread(T* values, size_t count, const uint64_t* validity, size_t rows, T filler) {
  for (size_t row = rows; row-- > count;) {
    const bool valid = bits::test(validity, row);
    count -= valid ? 1 : 0;
    const T value = values[count];
    values[row] = __builtin_unpredictable(valid) ? value : filler;
  }
}

}  // namespace

ValueDecoder::ValueDecoder(PageReader& pages, const Field& leaf, const ColumnChunk& chunk)
    : pages_(pages),
      leaf_(leaf),
      physical_(storedPhysical(leaf)),
      width_(widthOf(physical_)),
      expectsNulls_(chunk.nulls.value_or(0) > 0) {}

PageBody ValueDecoder::load(const PageHeader& page) {
  pageBytes_ = nullptr;
  if (usesDictionary(page.encoding) && !dictionary_ && pages_.dictionaryPage()) loadDictionary();
  return pages_.load(page);
}

void ValueDecoder::loadDictionary() {
  const PageHeader& page = *pages_.dictionaryPage();
  require(page.encoding == PageEncoding::kPlain || page.encoding == PageEncoding::kPlainDictionary,
          "a dictionary has an unknown encoding");
  PlainDecoder decoder(leaf_, pages_.load(page).values, page.values);
  // The spare entry is for a null.
  BufferPtr values = allocateBytes((size_t{page.values} + 1) * width_);
  std::memset(values->as() + (page.values * width_), 0, width_);
  decoder.read({Selection::all(page.values)}, values->as());
  dictionary_ = Block::flat(physical_, page.values, std::move(values), nullptr,
                            physical_ == Physical::kString ? pages_.takeBuffer() : nullptr);
}

void ValueDecoder::startPage(const PageHeader& page, std::string_view values, uint32_t count) {
  if (count == 0) return;
  pageUsesDictionary_ = usesDictionary(page.encoding);
  if (pageUsesDictionary_) {
    require(dictionary_ != nullptr, "a column lacks its dictionary");
    ByteCursor input(values);
    const uint8_t width = input.byte();
    indexDecoder_ = RunDecoder(input.rest(), width);
    return;
  }
  if (page.encoding != PageEncoding::kPlain) {
    pageBytes_ = toPlainEncoding(leaf_, page.encoding, values, count);
    values = {pageBytes_->as(), pageBytes_->size()};
  } else if (physical_ == Physical::kString) {
    pageBytes_ = pages_.takeBuffer();
  }
  plainDecoder_ = PlainDecoder(leaf_, values, count);
}

void ValueDecoder::reserve(size_t rows) {
  if (rows <= capacity_) return;
  capacity_ = std::max(rows, capacity_ * 2);
  if (values_) values_->resize(capacity_ * width_);
  if (indices_) indices_->resize(capacity_ * sizeof(uint32_t));
}

char* ValueDecoder::room() {
  if (!values_) values_ = allocateBytes(capacity_ * width_);
  return values_->as() + (count_ * width_);
}

void ValueDecoder::append(Picks picks) {
  if (picks.size() == 0) return;
  if (!pageUsesDictionary_) {
    if (indices_) flattenIndices();
    plainDecoder_.read(picks, room());
    keep(pageBytes_);
  } else if (physical_ == Physical::kString && !values_) {
    if (!indices_) indices_ = allocate<uint32_t>(capacity_);
    readIndices(picks, indices_->as<uint32_t>() + count_);
  } else {
    scratch_.resize(picks.size());
    readIndices(picks, scratch_.data());
    copyPicks(dictionary_->valuesBuffer()->as(), width_, {Selection::of(scratch_.data(), picks.size())}, room());
    keep(dictionary_->owner());
  }
  count_ += picks.size();
}

void ValueDecoder::readIndices(Picks picks, uint32_t* out) {
  indexDecoder_.read(picks, out);
  uint32_t highest = 0;
  for (const uint32_t index : std::span(out, picks.size())) highest = std::max(highest, index);
  require(highest < dictionary_->size(), "an index lies outside its dictionary");
}

void ValueDecoder::flattenIndices() {
  values_ = allocateBytes(capacity_ * width_);
  copyPicks(dictionary_->valuesBuffer()->as(), width_, {Selection::of(indices_->as<uint32_t>(), count_)},
            values_->as());
  keep(dictionary_->owner());
  indices_ = nullptr;
}

void ValueDecoder::keep(Owner owner) {
  if (physical_ == Physical::kString && (owners_.empty() || owners_.back() != owner))
    owners_.push_back(std::move(owner));
}

BlockPtr ValueDecoder::finish(uint32_t rows, BufferPtr validity) {
  if (count_ == rows) validity = nullptr;
  BlockPtr block;
  if (indices_) {
    block = finishDictionary(rows, validity);
  } else {
    room();
    if (validity) {
      dispatchScalar(physical_,
                     [&]<typename T> { spread(values_->as<T>(), count_, validity->as<uint64_t>(), rows, T{}); });
    }
    Owner owner = owners_.empty() ? nullptr : combineOwners(std::exchange(owners_, {}));
    block = Block::flat(physical_, rows, std::move(values_), std::move(validity), std::move(owner));
  }
  count_ = 0;
  capacity_ = 0;
  return block;
}

BlockPtr ValueDecoder::finishDictionary(uint32_t rows, const BufferPtr& validity) {
  const uint32_t nullIndex = dictionary_->size();
  if (validity) spread(indices_->as<uint32_t>(), count_, validity->as<uint64_t>(), rows, nullIndex);
  if ((validity || expectsNulls_) && !nullableDictionary_) {
    BufferPtr entries = bits::filled(nullIndex + 1, true);
    bits::clear(entries->as<uint64_t>(), nullIndex);
    nullableDictionary_ =
        Block::flat(physical_, nullIndex + 1, dictionary_->valuesBuffer(), std::move(entries), dictionary_->owner());
  }
  return Block::dictionary(nullableDictionary_ ? nullableDictionary_ : dictionary_, std::move(indices_), rows);
}

}  // namespace kaon::parquet
