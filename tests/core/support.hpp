#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

#include "targetkit.hpp"

template <>
struct Catch::StringMaker<targetkit::Target> {
  static std::string convert(const targetkit::Target& target) { return target.toString(); }
};

template <>
struct Catch::StringMaker<targetkit::Value> {
  static std::string convert(const targetkit::Value& value) { return targetkit::print(value); }
};

namespace targetkit::testing {

using Codes = std::vector<std::string>;

inline Codes codesOf(const Diagnostics& diagnostics) {
  Codes codes;
  for (const Diagnostic& diagnostic : diagnostics) codes.emplace_back(nameOf(diagnostic.code));
  return codes;
}

template <typename T>
Codes codesOf(const Result<T>& result) {
  return codesOf(result.diagnostics);
}

/// The value, or a failure of the test that shows the errors.
template <typename T>
T must(const Result<T>& result) {
  if (!result) FAIL(result.diagnostics[0].message);
  return *result;
}

inline Target target(const Spec& spec, const ResolveOptions& options = {}) { return must(resolve(spec, options)); }

}  // namespace targetkit::testing
