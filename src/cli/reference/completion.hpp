#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace takeback::cli {

struct Candidate {
  std::string word;
  std::string_view help_key{};  ///< Empty for a value.
};

struct Completion {
  std::vector<Candidate> candidates{};
  bool offers_files = false;
};

/// What may stand after the words `before`, and begins as `typed` does.
Completion complete(std::span<const Command> commands, std::span<const std::string> before, std::string_view typed);

}  // namespace takeback::cli
