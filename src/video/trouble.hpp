#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "base/error.hpp"
#include "os/process.hpp"

// How trouble with a program or a file becomes a base::Error.
namespace takeback::video {

base::Error called_off();
base::Error program_failed(std::string_view path, std::string_view how);

/// What the program wrote, if it ended well.
std::string output_of(std::string_view path, tl::expected<os::Ending, os::ReadFailure> ending);

/// At low priority, since nobody sits waiting for a video.
class BackgroundProcess : public os::Process {
public:
  BackgroundProcess(const std::string& path, std::vector<std::string> arguments);
};

void write_whole_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace takeback::video
