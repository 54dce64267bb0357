#pragma once

#include <vector>

#include "report/card.hpp"

// What a table shows, for someone who is not looking at it.
namespace takeback::report {

/// The figures of a row that have a value, or else what the first still needs. A score differs clearly from the usual
/// one beyond `clear_edge`.
std::vector<Sentence> tell_row(const Table& table, const Row& row, double clear_edge);

/// For a table of scores and their gaps: each row if they are few, or else the best and the worst.
std::vector<Sentence> tell_scores(const Table& table, double clear_edge);

/// Where a line of ratings begins and ends.
std::vector<Sentence> tell_ratings(const Table& table);

}  // namespace takeback::report
