#pragma once

#include "read/node.hpp"

// Both take a spec that has resolved, and give back what was written: no defaults, nothing derived.

namespace targetkit {

/// As a config that TVM's main reads: renamed and dropped options, and tags that it lacks written out.
Config rewriteForMain(const Node& spec);

/// As a config with the same meaning: options under today's names, and nothing dropped.
Config rewriteAsConfig(const Node& spec);

/// Whether rewriteForMain() leaves this member of a config of that kind out.
bool isDroppedForMain(const Node& member, const Kind& kind);

}  // namespace targetkit
