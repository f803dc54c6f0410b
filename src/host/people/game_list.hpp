// All of a household's games in memory, so that a page of them or a score takes no longer as they
// grow in number.
#pragma once

#include "host/people/household.hpp"
#include "host/people/scores.hpp"

namespace parlour {

enum class GameOutcome { won, drawn, lost };
constexpr std::array<std::string_view, 3> outcome_names{"won", "drawn", "lost"};

/// A game's place in a list, which has the latest first.
using ListPlace = std::pair<Moment, std::string>;

/// An empty field selects all. Those from `side` on need a `person`.
struct GameFilter {
  std::string person;
  std::string game;
  std::optional<Standing> standing;
  Moment from = Moment::min();
  Moment to = Moment::max();
  std::string side;
  std::optional<GameOutcome> outcome;
  std::string opponent;                        ///< A person's id, `computer`, or a `name_key`.
  std::optional<std::set<std::string>> among;  ///< Ids.

  /// But for its date, since that of a game in play is known only to the store.
  [[nodiscard]] bool takes(const PlacedGame& one) const;
};

class GameList {
 public:
  explicit GameList(GameKinds kinds) : kinds_(kinds) {}

  /// An entry as it was read: the game, or nothing if it was removed.
  struct News {
    std::int64_t sequence = 0;
    std::string id;
    std::optional<SharedGame> game;
  };
  /// Takes news that was read from any version up to its own, and any change of people.
  void catch_up(std::vector<News> news, const Household& household);
  [[nodiscard]] std::int64_t version() const { return version_; }

  [[nodiscard]] const std::map<std::string, PlacedGame>& all() const { return games_; }
  [[nodiscard]] const PlacedGame* find(const std::string& id) const;
  /// The latest that the filter takes, up to `most`, of those in play or else of the others.
  [[nodiscard]] std::vector<const PlacedGame*> in_play(const GameFilter& filter,
                                                       std::size_t most) const;
  [[nodiscard]] std::vector<const PlacedGame*> over(const GameFilter& filter,
                                                    const std::optional<ListPlace>& after,
                                                    std::size_t most) const;
  /// By standing, for a person or with none for the household.
  [[nodiscard]] std::array<int, 3> counts(const std::string& person) const;
  [[nodiscard]] const Scores& scores();

 private:
  struct Index {
    std::map<ListPlace, const PlacedGame*, std::greater<>> in_play;
    std::map<ListPlace, const PlacedGame*, std::greater<>> over;
    std::array<int, 3> counts{};
  };

  void take(News news, const Household& household);
  void place(PlacedGame& game, const Household& household);
  void unplace(const PlacedGame& game);
  [[nodiscard]] const Index& index_of(const std::string& person) const;

  GameKinds kinds_;
  std::int64_t version_ = 0;
  int naming_version_ = 0;
  std::map<std::string, PlacedGame> games_;
  std::map<std::string, Index> indexes_;  ///< By person, with the household's under no id.
  std::optional<Scores> scores_;          ///< Dropped when anything but the next result comes.
  ListPlace last_scored_;
};

}  // namespace parlour
