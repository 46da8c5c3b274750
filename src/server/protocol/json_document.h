#pragma once

#include <boost/json/value.hpp>

namespace kaon {

namespace json = boost::json;

enum class JsonLayout : uint8_t { kCompact, kIndented };

/// Unlike Boost's own text, it is valid whatever bytes the strings hold, and its numbers are easy to read.
std::string jsonDocument(const json::value& value, JsonLayout layout);

}  // namespace kaon
