#pragma once

#include <tl/expected.hpp>

#include "prose/reading.hpp"

namespace takeback::prose {

/// A reading of the whole sentence in which all that it says is true, or else what is wrong with it.
tl::expected<Reading, Fault> read_sentence(const Knowledge& knowledge, Tokens tokens, const Scene& scene);

}  // namespace takeback::prose
