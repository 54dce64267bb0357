#pragma once

#include <functional>

#include "api/json.hpp"
#include "library/player.hpp"

namespace takeback::api {

Json name_count_json(const library::NameCount& name);
Json removal_json(const library::Removal& removal);

/// Whether this program is fetching an account's games now. Without one, it is fetching none.
using IsSyncing = std::function<bool(library::AccountId)>;

Json account_json(const library::Account& account, const text::Catalogue& catalogue, const IsSyncing& is_syncing = {});
Json player_json(const library::Player& player, const text::Catalogue& catalogue, const IsSyncing& is_syncing = {});

}  // namespace takeback::api
