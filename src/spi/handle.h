#pragma once

#include "data/serial.h"
#include "spi/table.h"

namespace kaon {

/// T is a plain struct of numbers, strings, containers, types, values and other such structs.
template <typename T>
Handle packHandle(const T& contents) {
  return {serialize(contents)};
}

template <typename T>
T unpackHandle(const Handle& handle) {
  return deserialize<T>(handle.bytes);
}

}  // namespace kaon
