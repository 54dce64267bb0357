#include "cluster/kit.hpp"

#include <utility>

#include <fmt/core.h>

#include "analysis/profile.hpp"
#include "base/hash.hpp"

namespace takeback::cluster {
namespace {

/// 0 for a profile that the kit lacks.
int version_in(const Kit& kit, const std::string& profile) {
  const auto found = kit.profiles.find(profile);
  return found == kit.profiles.end() ? 0 : found->second;
}

}  // namespace

Kit Kit::with_engine(std::string name) {
  Kit kit{.engine = std::move(name)};
  for (const analysis::Profile profile : base::all_values<analysis::Profile>()) {
    if (profile != analysis::Profile::imported) {
      kit.profiles.emplace(base::name_of(profile), version_of(profile));
    }
  }
  return kit;
}

std::string Kit::token() const {
  std::string text = fmt::format("{} {}", protocol, engine);
  for (const auto& [profile, version] : profiles) {
    text += fmt::format("\n{} {}", profile, version);
  }
  return fmt::format("{:016x}", base::hash_text(text, 0));
}

std::optional<base::Message> refusal(std::string_view worker_name, const Kit& worker, const Kit& server) {
  const base::Param name("name", worker_name);
  if (worker.engine != server.engine) {
    return base::Message{"workers.other_engine", {name, {"worker", worker.engine}, {"server", server.engine}}};
  }
  for (const auto& [profile, version] : server.profiles) {
    if (const int other = version_in(worker, profile); other != version) {
      return base::Message{"workers.other_profile",
                           {name, {"profile", profile}, {"worker", other}, {"server", version}}};
    }
  }
  return worker == server ? std::nullopt : std::optional(base::Message{"workers.other_program", {name}});
}

}  // namespace takeback::cluster
