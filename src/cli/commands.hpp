#pragma once

#include <vector>

#include "cli/command.hpp"

// Each command is in the file of its name. docs/commands.md is their manual.
namespace takeback::cli {

Command serve_command();
Command import_command();
Command sync_command();
Command analyze_command();
Command worker_command();
Command games_command();
Command review_command();
Command explain_command();
Command puzzles_command();
Command mail_command();
Command report_command();
Command ask_command();
Command endgames_command();
Command motifs_command();
Command openings_command();
Command traps_command();
Command video_command();
Command export_command();
Command players_command();
Command password_command();
Command tokens_command();
Command backup_command();
Command restore_command();
Command salvage_command();
Command doctor_command();

/// In the order of the help.
inline std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(serve_command());
  commands.push_back(import_command());
  commands.push_back(sync_command());
  commands.push_back(analyze_command());
  commands.push_back(worker_command());
  commands.push_back(games_command());
  commands.push_back(review_command());
  commands.push_back(explain_command());
  commands.push_back(puzzles_command());
  commands.push_back(mail_command());
  commands.push_back(report_command());
  commands.push_back(ask_command());
  commands.push_back(endgames_command());
  commands.push_back(motifs_command());
  commands.push_back(openings_command());
  commands.push_back(traps_command());
  commands.push_back(video_command());
  commands.push_back(export_command());
  commands.push_back(players_command());
  commands.push_back(password_command());
  commands.push_back(tokens_command());
  commands.push_back(backup_command());
  commands.push_back(restore_command());
  commands.push_back(salvage_command());
  commands.push_back(doctor_command());
  return commands;
}

}  // namespace takeback::cli
