#pragma once

#include "base/serial.h"
#include "data/type.h"
#include "data/value.h"

namespace kaon {

template <>
struct Serial<TypeRef> {
  static void write(std::string& out, TypeRef type);
  static TypeRef read(SerialInput& in);
};

template <>
struct Serial<Value> {
  static void write(std::string& out, const Value& value);
  static Value read(SerialInput& in);
};

}  // namespace kaon
