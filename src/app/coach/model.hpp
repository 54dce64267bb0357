#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/settings.hpp"
#include "base/message.hpp"
#include "llm/client.hpp"

// The model that the settings name.
namespace takeback::app {

/// None while no model is set up.
std::optional<llm::Endpoint> model_endpoint(const Settings& settings);

struct ModelTrial {
  bool works = false;
  base::Message finding;
  std::vector<std::string> models{};  ///< Those that the server lists.
};

/// Has the model say a word. Nothing of the library is sent.
ModelTrial try_model(const Settings& settings, const std::stop_token& stop = {});

}  // namespace takeback::app
