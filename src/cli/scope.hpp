#pragma once

#include <vector>

#include "cli/context.hpp"
#include "library/scope.hpp"

// The flags that choose one person's games.
namespace takeback::cli {

/// Those flags, and then a command's own.
std::vector<Parameter> with_scope_flags(const std::vector<Parameter>& own);

library::Scope read_scope(Context& context);

}  // namespace takeback::cli
