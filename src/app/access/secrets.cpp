#include "app/access/secrets.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>

#include <sodium.h>

#include "base/error.hpp"

namespace takeback::app {
namespace {

constexpr std::size_t secret_bytes = 32;
using SecretBytes = std::array<unsigned char, secret_bytes>;

/// Without 0, 1, i, l and o, which look alike.
constexpr std::string_view password_letters = "23456789abcdefghjkmnpqrstuvwxyz";
constexpr int password_groups = 4;
constexpr int letters_in_a_group = 5;

void start_sodium() {
  static const bool has_started = sodium_init() >= 0;
  if (!has_started) {
    throw std::runtime_error("libsodium could not start");
  }
}

std::string in_hexadecimal(const SecretBytes& bytes) {
  std::array<char, 2 * secret_bytes + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

}  // namespace

std::string random_secret() {
  start_sodium();
  SecretBytes bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return in_hexadecimal(bytes);
}

std::string random_password() {
  start_sodium();
  std::string password;
  for (int group = 0; group < password_groups; ++group) {
    password += group == 0 ? "" : "-";
    for (int letter = 0; letter < letters_in_a_group; ++letter) {
      password += password_letters[randombytes_uniform(static_cast<std::uint32_t>(password_letters.size()))];
    }
  }
  return password;
}

std::string hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                            crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw base::Error(base::ErrorKind::unavailable, {"access.no_memory"});
  }
  return hash.data();
}

bool is_password_of(const std::string& hash, std::string_view password) {
  start_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string digest_of(std::string_view secret, std::string_view key) {
  start_sodium();
  const std::string message = std::string(key).append(1, '\0').append(secret);
  SecretBytes digest{};
  crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(message.data()),
                     message.size(), nullptr, 0);
  return in_hexadecimal(digest);
}

bool same_secret(std::string_view left, std::string_view right) {
  return left.size() == right.size() && sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

}  // namespace takeback::app
