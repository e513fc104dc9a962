#pragma once

#include <cstddef>
#include <optional>

#include "read/node.hpp"
#include "read/reporter.hpp"

namespace targetkit {

/// Reads a Value, which must outlive the nodes. Returns about how long it would be as JSON, or
/// nothing if it is past a limit.
std::optional<std::size_t> readData(const Value& value, Document& document, Arena& arena, Reporter& reporter);

}  // namespace targetkit
