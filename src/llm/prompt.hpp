#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/enum_names.hpp"

namespace takeback::llm {

enum class Speaker : std::uint8_t { system, user, assistant };

constexpr auto enum_names(Speaker /*tag*/) { return base::names("system", "user", "assistant"); }

struct Turn {
  Speaker speaker = Speaker::user;
  std::string text;
};

/// Of all turns together. Ollama silently cuts what does not fit its usual context of 4,096 tokens, so no more is sent
/// than leaves room there for an answer.
inline constexpr std::size_t max_prompt_bytes = 9'000;

struct Prompt {
  std::vector<Turn> turns;
  /// A JSON Schema for the answer, as text; or empty. Not every server obeys it, so describe it in a turn too.
  std::string schema{};
  int max_tokens = 300;
  double temperature = 0;
  int seed = 0;
};

}  // namespace takeback::llm
