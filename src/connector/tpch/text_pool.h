#pragma once

#include <thread>

#include "base/memory.h"
#include "base/signal.h"

namespace kaon::tpch {

/// The generated prose of which every comment is an excerpt. It is written once, on a thread of its own, when it is
/// first asked for, and charged to no query. Thread-safe.
class TextPool {
 public:
  static constexpr int64_t kSize = 300 << 20;

  /// All catalogs of a process share one pool.
  static TextPool& shared();

  /// Starts the writing if need be. Fires when text() can be read.
  SignalPtr prepare();
  const BufferPtr& text() const { return text_; }

 private:
  std::once_flag started_;
  const SignalPtr ready_ = std::make_shared<Signal>();
  BufferPtr text_;
  std::jthread writer_;
};

}  // namespace kaon::tpch
