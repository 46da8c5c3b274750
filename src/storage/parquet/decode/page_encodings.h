#pragma once

#include "base/memory.h"
#include "storage/parquet/footer.h"

namespace kaon::parquet {

/// The `count` values of a page in PLAIN, from RLE booleans, the DELTA encodings or BYTE_STREAM_SPLIT. These are
/// decoded whole, so that one set of loops picks from them all. `values` lies in a Buffer.
BufferPtr toPlainEncoding(const Field& leaf, PageEncoding encoding, std::string_view values, uint32_t count);

}  // namespace kaon::parquet
