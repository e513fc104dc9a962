#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "targetkit.hpp"

namespace targetkit::fuzzing {

inline std::string_view inputOf(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Stops the fuzzer, which then saves the input.
inline void check(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

inline void checkRanges(const Diagnostics& diagnostics, std::string_view text) {
  check(diagnostics.size() <= kMaxDiagnostics, "diagnostics are limited");
  for (const Diagnostic& diagnostic : diagnostics) {
    const auto& range = diagnostic.range;
    check(range && range->start <= range->end && range->end <= text.size(), "a range lies inside the text");
  }
}

}  // namespace targetkit::fuzzing
