#include "app/workers/broker_settings.hpp"

#include "base/error.hpp"
#include "cluster/worker_link.hpp"

namespace takeback::app {

cluster::Broker broker_of(const Settings& settings) {
  if (settings.nats.empty()) {
    throw base::Error(base::ErrorKind::usage, {"broker.not_set"});
  }
  cluster::Broker broker = cluster::Broker::at(settings.nats);
  const auto prefer = [](const std::string& setting, std::string& from_url) {
    from_url = setting.empty() ? from_url : setting;
  };
  prefer(settings.nats_user, broker.user);
  prefer(settings.nats_password, broker.password);
  prefer(settings.nats_token, broker.token);
  broker.credentials_file = settings.nats_creds;
  broker.ca_file = settings.nats_ca;
  broker.certificate_file = settings.nats_cert;
  broker.key_file = settings.nats_key;
  // Whoever names a certificate does not want a plain connection, whatever the broker offers.
  broker.needs_tls = broker.needs_tls || !broker.ca_file.empty() || !broker.certificate_file.empty();
  return broker;
}

Check examine_broker(const Settings& settings) {
  const cluster::Broker broker = broker_of(settings);
  cluster::probe(broker);
  return {Subject::broker, Health::ok, {"doctor.broker", {{"url", broker.url()}}}};
}

}  // namespace takeback::app
