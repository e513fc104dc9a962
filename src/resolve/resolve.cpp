#include "resolve/resolve.hpp"

#include "lint/lint.hpp"
#include "lint/releases.hpp"
#include "resolve/expand.hpp"
#include "resolve/resolver.hpp"
#include "resolve/rewrite.hpp"
#include "support/text.hpp"

namespace targetkit {
namespace {

std::optional<Target> read(Reading& reading, const Spec& spec, const ResolveOptions& options) {
  if (!options.tags.empty()) reading.lookup.overlay.tags = &options.tags;
  reading.systemTriple = options.systemTriple;
  Node* root = readArgument(reading, spec);
  std::optional<Target> target = root != nullptr ? Resolver(reading).resolve(*root) : std::nullopt;

  if (!options.host.isNull()) {
    Node* hostRoot = readArgument(reading, options.host, "host");
    const auto host = hostRoot != nullptr ? Resolver(reading, 2).resolve(*hostRoot, true) : std::nullopt;
    if (target && host) target = target->withHost(*host).value;
  }
  if (reading.reporter.errorCount() > 0) target.reset();
  return target;
}

Result<Target> review(Reading& reading, std::optional<Target> target, bool wantsWarnings) {
  checkReleases(reading);
  const bool isValid = target && reading.reporter.errorCount() == 0;
  if (isValid && !wantsWarnings) return std::move(*target);
  lint(reading);
  if (isValid) return {std::move(*target), reading.reporter.take()};
  return reading.reporter.take();
}

}  // namespace

Result<Target> resolve(const Spec& spec, const ResolveOptions& options) {
  Reading reading;
  reading.release = options.tvm;
  reading.opensTargets = options.tvm.has_value();
  std::optional<Target> target = read(reading, spec, options);
  if (target && !options.tvm) return std::move(*target);
  return review(reading, std::move(target), false);
}

Result<Target> validate(const Spec& spec, const ResolveOptions& options) {
  Reading reading;
  reading.release = options.tvm;
  reading.opensTargets = true;
  return review(reading, read(reading, spec, options), true);
}

Releases supportedReleases(const Spec& spec, const ResolveOptions& options) {
  Reading reading;
  reading.opensTargets = true;
  return read(reading, spec, options) ? acceptingReleases(reading) : Releases::none();
}

Result<Config> migrate(const Spec& spec, const ResolveOptions& options) {
  Reading reading;
  reading.opensTargets = true;
  if (!read(reading, spec, options)) return review(reading, std::nullopt, true).diagnostics;
  Config config = rewriteForMain(*reading.documents->root);
  reportMigration(reading);
  lint(reading);
  return {std::move(config), reading.reporter.take()};
}

}  // namespace targetkit
