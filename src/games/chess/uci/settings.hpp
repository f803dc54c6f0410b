// The engine's UCI options.
#pragma once

#include "games/chess/uci/request.hpp"

namespace parlour::chess::uci {

struct Settings {
  Settings();

  int hash_megabytes = 16;
  int threads = 1;
  int lines = 1;
  int move_overhead = 10;
  int rating;
  bool limit_strength = false;
  bool chess960 = false;
  bool show_odds = false;
  bool own_book = false;
  bool ponder = false;  ///< Only tells the client that it may send `go ponder`.
  std::string book_file;
  std::string syzygy_path;
};

/// The `option` lines.
[[nodiscard]] std::vector<std::string> describe_options();

/// The one button, which changes no setting.
[[nodiscard]] bool is_clear_hash(const SetOption& option);

/// What is wrong with the option, or nothing.
[[nodiscard]] std::string apply_option(const SetOption& option, Settings& settings);

}  // namespace parlour::chess::uci
