#pragma once

// The public API of targetkit's core. docs/cpp.md is the guide; each header documents its part.

#include "compile/compilation_config.hpp"
#include "compile/virtual_device.hpp"
#include "config/print.hpp"
#include "config/value.hpp"
#include "diagnostics/diagnostic.hpp"
#include "diagnostics/fixes.hpp"
#include "hardware/cpu_table.hpp"
#include "kinds/kinds.hpp"
#include "releases/release.hpp"
#include "resolve/resolve.hpp"
#include "support/limits.hpp"
#include "tags/tags.hpp"
#include "target/inspect.hpp"
#include "target/scope.hpp"
#include "target/target.hpp"
