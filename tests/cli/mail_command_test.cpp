#include <chrono>
#include <csignal>

#include "cli/program_run.hpp"
#include "stand_in/mail_server.hpp"
#include "support/engines.hpp"

namespace takeback::cli {
namespace {

using stand_in::MailServer;
using testing::HasSubstr;

class MailCommand : public test::ProgramTest {
protected:
  void add_doe() const {
    const std::string games = R"([White "Doe"] [Black "A"] [FEN "1k6/ppp4r/8/8/8/8/PPP5/1K4R1 w - - 0 30"]
30. a3 *

[White "B"] [Black "Doe"] [FEN "1r4k1/R4ppp/8/8/8/8/5PPP/6K1 b - - 0 30"]
30... h6 *
)";
    ASSERT_EQ(run({"import", file("games.pgn", games), "--player", "Doe"}).exit_code, 0);
  }

  void add_puzzles() const {
    add_doe();
    ASSERT_EQ(run({"analyze", "--profile", "quick", "--jobs", "1"}).exit_code, 0);
  }

  /// Mails are counted by the local day, so the zone is one in which it is about noon.
  [[nodiscard]] test::Words variables(const std::string& password = MailServer::password) const {
    const auto hour = std::chrono::floor<std::chrono::hours>(std::chrono::system_clock::now().time_since_epoch()) % 24;
    const auto west = hour.count() - 12;
    return {"TAKEBACK_SMTP_URL=" + server.url(), std::string("TAKEBACK_SMTP_USER=") + MailServer::user,
            "TAKEBACK_SMTP_PASSWORD=" + password, "TAKEBACK_SMTP_CA_FILE=" + server.certificate(),
            std::string("TAKEBACK_TIME_ZONE=Etc/GMT") + (west < 0 ? "" : "+") + std::to_string(west)};
  }

  const test::Words send_one{"mail", "send", "--to", "doe@example.org", "--drills", "1"};
  MailServer server;
};

TEST_F(MailCommand, SetsAScheduleUpAndSwitchesItOff) {
  add_doe();
  EXPECT_THAT(run({"mail", "on"}).err, HasSubstr("Doe has no e-mail address"));
  EXPECT_THAT(run({"mail", "on", "--to", "doe@example.org\nBcc: x"}).err, HasSubstr("is no e-mail address"));
  EXPECT_EQ(run({"mail", "on", "--to", "doe@example.org", "--hour", "24"}).exit_code, 2);

  const nlohmann::json status = json_of(
      {"mail", "on", "--to", "doe@example.org", "--days", "friday", "--lang", "de", "--time-zone", "Europe/Berlin"});
  EXPECT_EQ(status["subscription"], nlohmann::json::parse(R"({"on": true, "address": "doe@example.org",
      "language": "de", "days": "friday", "hour": 7, "time_zone": "Europe/Berlin", "drills": 3})"));
  const test::Outcome without_server = run({"mail"});
  EXPECT_EQ(without_server.exit_code, 1);
  EXPECT_THAT(without_server.err, HasSubstr("smtp_url"));

  EXPECT_EQ(json_of({"mail", "off"})["next"], nullptr);
  EXPECT_THAT(run({"mail"}, variables()).out, HasSubstr("switched off"));
}

TEST_F(MailCommand, ATestMailAndTheDoctorTryTheLoginAndNeverShowThePassword) {
  add_doe();
  EXPECT_EQ(run({"mail", "test", "--to", "doe@example.org"}, variables()).exit_code, 0);
  EXPECT_EQ(server.mails().at(0)["headers"]["From"], "Takeback <coach@example.org>");
  for (const test::Words& words : {test::Words{"mail", "test", "--to", "doe@example.org"}, test::Words{"doctor"}}) {
    const test::Outcome refused = run(words, variables("wrong secret"));
    EXPECT_EQ(refused.exit_code, 1);
    EXPECT_THAT(refused.out + refused.err,
                testing::AllOf(HasSubstr("refused the login"), testing::Not(HasSubstr("wrong secret"))));
  }
  EXPECT_THAT(run({"mail", "status"}).out, HasSubstr("refused the login"));
}

TEST_F(MailCommand, TwoProcessesSendOneMailAndAPreviewNone) {
  add_puzzles();
  const std::string page = file("preview.html", "");
  EXPECT_EQ(run({"mail", "preview", "--drills", "1", "--html", page}).exit_code, 0);
  EXPECT_THAT(test::read_file(page), HasSubstr("data:image/png"));

  test::ProgramRun one(on_library(send_one), variables());
  test::ProgramRun other(on_library(send_one), variables());
  EXPECT_EQ(one.wait().exit_code, 0);
  EXPECT_EQ(other.wait().exit_code, 0);
  EXPECT_EQ(server.mails().size(), 1);
}

TEST_F(MailCommand, AMailIsNotSentAgainAfterAKillBeforeTheServersAnswer) {
  add_puzzles();
  server.make_trouble("silent_after_data");
  test::ProgramRun killed(on_library(send_one), variables());
  ASSERT_TRUE(test::eventually([&] { return !server.mails().empty(); }));
  killed.send(SIGKILL);
  killed.wait();

  server.make_trouble("");
  EXPECT_THAT(run(send_one, variables()).err, HasSubstr("has gone out already"));
  EXPECT_EQ(json_of({"mail", "status"})["players"][0]["last"]["delivery"], "unconfirmed");
  EXPECT_EQ(server.mails().size(), 1);
}

}  // namespace
}  // namespace takeback::cli
