#include "cluster/broker.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cluster/credentials.hpp"
#include "cluster/worker_link.hpp"
#include "support/broker.hpp"
#include "support/errors.hpp"

namespace takeback::cluster {
namespace {

TEST(BrokerUrl, GivesHostPortAndLogin) {
  EXPECT_EQ(Broker::at("nats://box"), (Broker{.host = "box", .port = 4222}));
  EXPECT_EQ(Broker::at("tls://[::1]:99/"), (Broker{.host = "::1", .port = 99, .needs_tls = true}));
  EXPECT_EQ(Broker::at("nats://s3cret@box:1"), (Broker{.host = "box", .port = 1, .token = "s3cret"}));
  EXPECT_EQ(Broker::at("nats://ann:a@b:c%2F%25@box"),
            (Broker{.host = "box", .port = 4222, .user = "ann", .password = "a@b:c/%"}));
}

TEST(BrokerUrl, IsShownWithoutItsLogin) {
  EXPECT_EQ(Broker::at("tls://ann:s3cret@[::1]").url(), "tls://[::1]:4222");
  EXPECT_EQ(Broker::at("nats://s3cret@box:1").url(), "nats://box:1");
}

TEST(BrokerUrl, AWrongOneIsRefusedUnquoted) {
  for (const std::string_view url :
       {"", "box:4222", "http://box", "nats://", "nats://ann:s3cret", "nats://box:0", "nats://box:65536", "nats://a,b",
        "nats://box/s3cret", "nats://[::1", "nats://[::1]9", "nats://s3cret%@box", "nats://s3cret%zz@box"}) {
    EXPECT_THAT([&] { Broker::at(url); }, testing::ThrowsMessage<base::Error>("broker.bad_url")) << url;
  }
}

class BrokerAccess : public testing::Test {
protected:
  /// Empty if it lets us in.
  [[nodiscard]] std::string problem() const {
    return test::problem_of([this] { probe(broker); });
  }

  std::string certificate(const std::string& name, const std::string& subject) {
    test::make_certificate(files / name, subject);
    return files / (name + ".pem");
  }

  [[nodiscard]] std::string tls_config(std::string_view more = "") const {
    return fmt::format("tls {{ cert_file: \"{0}.pem\", key_file: \"{0}.key\", timeout: 60\n{1} }}",
                       (files / "server").string(), more);
  }

  test::TempDir files;
  test::NatsServer server;
  Broker broker = Broker::at(server.url());
};

TEST_F(BrokerAccess, TellsABrokerThatIsDownFromOneWithoutJetStream) {
  EXPECT_EQ(problem(), "broker.unreachable");
  server.start_without_jetstream();
  EXPECT_EQ(problem(), "broker.no_jetstream");
  server.kill();
  server.start();
  EXPECT_EQ(problem(), "");
}

TEST_F(BrokerAccess, TakesAUserAndAnyPassword) {
  server.start(R"(authorization { user: ann, password: 'q"uote\ä', timeout: 60 })");
  EXPECT_EQ(problem(), "broker.login_refused");
  broker.user = "ann";
  broker.password = "wrong";
  EXPECT_EQ(problem(), "broker.login_refused");
  broker.password = R"(q"uote\ä)";
  EXPECT_EQ(problem(), "");
}

TEST_F(BrokerAccess, TakesAToken) {
  server.start("authorization { token: s3cret, timeout: 60 }");
  broker.token = "wrong";
  EXPECT_EQ(problem(), "broker.login_refused");
  broker.token = "s3cret";
  EXPECT_EQ(problem(), "");
}

TEST_F(BrokerAccess, TakesACredentialsFile) {
  const auto credentials = test::Credentials::generate();
  server.start(credentials.server_config);
  broker.credentials_file = files / "user.creds";
  EXPECT_EQ(problem(), "broker.bad_file");
  test::write_file(broker.credentials_file, test::Credentials::generate().user_file);
  EXPECT_EQ(problem(), "broker.login_refused");
  test::write_file(broker.credentials_file, credentials.user_file);
  EXPECT_EQ(problem(), "");
}

TEST_F(BrokerAccess, TrustsOnlyACertificateFromTheAuthority) {
  const std::string authority = certificate("server", "IP:127.0.0.1");
  server.start(tls_config());
  EXPECT_EQ(problem(), "broker.bad_tls") << "even if only the broker asks for TLS";
  broker.needs_tls = true;
  EXPECT_EQ(problem(), "broker.bad_tls");
  broker.ca_file = certificate("other", "IP:127.0.0.1");
  EXPECT_EQ(problem(), "broker.bad_tls");
  broker.ca_file = files / "other.log";
  EXPECT_EQ(problem(), "broker.bad_file");
  broker.ca_file = authority;
  EXPECT_EQ(problem(), "");
}

TEST_F(BrokerAccess, RefusesACertificateForAnotherHost) {
  broker.needs_tls = true;
  broker.ca_file = certificate("server", "DNS:other.example");
  server.start(tls_config());
  EXPECT_EQ(problem(), "broker.bad_tls");
}

TEST_F(BrokerAccess, NeverFallsBackFromTls) {
  server.start();
  broker.needs_tls = true;
  EXPECT_EQ(problem(), "broker.no_tls");
}

TEST_F(BrokerAccess, ShowsItsOwnCertificate) {
  broker.needs_tls = true;
  broker.ca_file = certificate("server", "IP:127.0.0.1");
  const std::string own = certificate("client", "DNS:client.example");
  server.start(tls_config(fmt::format("verify: true, ca_file: \"{}\"", own)));
  EXPECT_NE(problem(), "");
  broker.certificate_file = own;
  EXPECT_EQ(problem(), "broker.bad_file");
  broker.key_file = files / "client.key";
  EXPECT_EQ(problem(), "");
}

}  // namespace
}  // namespace takeback::cluster
