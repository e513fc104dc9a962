#pragma once

#include "resolve/reading.hpp"

namespace targetkit {

/// The releases that have everything that the spec uses.
Releases acceptingReleases(const Reading& reading);

/// Reports what the reading's release lacks; with no release, warns of what main has dropped.
void checkReleases(Reading& reading);

/// Warns of the options that migration drops, and of the retired kinds that it cannot help.
void reportMigration(Reading& reading);

}  // namespace targetkit
