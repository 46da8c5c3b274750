#pragma once

#include <string>
#include <string_view>

namespace kaon {

/// Rewrites a pattern in Trino's dialect of Java's syntax for PCRE2, with the options that Regexp sets.
std::string javaPatternToPcre(std::string_view pattern);

}  // namespace kaon
