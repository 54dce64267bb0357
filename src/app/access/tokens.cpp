#include "app/access/tokens.hpp"

#include <algorithm>

#include "app/access/secrets.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace takeback::app {
namespace {

/// Tells a person, or a scanner for secrets, what they have found.
constexpr std::string_view token_prefix = "takeback_";
constexpr std::size_t token_id_digits = 12;

}  // namespace

IssuedToken issue_token(CredentialsFile& file, std::string_view name, std::chrono::sys_seconds now) {
  name = base::trim(name);
  if (name.empty() || name.size() > max_token_name_bytes || !base::is_utf8(name)) {
    throw base::Error(base::ErrorKind::invalid_input, {"access.bad_token_name", {{"most", max_token_name_bytes}}});
  }
  const std::string secret = std::string(token_prefix) + random_secret();
  const Token token{.id = random_secret().substr(0, token_id_digits),
                    .name = std::string(name),
                    .digest = digest_of(secret),
                    .created = now};
  file.change([&](Credentials& credentials) {
    if (std::ranges::find(credentials.tokens, name, &Token::name) != credentials.tokens.end()) {
      throw base::Error(base::ErrorKind::conflict, {"access.token_name_taken", {{"name", name}}});
    }
    if (credentials.tokens.size() >= max_tokens) {
      throw base::Error(base::ErrorKind::conflict, {"access.too_many_tokens", {{"most", max_tokens}}});
    }
    credentials.tokens.push_back(token);
  });
  return {token, secret};
}

void revoke_token(CredentialsFile& file, std::string_view which) {
  file.change([&](Credentials& credentials) {
    if (std::erase_if(credentials.tokens, [&](const Token& token) { return token.id == which; }) == 0 &&
        std::erase_if(credentials.tokens, [&](const Token& token) { return token.name == which; }) == 0) {
      // What was given is not repeated, as it may be the secret itself.
      throw base::Error(base::ErrorKind::not_found, {"access.unknown_token"});
    }
  });
}

bool use_token(CredentialsFile& file, std::string_view secret, std::chrono::sys_seconds now) {
  const std::string digest = digest_of(secret);
  const std::shared_ptr<const Credentials> known = file.read();
  const auto found = std::ranges::find(known->tokens, digest, &Token::digest);
  if (found == known->tokens.end()) {
    return false;
  }
  if (!found->last_used || now - *found->last_used >= use_noted_every) {
    note_use(file, [&](Credentials& credentials) {
      if (const auto token = std::ranges::find(credentials.tokens, digest, &Token::digest);
          token != credentials.tokens.end()) {
        token->last_used = now;
      }
    });
  }
  return true;
}

void note_use(CredentialsFile& file, const CredentialsFile::Change& apply) {
  try {
    file.change(apply);
  } catch (const base::Error&) {  // NOLINT(bugprone-empty-catch): the next use tries again.
  }
}

}  // namespace takeback::app
