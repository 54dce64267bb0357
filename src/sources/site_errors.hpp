#pragma once

#include <string_view>

#include "base/error.hpp"
#include "net/setback.hpp"
#include "sources/source.hpp"

// The errors that both sites can give.
namespace takeback::sources {

base::Error unknown_user(game::Site site, std::string_view name);
base::Error closed_account(game::Site site, std::string_view name);
/// The user exists, but the list of their games is not found.
base::Error games_withheld(game::Site site, std::string_view name);

/// What the user is told when retrying has not helped.
base::Error given_up(const Access& access, const net::Setback& setback);

bool tells_of_stop(const base::Message& problem);
bool tells_of_closed_account(const base::Message& problem);
/// Whether other requests to the same site might still succeed.
bool may_concern_one_reply(const base::Message& problem);

}  // namespace takeback::sources
