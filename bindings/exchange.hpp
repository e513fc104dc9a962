#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "targetkit.hpp"

// Text crosses the boundary in buffers that both sides can see, so that each call takes and returns
// only integers. npm/src/bridge/core.ts is the other half.

namespace targetkit::bindings {

/// A stretch of WebAssembly memory.
struct Stretch {
  const void* start = nullptr;
  std::size_t length = 0;
};

/// Where JavaScript finds the buffers. It reads these as 32-bit integers, in this order.
struct Exchange {
  Stretch input;
  Stretch reply;
  /// The text of a target that was just resolved.
  Stretch target;
  Stretch slots;
};

Exchange& exchange();

/// Makes room for at least that much input.
void reserveInput(std::size_t bytes);
std::string_view input(std::size_t start, std::size_t length);

void setReply(const Value& reply);
void setTarget(const Target& target);

/// Keeps the input of the call in progress, whose spec the core is still reading, from nested calls.
class InputGuard {
 public:
  InputGuard();
  InputGuard(const InputGuard&) = delete;
  InputGuard& operator=(const InputGuard&) = delete;
  ~InputGuard();

 private:
  Stretch outer_;
};

}  // namespace targetkit::bindings
