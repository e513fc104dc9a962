#include "lint/lint.hpp"

namespace targetkit {
namespace {

void lintBounds(Reporter& reporter, const Node& node) {
  if (node.type != NodeType::integer) return;
  const auto warn = [&](std::string_view rule) {
    reporter.warning(Code::outOfRange, wholeOf(node), "{} makes no sense for `{}`; give {}, or remove the option",
                     {node.integer, node.key, rule});
  };
  const Bounds bounds = node.option->bounds;
  if (bounds == Bounds::positive && node.integer < 1) warn("1 or more");
  if (bounds == Bounds::notNegative && node.integer < 0) warn("0 or more");
  if (bounds == Bounds::optimizationLevel && (node.integer < 0 || node.integer > 3)) warn("0, 1, 2 or 3");
}

void lintCommonOptions(Reporter& reporter, const Site& site) {
  for (const Node* field : std::span(site.fields, site.kind->options.size())) {
    if (field != nullptr) lintBounds(reporter, *field);
  }
  if (const Node* device = site.field("from_device")) {
    reporter.warning(
        Code::machineDependent, keyOf(*device),
        "`from_device` makes TVM read limits from a device of the machine that it runs on, so the target differs "
        "from one machine to the next; write the limits out");
  }
  if (site.isHost && !canBeHost(site.kind->deviceType)) {
    reporter.warning(Code::hostNotCpu, valueOf(blame(*site.kindNode, site.spec)), kHostNotCpuMessage,
                     {site.kind->name});
  }
}

}  // namespace

void lint(Reading& reading) {
  Reporter& reporter = reading.reporter;
  for (const Node* repeat : reading.repeats) {
    reporter.warning(Code::duplicateOption, keyOf(*repeat),
                     "`{}` is given again, and only its last value counts; remove the others", {repeat->key});
  }
  for (const Site* site = reading.sites; site != nullptr && !reporter.isFull(Severity::warning); site = site->next) {
    lintCommonOptions(reporter, *site);
    if (site->kind->name == "llvm") lintCpu(reporter, *site);
    lintGpu(reporter, *site);
  }
}

}  // namespace targetkit
