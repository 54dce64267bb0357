#pragma once

#include <vector>

#include "lesson/findings.hpp"
#include "lesson/scene.hpp"

namespace takeback::lesson {

/// The whole lesson: the player's line, the error and how often, its punishment, the better move and its idea.
std::vector<Scene> storyboard(const Lesson& lesson, const Findings& findings);

}  // namespace takeback::lesson
