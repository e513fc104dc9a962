// The core from C++, without Emscripten.

#include <iostream>

#include "targetkit.hpp"

namespace tk = targetkit;

int main() {
  const tk::Result<tk::Target> gpu = tk::resolve("nvidia/nvidia-a100");
  if (!gpu) return 1;
  std::cout << tk::textOf(gpu->attr("arch")) << '\n';

  const auto board = tk::registerTag("acme/board", tk::Config{{"tag", "raspberry-pi/4b-aarch64"}, {"num-cores", 2}});
  if (!board) return 1;
  const tk::TargetScope scope(*board);
  std::cout << tk::print(*tk::TargetScope::required()->getAttr("num-cores", 1)) << " cores\n";

  for (const tk::Diagnostic& problem : tk::validate(R"({"kind": "llvm", "mcpu": "skylak"})").diagnostics) {
    std::cout << tk::nameOf(problem.code) << ": " << problem.message << '\n';
  }
}
