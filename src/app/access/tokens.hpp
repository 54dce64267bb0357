#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

#include "app/access/credentials.hpp"

// Bearer tokens, for scripts. They outlive a change of the password, and end only when revoked.
namespace takeback::app {

inline constexpr std::size_t max_tokens = 100;
inline constexpr std::size_t max_token_name_bytes = 80;
/// The last use of a token or session is noted no more often, as each note is a write.
inline constexpr std::chrono::hours use_noted_every{1};

struct IssuedToken {
  Token token;
  std::string secret;  ///< Is kept nowhere.
};

/// Throws base::Error if the name is empty, too long or taken.
IssuedToken issue_token(CredentialsFile& file, std::string_view name, std::chrono::sys_seconds now);

/// By its id or its name. Throws base::Error if there is no such token.
void revoke_token(CredentialsFile& file, std::string_view which);

bool use_token(CredentialsFile& file, std::string_view secret, std::chrono::sys_seconds now);

/// Stores the change if it can. A full disk must not shut out those who are let in already.
void note_use(CredentialsFile& file, const CredentialsFile::Change& apply);

}  // namespace takeback::app
