#include <functional>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cluster/result.hpp"
#include "support/chess.hpp"
#include "support/plain_facts.hpp"

namespace takeback::cluster {
namespace {

using analysis::Profile;
using nlohmann::json;

JobId job_for(const game::Game& game) { return JobId::of("club", library::GameId{7}, game, Profile::quick); }

WorkerIdentity attic() { return {.id = "1", .name = "attic", .kit = Kit::with_engine("Stockfish 17.1")}; }

TEST(Job, CarriesTheMovesAndNothingElse) {
  game::Game game = test::game_of("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O");
  const game::Game bare = game;
  game.header.players[chess::Color::white].name = "Ann";
  game.tags.push_back({"Site", "Ann's club"});
  game.plies[0].comment = "Ann's favourite";
  EXPECT_EQ(json::parse(encode_job(game)), (json{{"variant", "standard"},
                                                 {"fen", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
                                                 {"moves", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1"}}));
  EXPECT_EQ(decode_job(job_for(game), encode_job(game)), bare);
}

TEST(Job, IsRefusedUnlessItIsTheGameThatItsIdNames) {
  const JobId id = job_for(test::game_of("e4 e5"));
  EXPECT_FALSE(decode_job(id, encode_job(test::game_of("e4 e6"))));
  for (const char* const text : {"", "[]", R"({"variant": "atomic", "fen": "", "moves": ""})",
                                 R"({"variant": "standard", "fen": "8/8/8/8/8/8/8/8 w", "moves": ""})"}) {
    EXPECT_FALSE(decode_job(id, text)) << text;
  }
}

TEST(Job, HasAnIdThatIsReadFromTheEndOfASubject) {
  const JobId id = job_for(test::game_of("e4"));
  EXPECT_EQ(JobId::parse("results." + id.text()), id);
  for (const char* const text : {"", "7.quick.1", "a.0.quick.1", "a.-7.quick.1", "a.7.imported.1", "a.7.quick.x"}) {
    EXPECT_FALSE(JobId::parse(text)) << text;
  }
}

TEST(Messages, RandomGamesAndTheirFactsArriveUnchanged) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const chess::Position start = seed % 2 == 0 ? chess::Position() : test::random_chess960_start(seed);
    const chess::History history = test::random_history(seed, 120, start);
    const game::Game game = test::game_of(test::sans(history), start);
    const JobId id = job_for(game);
    EXPECT_EQ(decode_job(id, encode_job(game)), game);
    const Result sent{.worker = attic(), .seconds = 1.5, .facts = test::plain_facts(history)};
    const auto arrived = decode_result(encode_result(id, start.variant(), sent), id, history, attic().kit);
    EXPECT_TRUE(arrived && *arrived == sent) << seed;
  }
}

TEST(Messages, AReportArrivesWithinBounds) {
  Report report{.worker = attic(), .cores = 4, .in_hand = {job_for(test::game_of("e4"))}, .is_failing = true};
  EXPECT_EQ(decode_report(encode(report)), report);
  report.cores = 1'000'000;
  report.worker.name = std::string(10'000, '\xff');
  const Report bounded = decode_report(encode(report)).value();
  EXPECT_EQ(bounded.cores, Report::most_cores);
  EXPECT_LT(bounded.worker.name.size(), 200U);
  EXPECT_FALSE(decode_report(R"({"worker": 3})"));
  EXPECT_FALSE(decode_terms("["));
}

TEST(Refusal, NamesTheWorkerAndWhatDiffers) {
  const Kit server = Kit::with_engine("Stockfish 17.1");
  EXPECT_EQ(refusal("attic", server, server), std::nullopt);

  const Kit older = Kit::with_engine("Stockfish 15.1");
  EXPECT_EQ(refusal("attic", older, server),
            (base::Message{"workers.other_engine",
                           {{"name", "attic"}, {"worker", "Stockfish 15.1"}, {"server", "Stockfish 17.1"}}}));
  Kit retuned = server;
  retuned.profiles["standard"] = 99;
  EXPECT_EQ(
      refusal("attic", retuned, server),
      (base::Message{
          "workers.other_profile",
          {{"name", "attic"}, {"profile", "standard"}, {"worker", 99}, {"server", version_of(Profile::standard)}}}));
  Kit later = server;
  ++later.protocol;
  EXPECT_EQ(refusal("attic", later, server), (base::Message{"workers.other_program", {{"name", "attic"}}}));

  for (const Kit& other : {older, retuned, later}) {
    EXPECT_NE(other.token(), server.token());
  }
}

/// Of the result for the fool's mate, which Black gives, after a change.
std::optional<Flaw> flaw_after(const std::function<void(json&)>& change) {
  const game::Game game = test::game_of("f3 e5 g4 Qh4#");
  const Result result{.worker = attic(), .seconds = 1, .facts = test::plain_facts(game.history())};
  json fields = json::parse(encode_result(job_for(game), game.start.variant(), result));
  change(fields);
  const auto decoded = decode_result(fields.dump(), job_for(game), game.history(), attic().kit);
  return decoded ? std::nullopt : std::optional(decoded.error().flaw);
}

std::optional<Flaw> flaw_with(const std::string& place, const char* value) {
  return flaw_after([&](json& fields) { fields[json::json_pointer(place)] = json::parse(value); });
}

TEST(ResultCheck, PassesWhatAnEngineMayFind) {
  EXPECT_EQ(flaw_with("/positions/0/lines/0", R"({"cp": 30, "moves": "e2e4 e7e5 g1f3"})"), std::nullopt);
  EXPECT_EQ(flaw_with("/positions/0/lines/1", R"({"cp": -20, "moves": "a2a3"})"), std::nullopt);
  EXPECT_EQ(flaw_with("/positions/1/lines/1", R"({"cp": 20, "moves": "a7a6"})"), std::nullopt);
}

TEST(ResultCheck, RejectsAnotherGameOrKit) {
  EXPECT_EQ(flaw_with("/job", R"("club.7.quick.1")"), Flaw::other_game);
  EXPECT_EQ(flaw_with("/worker/kit/engine", R"("Stockfish 15.1")"), Flaw::other_kit);
  EXPECT_EQ(flaw_with("/worker/kit/profiles/quick", "99"), Flaw::other_kit);
}

TEST(ResultCheck, RejectsGaps) {
  EXPECT_EQ(flaw_after([](json& fields) { fields["positions"].erase(4); }), Flaw::incomplete);
  EXPECT_EQ(flaw_with("/positions/2/lines", "[]"), Flaw::incomplete);
  EXPECT_EQ(flaw_with("/positions/2/lines/0/moves", R"("")"), Flaw::incomplete);
}

TEST(ResultCheck, RejectsAnIllegalMoveAnywhereInALine) {
  EXPECT_EQ(flaw_with("/positions/0/lines/0/moves", R"("e2e4 e7e5 e4e5")"), Flaw::illegal_move);
  EXPECT_EQ(flaw_with("/positions/1/lines/0/moves", R"("e2e4")"), Flaw::illegal_move);
}

TEST(ResultCheck, RejectsWhatCannotBeSo) {
  for (const auto& [place, value] : std::initializer_list<std::pair<const char*, const char*>>{
           {"/positions/4/lines/0/winner", R"("white")"},
           {"/positions/3/lines/0/winner", R"("white")"},
           {"/positions/3/lines/0/mate", "0"},
           {"/positions/0/lines/0/cp", "30001"},
           {"/positions/0/lines/1", R"({"cp": 20, "moves": "a2a3"})"},
           {"/positions/1/lines/1", R"({"cp": -20, "moves": "a7a6"})"},
           {"/positions/0/lines/1", R"({"cp": -20, "moves": "f2f3"})"},
           {"/positions/0/depth", "-1"},
           {"/nodes", "18446744073709551615"},
           {"/seconds", "0"}}) {
    EXPECT_EQ(flaw_with(place, value), Flaw::implausible) << place << ' ' << value;
  }
}

TEST(ResultCheck, RejectsAnyFieldOfAnotherType) {
  json places;
  flaw_after([&](json& fields) { places = fields.flatten(); });
  for (const auto& [place, value] : places.items()) {
    EXPECT_EQ(flaw_with(place, "[]"), Flaw::unreadable) << place;
  }
  EXPECT_EQ(flaw_after([](json& fields) { fields = 3; }), Flaw::unreadable);
}

}  // namespace
}  // namespace takeback::cluster
