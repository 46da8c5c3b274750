#pragma once

#include "function/json/json_item_operators.h"
#include "function/json/json_path.h"

namespace kaon {

/// The sequence that each name of a PASSING clause stands for.
using JsonPathVariables = std::map<std::string_view, JsonItems>;

/// The items that the path finds. Throws PATH_EVALUATION_ERROR, or INVALID_FUNCTION_ARGUMENT for a path that visits
/// too many.
JsonItems evaluateJsonPath(const JsonPath& path, const JsonItem& document, const JsonPathVariables& variables,
                           JsonItemOperators& operators);

}  // namespace kaon
