#pragma once

#include "resolve/reading.hpp"

// The errors for names that the resolver does not find, with their suggestions.

namespace targetkit {

/// `name` is a `kind` member, or a whole spec that is no tag either.
void reportUnknownKind(Reading& reading, const Node& name);
void reportUnknownTag(Reading& reading, const Node& name);
void reportUnknownOption(Reading& reading, const Site& site, const Node& member);
void reportMissingKind(Reading& reading, const Node& config);

}  // namespace targetkit
