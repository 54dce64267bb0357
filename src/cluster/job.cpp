#include "cluster/job.hpp"

#include <span>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/strings.hpp"
#include "chess/fen.hpp"
#include "cluster/moves.hpp"

namespace takeback::cluster {
namespace {

constexpr std::size_t parts_of_id = 4;

std::uint64_t fingerprint_of(const game::Game& game) {
  const chess::Variant variant = game.start.variant();
  return base::hash_text(
      fmt::format("{} {} {}", base::name_of(variant), chess::to_fen(game.start), write_moves(game.moves(), variant)),
      0);
}

std::optional<game::Game> game_from(const nlohmann::json& fields) {
  const auto variant = base::parse_enum<chess::Variant>(fields.at("variant").get<std::string>());
  if (!variant) {
    return std::nullopt;
  }
  const auto start = chess::parse_fen(fields.at("fen").get<std::string>(), *variant);
  const auto moves = start ? read_moves(*start, fields.at("moves").get<std::string>()) : std::nullopt;
  if (!moves) {
    return std::nullopt;
  }
  game::Game game{.start = *start};
  for (const chess::Move move : moves->moves) {
    game.plies.push_back({.move = move});
  }
  return game;
}

}  // namespace

JobId JobId::of(std::string library, library::GameId id, const game::Game& game, analysis::Profile profile) {
  return {.library = std::move(library), .game = id, .profile = profile, .fingerprint = fingerprint_of(game)};
}

std::optional<JobId> JobId::parse(std::string_view subject) {
  const std::vector<std::string_view> all = base::split(subject, '.');
  if (all.size() < parts_of_id) {
    return std::nullopt;
  }
  const auto parts = std::span(all).last<parts_of_id>();
  const auto game = library::parse_id<library::GameId>(parts[1]);
  const auto profile = base::parse_enum<analysis::Profile>(parts[2]);
  const auto fingerprint = base::parse_number<std::uint64_t>(parts[3]);
  if (!game || *game <= library::GameId{} || !profile || profile == analysis::Profile::imported || !fingerprint) {
    return std::nullopt;
  }
  return JobId{.library = std::string(parts[0]), .game = *game, .profile = *profile, .fingerprint = *fingerprint};
}

std::string JobId::text() const {
  return fmt::format("{}.{}.{}.{}", library, library::to_string(game), base::name_of(profile), fingerprint);
}

bool JobId::is_for(const game::Game& other) const { return fingerprint == fingerprint_of(other); }

std::string encode_job(const game::Game& game) {
  return nlohmann::json{{"variant", base::name_of(game.start.variant())},
                        {"fen", chess::to_fen(game.start)},
                        {"moves", write_moves(game.moves(), game.start.variant())}}
      .dump();
}

std::optional<game::Game> decode_job(const JobId& id, std::string_view text) {
  try {
    auto game = game_from(nlohmann::json::parse(text));
    return game && id.is_for(*game) ? game : std::nullopt;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace takeback::cluster
