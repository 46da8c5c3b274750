#pragma once

#include <random>

namespace kaon {

/// This thread's generator. Its numbers are not fit for secrets.
std::mt19937_64& randomGenerator();

}  // namespace kaon
