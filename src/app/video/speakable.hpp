#pragma once

#include <string>
#include <string_view>

#include "text/catalogue.hpp"

namespace takeback::app {

/// A sentence of the catalogue's language, with each move and square in words: "Nxf7+" is "knight takes f7, check".
std::string speakable(std::string_view sentence, const text::Catalogue& catalogue);

}  // namespace takeback::app
