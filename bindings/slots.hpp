#pragma once

#include "targetkit.hpp"

// A target's fields as numbers and one string, from which JavaScript builds its objects faster than
// it parses JSON. npm/src/bridge/slots.ts reads them.

namespace targetkit::bindings {

/// The count of attributes, then each one's name and value.
void writeAttrs(const Target& target);

/// The values kind, tag, keys, device type and host.
void writeHead(const Target& target);

}  // namespace targetkit::bindings
