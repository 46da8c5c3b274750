#pragma once

#include "exchange/output_buffer.h"
#include "exec/operator.h"

namespace kaon {

/// One destination of another task's output buffer.
struct ExchangeSource {
  using Deliver = std::function<void(std::expected<PageBatch, Error>)>;

  /// Asks as OutputBuffer::read() does. `deliver` is called once, from any thread, with a batch that may be empty.
  std::function<void(uint64_t token, size_t maxBytes, Deliver deliver)> fetch;
  std::function<void()> close;
};

/// The pages of the sources in any order, fetched ahead up to `capacity` bytes from the first poll on. Unlike other
/// streams, its copies may be polled by several threads. The sources are closed when the last copy is gone.
PageStream exchangeStream(std::vector<ExchangeSource> sources, std::vector<TypeRef> types, size_t capacity);

}  // namespace kaon
