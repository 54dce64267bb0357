#include "stand_in/mail_server.hpp"

#include <chrono>
#include <stdexcept>

namespace takeback::stand_in {
namespace {

std::vector<std::string> script_arguments(const test::TempDir& folder, const MailServerOptions& options) {
  std::vector<std::string> arguments{folder.path(), "--security=" + options.security,
                                     "--certified-name=" + options.certified_name};
  if (options.needs_login) {
    arguments.push_back(std::string("--login=") + MailServer::user + ':' + MailServer::password);
  }
  return arguments;
}

}  // namespace

MailServer::MailServer(const MailServerOptions& options)
    : process_(test::source_path("tests/stand_in/mail_server.py"), script_arguments(folder_, options)) {
  const auto line = process_.read_line(std::chrono::steady_clock::now() + std::chrono::minutes(2), {});
  if (!line) {
    throw std::runtime_error("the mail server did not start: " + process_.end());
  }
  url_ = *line;
}

std::vector<nlohmann::json> MailServer::mails() const {
  std::vector<nlohmann::json> found;
  while (true) {
    const std::filesystem::path file = folder_ / (std::to_string(found.size() + 1) + ".json");
    if (!std::filesystem::exists(file)) {
      return found;
    }
    found.push_back(nlohmann::json::parse(test::read_file(file)));
  }
}

}  // namespace takeback::stand_in
