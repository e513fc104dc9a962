#pragma once

#include <span>
#include <string_view>

#include "request.hpp"

namespace targetkit::bindings {

/// Something that JavaScript can ask for by name. npm/src/bridge/operations.ts has their types.
struct Operation {
  const char* name;
  Config (*run)(const Request& request);
};

std::span<const Operation> targetOperations();
std::span<const Operation> tagOperations();
std::span<const Operation> kindOperations();
std::span<const Operation> compileOperations();
std::span<const Operation> tableOperations();

}  // namespace targetkit::bindings
