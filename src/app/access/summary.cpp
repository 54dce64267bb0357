#include "app/access/summary.hpp"

namespace takeback::app {

base::Message AccessSummary::message() const {
  return {"access.summary", {{"origin", base::name_of(password)}, {"tokens", tokens}}};
}

AccessSummary summarise_access(const Settings& settings) {
  const std::shared_ptr<const Credentials> credentials = CredentialsFile(settings.data).read();
  AccessSummary summary{.tokens = credentials->tokens.size()};
  if (!settings.password.empty() || !credentials->configured_hash.empty()) {
    summary.password = PasswordOrigin::setting;
  } else if (!credentials->chosen_hash.empty()) {
    summary.password = PasswordOrigin::chosen;
  } else if (!credentials->generated_hash.empty()) {
    summary.password = PasswordOrigin::generated;
  }
  return summary;
}

}  // namespace takeback::app
