#include "training/public_puzzles.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "tactics/motifs.hpp"

namespace takeback::training {
namespace {

constexpr std::size_t longest_public_id = 16;
constexpr int highest_rating = 4000;

/// No field of the file has a comma, though a spreadsheet may have put it in quotes.
std::string_view field_of(std::span<const std::string_view> fields, std::size_t column) {
  const std::string_view field = column < fields.size() ? base::trim(fields[column]) : "";
  return field.size() >= 2 && field.front() == '"' ? field.substr(1, field.size() - 2) : field;
}

}  // namespace

bool is_public_id(std::string_view text) {
  const auto is_plain = [](char sign) { return base::is_digit(sign) || base::is_lower(base::to_lower(sign)); };
  return !text.empty() && text.size() <= longest_public_id && std::ranges::all_of(text, is_plain);
}

std::optional<PublicPuzzle> PuzzleSieve::sift(std::string_view row) {
  const std::vector<std::string_view> fields = base::split(row, ',');
  const auto number_in = [&](std::size_t column) { return base::parse_number<int>(field_of(fields, column)); };
  const auto rating = number_in(columns_.rating);
  if (!rating || *rating < 0 || *rating > highest_rating) {
    read_header(row);
    return std::nullopt;
  }
  ++puzzles_seen_;
  if (number_in(columns_.popularity).value_or(least_popularity) < least_popularity ||
      number_in(columns_.deviation).value_or(0) > most_rating_deviation) {
    return std::nullopt;
  }
  const int band = *rating / rating_band;
  std::vector<tactics::Motif> motifs = motifs_with_room(field_of(fields, columns_.themes), band);
  if (motifs.empty()) {
    return std::nullopt;
  }
  const auto puzzle = line_columns_.read(row);
  if (!puzzle || !is_public_id(puzzle->id)) {
    return std::nullopt;
  }
  // Some themes are wrong, and the words that follow the puzzle will be our own.
  const std::vector<tactics::Motif> found = motifs_of(find_motifs(puzzle->solution));
  std::erase_if(motifs, [&](tactics::Motif motif) { return std::ranges::find(found, motif) == found.end(); });
  if (motifs.empty()) {
    return std::nullopt;
  }
  for (const tactics::Motif motif : motifs) {
    ++kept_[{motif, band}];
  }
  const tactics::Step& lead_in = puzzle->solution.lead_in().value();
  return PublicPuzzle{.id = puzzle->id,
                      .lead_up = chess::History(lead_in.before, std::array{lead_in.move}),
                      .rating = *rating,
                      .motifs = std::move(motifs)};
}

void PuzzleSieve::read_header(std::string_view row) {
  const auto named = tactics::PuzzleColumns::from_header(row);
  if (!named) {
    return;
  }
  line_columns_ = *named;
  const std::vector<std::string_view> names = base::split(row, ',');
  const auto column_of = [&](std::string_view wanted) {
    std::size_t column = 0;
    while (column < names.size() && !base::equal_ignoring_case(field_of(names, column), wanted)) {
      ++column;
    }
    return column;
  };
  columns_ = {.rating = column_of("Rating"),
              .deviation = column_of("RatingDeviation"),
              .popularity = column_of("Popularity"),
              .themes = column_of("Themes")};
}

std::vector<tactics::Motif> PuzzleSieve::motifs_with_room(std::string_view themes, int band) {
  std::vector<tactics::Motif> motifs;
  for (const std::string_view theme : base::words(themes)) {
    const auto motif = base::parse_enum<tactics::Motif>(theme);
    if (motif && kept_[{*motif, band}] < puzzles_per_motif_and_band) {
      motifs.push_back(*motif);
    }
  }
  return motifs;
}

}  // namespace takeback::training
