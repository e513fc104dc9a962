#include <algorithm>

#include "check.hpp"

using namespace targetkit;
using namespace targetkit::fuzzing;

namespace {

// A printed form may pass a limit that the spec stayed under.
bool readsBackAs(const std::string& text, const Target& target) {
  const Result<Target> again = resolve(text);
  return again ? *again == target : again.diagnostics[0].code == Code::limitExceeded;
}

void checkTarget(std::string_view text, const Target& target, const Diagnostics& warnings) {
  check(readsBackAs(target.toString(), target), "toString() reads back");
  check(readsBackAs(target.toPython(), target), "toPython() reads back");
  const Result<std::string> printed = target.toOptionString();
  check(!printed || readsBackAs(*printed, target), "toOptionString() reads back");
  check(static_cast<bool>(resolve(applyFixes(text, warnings))), "safe fixes bring no error");
  const Result<Config> migrated = migrate(text);
  check(migrated && resolve(*migrated), "a migrated config resolves");
  check(target.vectorBits() >= 0 && !explain(target).empty(), "a target can be inspected");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = inputOf(data, size);
  const Result<Target> checked = validate(text);
  checkRanges(checked.diagnostics, text);
  check(checked.diagnostics.hasErrors() == !checked, "there is a target unless there is an error");
  check(resolve(text).value == checked.value, "resolve() agrees with validate()");

  const Release release{kFirstRelease.minor + static_cast<int>(size % (kMain.minor - kFirstRelease.minor + 1))};
  const Result<Target> inRelease = validate(text, {.tvm = release});
  checkRanges(inRelease.diagnostics, text);
  check(supportedReleases(text).contains(release) == static_cast<bool>(inRelease), "supportedReleases() agrees");
  if (checked) checkTarget(text, *checked, checked.diagnostics);
  return 0;
}
