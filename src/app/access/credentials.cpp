#include "app/access/credentials.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "os/private_file.hpp"

namespace takeback::app {
namespace {

/// The lock holds nothing, and whoever made it must not shut the folder's owner out.
constexpr mode_t lock_mode = S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH;

/// For a call that has just failed.
base::Error unusable_credentials(const std::filesystem::path& file) {
  const std::string cause = std::generic_category().message(errno);
  return {base::ErrorKind::unavailable, {"access.unusable_file", {{"path", file.string()}, {"cause", cause}}}};
}

std::chrono::sys_seconds stored_time(const nlohmann::json& seconds) {
  return std::chrono::sys_seconds(std::chrono::seconds(seconds.get<std::int64_t>()));
}

nlohmann::json stored_time(std::optional<std::chrono::sys_seconds> time) {
  return time ? nlohmann::json(time->time_since_epoch().count()) : nlohmann::json();
}

std::optional<Credentials> parse_credentials(const std::string& text) {
  try {
    const nlohmann::json json = nlohmann::json::parse(text);
    Credentials credentials{.chosen_hash = json.at("chosen_hash"),
                            .generated_hash = json.at("generated_hash"),
                            .configured_hash = json.at("configured_hash")};
    for (const nlohmann::json& session : json.at("sessions")) {
      credentials.sessions.push_back({session.at("digest"), stored_time(session.at("last_used"))});
    }
    for (const nlohmann::json& token : json.at("tokens")) {
      const nlohmann::json& used = token.at("last_used");
      credentials.tokens.push_back({token.at("id"), token.at("name"), token.at("digest"),
                                    stored_time(token.at("created")),
                                    used.is_null() ? std::nullopt : std::optional(stored_time(used))});
    }
    return credentials;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::string credentials_text(const Credentials& credentials) {
  nlohmann::json json{{"chosen_hash", credentials.chosen_hash},
                      {"generated_hash", credentials.generated_hash},
                      {"configured_hash", credentials.configured_hash},
                      {"sessions", nlohmann::json::array()},
                      {"tokens", nlohmann::json::array()}};
  for (const LoginSession& session : credentials.sessions) {
    json["sessions"].push_back({{"digest", session.digest}, {"last_used", stored_time(session.last_used)}});
  }
  for (const Token& token : credentials.tokens) {
    json["tokens"].push_back({{"id", token.id},
                              {"name", token.name},
                              {"digest", token.digest},
                              {"created", stored_time(token.created)},
                              {"last_used", stored_time(token.last_used)}});
  }
  return json.dump(2) + '\n';
}

std::string load_credentials_text(const std::filesystem::path& file) {
  const base::Descriptor source(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!source.is_open() && errno == ENOENT) {
    static const std::string none = credentials_text({});
    return none;
  }
  if (!source.is_open()) {
    throw unusable_credentials(file);
  }
  std::string text;
  std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = read(source.get(), buffer.data(), buffer.size())) != 0;) {
    if (size < 0) {
      throw unusable_credentials(file);
    }
    text.append(buffer.data(), static_cast<std::size_t>(size));
  }
  return text;
}

/// Keeps other writers out until it is closed.
base::Descriptor lock_credentials(const std::filesystem::path& file) {
  std::error_code told_by_open;
  std::filesystem::create_directories(file.parent_path(), told_by_open);
  const std::filesystem::path name = std::filesystem::path(file).replace_extension("lock");
  base::Descriptor lock(open(name.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, lock_mode));
  if (!lock.is_open() || flock(lock.get(), LOCK_EX) != 0) {
    throw unusable_credentials(file);
  }
  return lock;
}

}  // namespace

std::shared_ptr<const Credentials> CredentialsFile::read() const {
  // A time stamp is too coarse to tell of every change, and the file is small.
  std::string text = load_credentials_text(file_);
  const std::scoped_lock lock(mutex_);
  if (!parsed_ || text != text_) {
    std::optional<Credentials> parsed = parse_credentials(text);
    if (!parsed) {
      throw base::Error(base::ErrorKind::unavailable, {"access.damaged_file", {{"path", file_.string()}}});
    }
    parsed_ = std::make_shared<const Credentials>(std::move(*parsed));
    text_ = std::move(text);
  }
  return parsed_;
}

void CredentialsFile::change(const Change& apply) {
  const base::Descriptor lock = lock_credentials(file_);
  const std::shared_ptr<const Credentials> before = read();
  Credentials after = *before;
  apply(after);
  if (after != *before) {
    os::replace_private_file(file_, credentials_text(after));
  }
}

void CredentialsFile::mend() {
  const base::Descriptor lock = lock_credentials(file_);
  if (!parse_credentials(load_credentials_text(file_))) {
    os::replace_private_file(file_, credentials_text({}));
  }
}

}  // namespace takeback::app
