// What a household keeps of each of its games, so that lists and scores need not read the tables.
// It is stored with every change that could alter it.
#pragma once

#include "store/store.hpp"
#include "table/table.hpp"

namespace parlour {

/// The id of the data folder's own household.
constexpr std::string_view folder_household = "folder";

/// Has an entry for each household but the folder's.
constexpr std::string_view all_households = "households";

/// How the names of a household's collections begin.
[[nodiscard]] inline std::string collections_of(std::string_view household) {
  return "household/" + std::string(household) + "/";
}
[[nodiscard]] inline std::string games_collection(std::string_view household) {
  return collections_of(household) + "games";
}
/// Games that it hosted by a token and then deleted, and so may bring back.
[[nodiscard]] inline std::string deleted_collection(std::string_view household) {
  return collections_of(household) + "hosted";
}
[[nodiscard]] inline std::string deleted_key(std::string_view table) {
  return "game/" + std::string(table);
}

struct SharedGame {
  struct Player {
    SeatKind kind = SeatKind::open;
    std::string name;
    std::string name_key;
    std::string side;  ///< Empty where seats are only numbered.
    int level = 0;     ///< A computer's.
    std::optional<Sitter> held;
    bool won = false;
    int place = 0;  ///< From 0, and the same for those who tied.

    friend bool operator==(const Player&, const Player&) = default;
  };

  std::string id;
  std::string game;
  Standing standing = Standing::in_play;
  Moment latest;  ///< Moves do not change it.
  /// When it was won or drawn. Nothing while it is in play, or if it was broken off.
  std::optional<Moment> decided;
  bool begun = false;
  std::vector<Player> seats;
  std::set<std::string> token_askers;  ///< Devices, as in `TableSecrets`.

  [[nodiscard]] bool is_drawn() const {
    return decided && std::ranges::none_of(seats, &Player::won);
  }
};

/// For every household that has a share in the table, or has left it.
[[nodiscard]] std::vector<Put> shared_game_puts(const TableState& state,
                                                const TableSecrets& secrets,
                                                const Summary& summary);

/// Nothing if it was removed.
[[nodiscard]] std::optional<SharedGame> read_shared_game(const Entry& entry);

/// Gives every person's seat that `share` lacks to whoever has its name.
void add_seats_by_name(Share& share, const TableState& state, bool plays);

}  // namespace parlour
