#pragma once

#include <span>

#include "base/embedded_file.hpp"

namespace takeback::picture {

/// The SVG files of data/pieces, such as `white-knight.svg`.
std::span<const base::EmbeddedFile> piece_drawings();

}  // namespace takeback::picture
