#pragma once

#include <string>

#include "app/games.hpp"

// Games as a table for spreadsheets (RFC 4180), one to a row. Columns are kept, and new ones go at the end.
namespace takeback::api {

/// It begins with a byte order mark, without which Excel misreads UTF-8.
std::string csv_heading();

/// What is unknown is empty. Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_row(const app::GameReview& reviewed);

}  // namespace takeback::api
