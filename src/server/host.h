#pragma once

#include <cstddef>
#include <cstdint>

/// What the machine, or the container, gives this process.
namespace kaon {

size_t availableProcessors();
int64_t availableMemory();

}  // namespace kaon
