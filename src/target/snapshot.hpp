#pragma once

#include "config/value.hpp"

// A binding keeps targets outside the core as data, and hands them back without resolving them
// again. That data is toConfig()'s, but a user's kind, which may be gone by then, is described in place.
// It is no stored format: it lasts only as long as the process.

namespace targetkit {

/// Whether the snapshot differs from toConfig().
bool hasUsersKinds(const Target& target);

Config takeSnapshot(const Target& target);

/// `snapshot` must be what takeSnapshot() gave, or the same read from JSON.
Target restoreSnapshot(const Config& snapshot);

}  // namespace targetkit
