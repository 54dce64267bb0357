#pragma once

#include <filesystem>

#include "app/doctor.hpp"

// The doctor's checks of the data folder. They throw base::Error for a failure.
namespace takeback::app {

/// It makes a library where there is none, but changes none that is there.
Check examine_library(const std::filesystem::path& data_folder);

Check examine_disk(const std::filesystem::path& data_folder);

}  // namespace takeback::app
