#include "cluster/credentials.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sodium.h>

namespace takeback::test {
namespace {

using Octets = std::vector<unsigned char>;

// An NKey begins with the letter of its kind.
constexpr unsigned char nkey_prefix(char letter) { return static_cast<unsigned char>((letter - 'A') * 8); }

// Base32 of the bytes and their CRC-16/XMODEM.
std::string nkey_text(Octets bytes, std::span<const unsigned char> key) {
  bytes.insert(bytes.end(), key.begin(), key.end());
  unsigned crc = 0;
  for (const unsigned byte : bytes) {
    crc ^= byte << 8U;
    for (int bit = 0; bit < 8; ++bit) {
      crc = (crc << 1U) ^ ((crc & 0x8000U) != 0 ? 0x1021U : 0U);
    }
  }
  bytes.insert(bytes.end(), {static_cast<unsigned char>(crc), static_cast<unsigned char>(crc >> 8U)});

  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 5) {
    const std::size_t at = bit / 8;
    const unsigned pair = (bytes[at] * 256U) + (at + 1 < bytes.size() ? bytes[at + 1] : 0U);
    text += alphabet[(pair >> (11 - (bit % 8))) % 32];
  }
  return text;
}

std::string base64url(const Octets& bytes) {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::vector<char> text(sodium_base64_encoded_len(bytes.size(), variant));
  return sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
}

Octets octets(const std::string& text) { return {text.begin(), text.end()}; }

class NKey {
public:
  explicit NKey(char kind) : prefix_(nkey_prefix(kind)) { crypto_sign_keypair(public_.data(), secret_.data()); }

  [[nodiscard]] std::string name() const { return nkey_text({prefix_}, public_); }
  [[nodiscard]] std::string seed() const {
    return nkey_text(
        {static_cast<unsigned char>(nkey_prefix('S') + (prefix_ / 32)), static_cast<unsigned char>(prefix_ % 32 * 8)},
        std::span(secret_).first(crypto_sign_SEEDBYTES));
  }

  [[nodiscard]] std::string issue(const NKey& subject, std::string_view type, nlohmann::json rights) const {
    rights.update({{"type", type}, {"version", 2}});
    const nlohmann::json claims{{"iat", 1}, {"iss", name()}, {"sub", subject.name()}, {"name", type}, {"nats", rights}};
    const std::string text =
        base64url(octets(R"({"typ":"JWT","alg":"ed25519-nkey"})")) + '.' + base64url(octets(claims.dump()));
    Octets signature(crypto_sign_BYTES);
    crypto_sign_detached(signature.data(), nullptr, octets(text).data(), text.size(), secret_.data());
    return text + '.' + base64url(signature);
  }

private:
  unsigned char prefix_;
  std::array<unsigned char, crypto_sign_PUBLICKEYBYTES> public_{};
  std::array<unsigned char, crypto_sign_SECRETKEYBYTES> secret_{};
};

}  // namespace

Credentials Credentials::generate() {
  if (sodium_init() < 0) {
    throw std::runtime_error("libsodium did not start");
  }
  const NKey owner('O');
  const NKey system('A');
  const NKey account('A');
  const NKey user('U');
  const nlohmann::json unlimited{{"subs", -1}, {"data", -1}, {"payload", -1}};
  nlohmann::json limits = unlimited;
  limits.update({{"conn", -1}, {"disk_storage", -1}, {"mem_storage", -1}, {"streams", -1}, {"consumer", -1}});
  return {.server_config = fmt::format("operator: \"{0}\"\nsystem_account: {1}\nresolver: MEMORY\nresolver_preload: {{ "
                                       "{1}: \"{2}\", {3}: \"{4}\" }}",
                                       owner.issue(owner, "operator", nlohmann::json::object()), system.name(),
                                       owner.issue(system, "account", {{"limits", unlimited}}), account.name(),
                                       owner.issue(account, "account", {{"limits", limits}})),
          .user_file = fmt::format("-----BEGIN NATS USER JWT-----\n{}\n------END NATS USER JWT------\n\n"
                                   "-----BEGIN USER NKEY SEED-----\n{}\n------END USER NKEY SEED------\n",
                                   account.issue(user, "user", unlimited), user.seed())};
}

}  // namespace takeback::test
