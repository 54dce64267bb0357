#pragma once

#include <filesystem>
#include <string>

#include "app/analysis_claim.hpp"

namespace takeback::app {

/// What a library's jobs and results are filed under on the broker. It is the same after a restart, so that work done
/// meanwhile is found. It differs for a copy of the folder, and for each process that uses the folder at the same time.
class LibraryToken {
public:
  explicit LibraryToken(const std::filesystem::path& folder);

  [[nodiscard]] const std::string& text() const { return text_; }

private:
  ByteLocks seats_;
  std::string text_;
};

}  // namespace takeback::app
