#include "files/errors.hpp"

#include "base/utf8.hpp"

namespace takeback::files {

base::Error file_error(base::ErrorKind kind, std::string_view file, base::Message message) {
  message.params.emplace_back("file", base::to_utf8(file));
  return {kind, std::move(message)};
}

base::Error cannot_read(std::string_view file, std::error_code reason) {
  if (reason == std::errc::no_such_file_or_directory || reason == std::errc::not_a_directory) {
    return file_error(base::ErrorKind::not_found, file, {"files.missing"});
  }
  return file_error(base::ErrorKind::invalid_input, file, {"files.cannot_read", {{"reason", reason.message()}}});
}

}  // namespace takeback::files
