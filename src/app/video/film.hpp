#pragma once

#include "app/video/script.hpp"
#include "video/film.hpp"

namespace takeback::app {

/// A slide for each scene.
video::Film film_of(const lesson::Lesson& lesson, const Script& script, const text::Catalogue& catalogue);

/// "5… h6", with the language's piece letters.
std::string numbered_move(const chess::Position& position, chess::Move move, const text::Catalogue& catalogue);

}  // namespace takeback::app
