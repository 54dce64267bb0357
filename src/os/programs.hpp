#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "os/process.hpp"

// Finding other programs, and running one to its end.
namespace takeback::os {

/// Where the setup scripts put what they build or fetch: `takeback` in the user's cache.
std::filesystem::path cache_folder();

bool is_program(const std::string& path);

/// The first program of that name on PATH.
std::optional<std::string> find_on_path(const std::string& name);

/// The program that a setting names: by its path if it has a slash, else on PATH.
std::optional<std::string> find_program(const std::string& name_or_path);

struct Command {
  std::string path;
  std::vector<std::string> arguments{};  ///< Each arrives as it is: no shell reads them.
  std::string input{};
  std::chrono::milliseconds patience = std::chrono::minutes(1);
};

/// A program that cannot be started has not succeeded, and `how` says why. One that is late or stopped is killed.
tl::expected<Ending, ReadFailure> run(const Command& command, const std::stop_token& stop = {});

}  // namespace takeback::os
