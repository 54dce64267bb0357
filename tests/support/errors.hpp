#pragma once

#include <functional>
#include <string>

#include "base/error.hpp"

namespace takeback::test {

/// The key of the error that `action` throws. Empty if it throws none.
inline std::string problem_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const base::Error& error) {
    return error.message().key;
  }
  return "";
}

}  // namespace takeback::test
