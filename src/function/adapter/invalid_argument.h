#pragma once

#include "function/adapter/checked.h"

namespace kaon {

inline Failure invalidArgument(std::string_view message) {
  return fail(ErrorCode::kInvalidFunctionArgument, "{}", message);
}

}  // namespace kaon
