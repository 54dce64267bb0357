#include "store/opening_codec.hpp"

#include <cstddef>

namespace takeback::store {
namespace {

using repertoire::Appraisal;

constexpr std::size_t head_words = 4;
constexpr std::size_t appraisal_words = 3;
constexpr unsigned byte_bits = 8;
/// Neither is the packed form of any move or score.
constexpr std::uint16_t no_move = 0;
constexpr std::uint16_t no_score = 0x8000;

std::uint16_t pack_score(chess::RelativeScore score) {
  return static_cast<std::uint16_t>(chess::Score(chess::Color::white, score).packed());
}

chess::RelativeScore unpack_score(std::uint16_t word) {
  return chess::Score::unpack(static_cast<std::int16_t>(word)).for_side(chess::Color::white);
}

std::optional<Appraisal> unpack_appraisal(std::uint16_t best, std::uint16_t played, std::uint16_t move) {
  if (best == no_score) {
    return std::nullopt;
  }
  return Appraisal{.scores = {.best = unpack_score(best), .played = unpack_score(played)},
                   .best = move == no_move ? std::nullopt : std::optional(chess::Move::unpack(move))};
}

}  // namespace

std::vector<std::uint8_t> encode_opening(const repertoire::GameOpening& opening) {
  std::vector<std::uint8_t> bytes;
  const auto put = [&](std::size_t word) {
    bytes.push_back(static_cast<std::uint8_t>(word));
    bytes.push_back(static_cast<std::uint8_t>(word >> byte_bits));
  };
  put(opening.moves.size());
  put(opening.book_plies);
  for (const chess::Color side : chess::colors) {
    put(opening.exits[side] ? *opening.exits[side] + 1 : 0);
  }
  for (const chess::Move move : opening.moves) {
    put(move.packed());
  }
  for (const auto& appraisal : opening.appraisals) {
    put(appraisal ? pack_score(appraisal->scores.best) : no_score);
    put(appraisal ? pack_score(appraisal->scores.played) : no_score);
    put(appraisal && appraisal->best ? appraisal->best->packed() : no_move);
  }
  return bytes;
}

std::optional<repertoire::GameOpening> decode_opening(std::span<const std::uint8_t> bytes) {
  const auto word = [&](std::size_t index) {
    return static_cast<std::uint16_t>(bytes[2 * index] | (bytes[(2 * index) + 1] << byte_bits));
  };
  const std::size_t words = bytes.size() / 2;
  if (words < head_words) {
    return std::nullopt;
  }
  const std::size_t plies = word(0);
  const std::size_t moves_end = head_words + plies;
  const bool has_fitting_size = words == moves_end || words == moves_end + (appraisal_words * plies);
  if (!has_fitting_size || word(1) > plies || word(2) > plies || word(3) > plies) {
    return std::nullopt;
  }
  const auto exit = [&](std::size_t index) {
    return word(index) == 0 ? std::nullopt : std::optional<std::size_t>(word(index) - 1);
  };
  repertoire::GameOpening opening{.book_plies = word(1), .exits = {.white = exit(2), .black = exit(3)}};
  opening.moves.reserve(plies);
  for (std::size_t index = head_words; index < moves_end; ++index) {
    opening.moves.push_back(chess::Move::unpack(word(index)));
  }
  opening.appraisals.reserve((words - moves_end) / appraisal_words);
  for (std::size_t index = moves_end; index < words; index += appraisal_words) {
    opening.appraisals.push_back(unpack_appraisal(word(index), word(index + 1), word(index + 2)));
  }
  return opening;
}

}  // namespace takeback::store
