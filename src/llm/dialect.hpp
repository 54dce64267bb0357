#pragma once

#include <set>
#include <string>
#include <string_view>

#include "llm/prompt.hpp"
#include "llm/reply.hpp"

namespace takeback::llm {

/// The request as one server wants it. It begins in the form that llama.cpp and Ollama obey, and learns from refusals,
/// since only OpenAI says which field it dislikes.
class Dialect {
public:
  [[nodiscard]] std::string request(const std::string& model, const Prompt& prompt) const;

  /// Renames or drops the field that the complaint names. False if it names none that is still sent.
  bool give_way_to(const Complaint& complaint);
  /// Thinking counts against the token cap. False if there is room for it already.
  bool make_room_for_thinking();

private:
  std::set<std::string_view> refused_;
  bool thinks_ = false;
};

}  // namespace takeback::llm
