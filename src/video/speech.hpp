#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "video/sound.hpp"
#include "video/tools.hpp"

namespace takeback::video {

/// Is told what share of a step is done, from 0 to 1.
using Report = std::function<void(double)>;

/// A sound for each text, and silence for an empty one. The texts go to the program's input, never into its arguments.
/// It may leave files in `scratch`. Throws base::Error.
std::vector<Sound> speak(const Voice& voice, std::span<const std::string> texts, const std::filesystem::path& scratch,
                         const Report& report, const std::stop_token& stop);

}  // namespace takeback::video
