#pragma once

#include <cstdint>
#include <utility>

#include "base/enum_names.hpp"
#include "base/error.hpp"

namespace takeback::llm {

enum class Trouble : std::uint8_t {
  bad_url,
  bad_key,  ///< It cannot stand in a header.
  unreachable,
  untrusted,
  slow,
  cut,       ///< The connection broke, or the answer ran into the token cap.
  garbled,   ///< What came is no chat completion.
  declined,  ///< The model or its filter would not answer.
  refused_key,
  unknown_model,
  unnamed_model,  ///< The server has several, or none.
  too_long,
  no_quota,
  busy,
  rejected,  ///< Any other status.
};

constexpr auto enum_names(Trouble /*tag*/) {
  return base::names("bad_url", "bad_key", "unreachable", "untrusted", "slow", "cut", "garbled", "declined",
                     "refused_key", "unknown_model", "unnamed_model", "too_long", "no_quota", "busy", "rejected");
}

/// Its message holds none of the server's own words, which may repeat the key or the question in any form.
class Failure : public base::Error {
public:
  Failure(Trouble trouble, base::Message message)
      : base::Error(base::ErrorKind::unavailable, std::move(message)), trouble_(trouble) {}

  [[nodiscard]] Trouble trouble() const { return trouble_; }

private:
  Trouble trouble_;
};

}  // namespace takeback::llm
