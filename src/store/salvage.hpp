#pragma once

#include <filesystem>
#include <stop_token>

#include "store/database.hpp"

namespace takeback::store {

/// Makes a new library at `rescued`, in the format of the damaged one, from each of its rows that can still be read and
/// refers to nothing lost. Derived rows are left out. Throws Damaged if not even the list of tables can be read.
void copy_readable_rows(const std::filesystem::path& damaged, const std::filesystem::path& rescued,
                        const std::stop_token& stop);

/// Removes the games and analyses whose rows are well formed but hold nonsense, and makes the next sync of each account
/// fetch all its games, so that the lost ones come back.
void drop_unreadable_games(Writer& writer);

}  // namespace takeback::store
