#pragma once

#include "resolve/reading.hpp"

namespace targetkit {

/// Reports a node that is not of that type, with the same value in the right type where there is one.
void reportWrongType(Reading& reading, const Node& node, OptionType expected);

}  // namespace targetkit
