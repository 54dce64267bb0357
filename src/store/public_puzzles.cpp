#include "store/public_puzzles.hpp"

#include <string>

#include <fmt/core.h>

#include "chess/fen.hpp"
#include "store/query.hpp"
#include "training/check.hpp"

namespace takeback::store {

void save_public_puzzle(Writer& writer, const training::PublicPuzzle& puzzle) {
  const chess::History& lead_up = puzzle.lead_up;
  for (const tactics::Motif motif : puzzle.motifs) {
    // Ratings change from one edition of the file to the next.
    execute(writer, "INSERT OR REPLACE INTO public_puzzles VALUES (?, ?, ?, ?, ?, ?, ?)", puzzle.id, motif,
            puzzle.rating, lead_up.start().variant(), chess::to_fen(lead_up.start()), lead_up.moves().front().packed(),
            key_of(lead_up.current()));
  }
}

std::optional<training::PublicPuzzle> load_public_puzzle(const Reader& reader, std::string_view id) {
  Query row(reader, "SELECT rating, variant, fen, lead_in FROM public_puzzles WHERE id = ?", id);
  if (!row.next()) {
    return std::nullopt;
  }
  const auto rating = row.take<int>();
  const auto variant = row.take<chess::Variant>();
  const auto start = chess::parse_fen(row.take<std::string>(), variant);
  const auto lead_in = chess::Move::unpack(row.take<std::uint16_t>());
  if (!start || !start->is_legal(lead_in)) {
    throw reader.connection().damaged("puzzle " + std::string(id));
  }
  return training::PublicPuzzle{
      .id = std::string(id), .lead_up = chess::History(*start, {&lead_in, 1}), .rating = rating};
}

int count_public_puzzles(const Reader& reader) {
  return select_one<int>(reader, "SELECT count(DISTINCT id) FROM public_puzzles");
}

void remove_public_puzzles(Writer& writer) {
  execute(writer, "DELETE FROM public_puzzles");
  execute(writer, "UPDATE cards SET due = NULL WHERE kind = 'fresh' AND game ISNULL");
}

std::vector<library::Offer> public_offers(const Reader& reader, library::PlayerId player, tactics::Motif motif,
                                          int rating, int count) {
  std::vector<library::Offer> offers;
  for (const char* const nearest : {">= ?4 ORDER BY rating", "< ?4 ORDER BY rating DESC"}) {
    Query row(reader, fmt::format(R"(
        SELECT id, rating, position, use NOT NULL FROM public_puzzles
        LEFT JOIN (SELECT position, use FROM checks WHERE played = 0 AND version = ?1) USING (position)
        WHERE coalesce(use = 'puzzle', TRUE)
          AND NOT EXISTS (SELECT 1 FROM cards WHERE player = ?2 AND kind = 'fresh' AND key = ?6 || public_puzzles.id
                                                AND (reviews > 0 OR retired))
          AND motif = ?3 AND rating {} LIMIT ?5)",
                                  nearest));
    row.bind(training::check_version, player, motif, rating, count, library::public_prefix);
    while (row.next()) {
      library::Offer offer{.id = {.drill = library::Drill::fresh}, .motif = motif};
      row.take(offer.id.public_id, offer.rating, offer.check.position, offer.is_checked);
      offer.card = library::one_off_card(player, training::CardKind::fresh, offer.id);
      offers.push_back(std::move(offer));
    }
  }
  return offers;
}

}  // namespace takeback::store
