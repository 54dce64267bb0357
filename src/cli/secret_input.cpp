#include "cli/secret_input.hpp"

#include <iostream>

#include <unistd.h>

#include "base/error.hpp"

namespace takeback::cli {
namespace {

std::string typed_unseen(const Console& console, const base::Message& prompt) {
  // Obsolete in POSIX, but every C library on Linux has it, and it puts the terminal right again.
  const char* const typed = getpass((console.text(prompt) + ' ').c_str());  // NOLINT(concurrency-mt-unsafe)
  return typed == nullptr ? "" : typed;
}

}  // namespace

std::string ask_for_new_password(const Console& console) {
  std::string password;
  if (isatty(STDIN_FILENO) == 0) {
    std::getline(std::cin, password);
    return password.substr(0, password.find('\r'));
  }
  password = typed_unseen(console, {"access.cli.ask"});
  if (password != typed_unseen(console, {"access.cli.ask_again"})) {
    throw base::Error(base::ErrorKind::invalid_input, {"access.cli.mismatch"});
  }
  return password;
}

}  // namespace takeback::cli
