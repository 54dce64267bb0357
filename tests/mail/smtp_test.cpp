#include "mail/smtp.hpp"

#include <stdexcept>
#include <thread>

#include <gmock/gmock.h>

#include "stand_in/mail_server.hpp"
#include "support/engines.hpp"
#include "support/errors.hpp"

namespace takeback::mail {
namespace {

using nlohmann::json;
using stand_in::MailServer;
using test::problem_of;
using testing::HasSubstr;

Server access_to(const MailServer& server) {
  return {.url = server.url(),
          .user = MailServer::user,
          .password = MailServer::password,
          .ca_file = server.certificate(),
          .patience = std::chrono::minutes(1)};
}

Message short_message() {
  return {.from = Mailbox::parse("Takeback <coach@example.org>").value(),
          .to = Mailbox::parse("Ann <ann@example.org>").value(),
          .date = std::chrono::sys_days(std::chrono::year(2030) / 1 / 2) + std::chrono::hours(7),
          .letter = {.subject = "Hello", .language = "en", .text = "Hello\n", .html = "<p>Hello</p>"}};
}

std::string problem_with(const Server& server) {
  return problem_of([&] { send(server, short_message()); });
}

TEST(Smtp, DeliversOverEitherKindOfTlsWithALogin) {
  Message message = short_message();
  message.letter.text = "♔ = König \n.\n..\nFrom here\n" + std::string(2000, 'x') + '\n';
  message.letter.html = "<p>" + std::string(200'000, '.') + "</p>";
  message.letter.images = {{"a@takeback", "one"}, {"b@takeback", "two"}};
  for (const char* const security : {"starttls", "implicit"}) {
    const MailServer server({.security = security});
    send(access_to(server), message);
    ASSERT_EQ(server.mails().size(), 1) << security;
    const json mail = server.mails()[0];
    EXPECT_EQ(mail["encrypted"], true);
    EXPECT_EQ(mail["login"], MailServer::user);
    EXPECT_EQ(mail["sender"], "coach@example.org");
    EXPECT_EQ(mail["headers"]["Date"], "Wed, 02 Jan 2030 07:00:00 +0000");
    EXPECT_EQ(mail["parts"], json({"multipart/alternative", "text/plain", "multipart/related", "text/html", "image/png",
                                   "image/png"}));
    EXPECT_EQ(mail["text"], message.letter.text);
    EXPECT_TRUE(mail["html"] == message.letter.html);
    EXPECT_EQ(mail["images"][1]["id"], "b@takeback");
    EXPECT_EQ(mail["defects"], json::array());
    EXPECT_EQ(mail["ascii"], true);
    EXPECT_LE(mail["longest_line"], 998) << "the limit of RFC 5322";
  }
}

TEST(Smtp, NoNameOrSubjectSteersAHeader) {
  const MailServer server;
  const std::vector<std::pair<std::string, std::string>> written_and_read{
      {"Ann\nBcc: eve@example.org", "Ann Bcc: eve@example.org"},
      {"a\" <eve@example.org>, \"b", "a\" <eve@example.org>, \"b"},
      {"Doe, Ann (coach): x;", "Doe, Ann (coach): x;"},
      {"=?UTF-8?B?ZXZl?=", "=?UTF-8?B?ZXZl?="},
      {"Анна\u2028Ли", "Анна Ли"},
      {"Müller\\", "Müller\\"},
  };
  for (const auto& [written, read] : written_and_read) {
    Message message = short_message();
    message.to.name = written;
    message.letter.subject = written + " — три задачи из ваших партий, 2 января 2030 года";
    send(access_to(server), message);
    const json mail = server.mails().back();
    EXPECT_EQ(mail["to"], json::array({{{"name", read}, {"address", "ann@example.org"}}}));
    EXPECT_EQ(mail["headers"]["Subject"], read + " — три задачи из ваших партий, 2 января 2030 года");
    EXPECT_EQ(mail["recipients"], json::array({"ann@example.org"}));
    EXPECT_THAT(mail["header_names"].get<std::vector<std::string>>(),
                testing::UnorderedElementsAre("Date", "From", "To", "Subject", "Message-ID", "Content-Language",
                                              "Auto-Submitted", "Content-Type", testing::StrCaseEq("MIME-Version")));
    EXPECT_EQ(mail["defects"], json::array());
  }
}

TEST(Smtp, SendsNoLoginInTheClear) {
  const MailServer server({.security = "none", .needs_login = false});
  const Server access = access_to(server);
  EXPECT_EQ(problem_with(access), "mail.no_tls");
  EXPECT_FALSE(server.has_seen_a_login());
  EXPECT_THAT(server.mails(), testing::IsEmpty());

  EXPECT_EQ(problem_with({.url = server.url()}), "") << "a relay on this machine needs neither";
  EXPECT_EQ(problem_with({.url = "smtps" + server.url().substr(4)}), "mail.no_handshake");
}

TEST(Smtp, TrustsNoCertificateOfAnotherIssuerOrName) {
  const MailServer server;
  Server access = access_to(server);
  access.ca_file = "";
  EXPECT_EQ(problem_with(access), "mail.untrusted");
  EXPECT_EQ(problem_with({.url = server.url()}), "mail.untrusted");
  access.ca_file = server.certificate() + "-missing";
  EXPECT_EQ(problem_with(access), "mail.bad_ca_file");
  EXPECT_FALSE(server.has_seen_a_login());

  const MailServer misnamed({.certified_name = "DNS:mail.example.org"});
  EXPECT_EQ(problem_with(access_to(misnamed)), "mail.untrusted");
  EXPECT_FALSE(misnamed.has_seen_a_login());
}

TEST(Smtp, NamesWhatTheServerRefused) {
  const MailServer server;
  for (const auto& [trouble, key] : {std::pair("refuse_sender", "mail.refused.sender"),
                                     {"refuse_recipient", "mail.refused.recipient"},
                                     {"defer_content", "mail.refused.for_now"},
                                     {"refuse_content", "mail.refused.mail"},
                                     {"drop_before_data", "mail.cut"}}) {
    server.make_trouble(trouble);
    EXPECT_EQ(problem_with(access_to(server)), key);
  }
  server.make_trouble("refuse_recipient");
  EXPECT_THAT([&] { send(access_to(server), short_message()); },
              testing::ThrowsMessage<base::Error>(HasSubstr("550 5.1.1 No such user")));
  EXPECT_THAT(server.mails(), testing::IsEmpty());
}

TEST(Smtp, TriesALoginWithoutSendingMail) {
  const MailServer server;
  Server access = access_to(server);
  EXPECT_NO_THROW(try_server(access));
  access.password = "wrong";
  EXPECT_EQ(problem_of([&] { try_server(access); }), "mail.refused.login");
  EXPECT_EQ(problem_with({.url = server.url(), .ca_file = server.certificate()}), "mail.refused.without_login");
  EXPECT_THAT(server.mails(), testing::IsEmpty());
}

TEST(Smtp, GivesUpOnAServerThatIsSilentOrGone) {
  Server access;
  {
    // It waits for a handshake, and the client for a greeting.
    const MailServer server({.security = "implicit"});
    access = {.url = "smtp" + server.url().substr(5), .patience = std::chrono::milliseconds(200)};
    EXPECT_EQ(problem_with(access), "mail.silent");
  }
  access.patience = std::chrono::minutes(1);
  EXPECT_EQ(problem_with(access), "mail.unreachable");
}

TEST(Smtp, WithholdsTheMailIfTheCallerObjectsAtTheHandover) {
  const MailServer server;
  Message message = short_message();
  message.letter.images = {{"a@takeback", std::string(200'000, 'x')}, {"b@takeback", "last"}};
  EXPECT_THROW(send(access_to(server), message, [] { throw std::logic_error("no"); }), std::logic_error);

  int handovers = 0;
  send(access_to(server), message, [&] {
    ++handovers;
    EXPECT_THAT(server.mails(), testing::IsEmpty());
  });
  EXPECT_EQ(handovers, 1);
  EXPECT_EQ(server.mails().size(), 1);
}

TEST(Smtp, AMailWithoutAVerdictIsUnconfirmed) {
  const MailServer server;
  server.make_trouble("drop_after_data");
  EXPECT_THROW(send(access_to(server), short_message()), Unconfirmed);

  server.make_trouble("silent_after_data");
  std::stop_source stop;
  const std::jthread stopper([&] {
    EXPECT_TRUE(test::eventually([&] { return server.mails().size() == 2; }));
    stop.request_stop();
  });
  EXPECT_THROW(send(access_to(server), short_message(), {}, stop.get_token()), Unconfirmed);
}

TEST(Smtp, AStopBeforeTheHandoverSendsNothing) {
  const MailServer server;
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(problem_of([&] { send(access_to(server), short_message(), {}, stop.get_token()); }), "mail.stopped");
  EXPECT_THAT(server.mails(), testing::IsEmpty());
}

}  // namespace
}  // namespace takeback::mail
