#include "exchange.hpp"

#include <utility>

namespace targetkit::bindings {
namespace {

Exchange shared;
Printer replyPrinter;
Printer targetPrinter;

Stretch stretchOf(std::string_view text) { return {text.data(), text.size()}; }

void replaceInput(Stretch input) { delete[] static_cast<const char*>(std::exchange(shared.input, input).start); }

}  // namespace

Exchange& exchange() { return shared; }

void reserveInput(std::size_t bytes) { replaceInput({new char[bytes], bytes}); }

std::string_view input(std::size_t start, std::size_t length) {
  return {static_cast<const char*>(shared.input.start) + start, length};
}

void setReply(const Value& reply) { shared.reply = stretchOf(replyPrinter.print(reply)); }
void setTarget(const Target& target) { shared.target = stretchOf(targetPrinter.print(target)); }

InputGuard::InputGuard() : outer_(std::exchange(shared.input, {})) {}
InputGuard::~InputGuard() { replaceInput(outer_); }

}  // namespace targetkit::bindings
