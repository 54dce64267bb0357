#pragma once

#include <string>
#include <string_view>

// Making and checking secrets. The one user of libsodium.
namespace takeback::app {

/// 256 random bits, in characters that are safe in a cookie, a header and a shell.
std::string random_secret();

/// About 99 random bits that are easy to copy by eye, such as "k7mqe-x2tnd-94hwa-pfr3c".
std::string random_password();

/// Argon2id, with its salt and costs. This and is_password_of() take 64 MiB and about a tenth of a second.
std::string hash_password(std::string_view password);
bool is_password_of(const std::string& hash, std::string_view password);

/// BLAKE2b of both, in hexadecimal. A random secret cannot be guessed, so it needs no slow hash.
std::string digest_of(std::string_view secret, std::string_view key = {});

/// Takes the same time wherever they differ.
bool same_secret(std::string_view left, std::string_view right);

}  // namespace takeback::app
