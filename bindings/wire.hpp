#pragma once

#include <functional>
#include <string_view>

#include "targetkit.hpp"

// Arguments and replies are JSON. What JSON lacks travels as an object with one key that starts
// with NUL, which JavaScript lets into no other key.

namespace targetkit::bindings {

/// JSON from npm/src/bridge/encode.ts, with its targets and foreign values restored.
Value decode(std::string_view json);

/// A value whose targets JavaScript can turn into its own.
Value encode(const Value& value);

Value encode(const Path& path);

/// The text that a diagnostic's range lies in.
using SourceOf = std::function<std::string_view(const Diagnostic&)>;

/// With ranges in UTF-16 units.
Value encode(const Diagnostics& diagnostics, const SourceOf& sourceOf);

}  // namespace targetkit::bindings
