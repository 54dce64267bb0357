#pragma once

#include <string_view>

#include "app/sighting.hpp"
#include "text/markup.hpp"

// Boards as inline SVG, which need no font and no other file.
namespace takeback::api {

using text::Markup;

/// The squares and men that every diagram refers to. A page has it once.
Markup diagram_shapes();

/// From the side of the report's player, with an arrow for each of the sighting's moves.
Markup diagram(const app::Sighting& sighting, std::string_view description);

}  // namespace takeback::api
