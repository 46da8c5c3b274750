#pragma once

#include "storage/parquet/decode/plain_decoder.h"
#include "storage/parquet/decode/run_decoder.h"
#include "storage/parquet/page_reader.h"

namespace kaon::parquet {

/// Collects values from the pages of one column chunk into Blocks of the stored physical type. Strings that all come
/// from the dictionary make dictionary blocks, which share a base; everything else is flat.
class ValueDecoder {
 public:
  ValueDecoder(PageReader& pages, const Field& leaf, const ColumnChunk& chunk);

  /// Loads a data page, and first the dictionary if this is the first page to need it.
  PageBody load(const PageHeader& page);
  /// Prepares for picking from the page just loaded, which holds `count` values other than null.
  void startPage(const PageHeader& page, std::string_view values, uint32_t count);

  /// Makes room for a block of `rows` rows.
  void reserve(size_t rows);
  /// Appends values of the current page, after those picked before.
  void append(Picks picks);
  /// A block with the appended values at its rows that are not null.
  BlockPtr finish(uint32_t rows, BufferPtr validity);

 private:
  void loadDictionary();
  void readIndices(Picks picks, uint32_t* out);
  void flattenIndices();
  void keep(Owner owner);
  BlockPtr finishDictionary(uint32_t rows, const BufferPtr& validity);
  char* room();

  PageReader& pages_;
  const Field& leaf_;
  const Physical physical_;
  const size_t width_;

  BlockPtr dictionary_;
  /// The dictionary and then a null.
  BlockPtr nullableDictionary_;
  bool expectsNulls_;

  bool pageUsesDictionary_ = false;
  RunDecoder indexDecoder_;
  PlainDecoder plainDecoder_;
  /// What the plain decoder reads, unless the page reader may reuse it.
  BufferPtr pageBytes_;

  size_t capacity_ = 0;
  size_t count_ = 0;
  /// The block so far is in one of these.
  BufferPtr indices_;
  BufferPtr values_;
  std::vector<Owner> owners_;
  ChargedVector<uint32_t> scratch_;
};

}  // namespace kaon::parquet
