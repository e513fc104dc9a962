#pragma once

#include <string_view>

#include "resolve/reading.hpp"
#include "resolve/spec.hpp"

// Each of these returns null after it has reported an error.

namespace targetkit {

/// The root node of an argument of the call. `name` is empty for the spec itself.
Node* readArgument(Reading& reading, const Spec& spec, std::string_view name = {});

/// The root node of a Value that expands `via`.
Node* expandData(Reading& reading, Node& via, const Value& value, Author author);

/// What a spec's node stands for. Text is tried as a tag, JSON and an option string, again and
/// again, until it is no text or can only be the name of a kind.
Node* expandSpec(Reading& reading, Node& spec);

/// The config of the tag that a `tag` member extends.
Node* expandTag(Reading& reading, Node& name);

}  // namespace targetkit
