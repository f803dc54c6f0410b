// A digest of each game that a household's people have played: a copy of one collection in the
// store.
#pragma once

#include <unordered_map>

#include "host/people/game_list.hpp"
#include "host/reviews/kept_reviews.hpp"

namespace parlour {

[[nodiscard]] inline std::string digests_collection(std::string_view household) {
  return collections_of(household) + "digests";
}

/// Of games that outlive the household, because others have them too.
void remove_digests(Store& store, std::string_view household);

/// What a digest was made of. When any of it changes, the digest is made again.
struct DigestSource {
  std::string game;
  std::int64_t latest = 0;
  bool is_decided = false;
  std::vector<std::string> sides;  ///< Those that the household's people played.

  friend bool operator==(const DigestSource&, const DigestSource&) = default;
};

struct GameToDigest {
  std::string id;
  DigestSource source;
};

/// An empty `digest` stands for a game that cannot be read. `is_final` if no review is to come.
[[nodiscard]] Entry digest_entry(const GameToDigest& game, std::string_view digest, bool is_final);

class Digests {
 public:
  explicit Digests(GameKinds kinds) : kinds_(kinds) {}

  struct Row {
    std::string id;
    std::int64_t sequence = 0;
    DigestSource source;
    bool is_final = false;
    std::vector<std::shared_ptr<const SeenGame>> seen;  ///< From each of the source's sides.
  };
  /// The slow part of catching up, for any thread. A damaged entry has no source.
  [[nodiscard]] static Row read(GameKinds kinds, const Entry& entry);
  /// Takes rows that were read from any version up to its own.
  void catch_up(std::vector<Row> rows);
  [[nodiscard]] std::int64_t version() const { return version_; }

  /// Each has the newest first.
  struct Backlog {
    std::vector<GameToDigest> unread;
    std::vector<GameToDigest> unreviewed;
    std::size_t finished = 0;
  };
  [[nodiscard]] Backlog backlog(const GameList& games, std::size_t most_unread,
                                std::size_t most_unreviewed) const;

  /// One person's games of one kind.
  struct Selected {
    std::vector<std::string> ids;  ///< Of `seen`.
    std::vector<std::shared_ptr<const SeenGame>> seen;
    int unread = 0;
    int unreviewed = 0;  ///< With those that are unread.
  };
  [[nodiscard]] std::shared_ptr<const Selected> select(const Household& household,
                                                       const GameList& games,
                                                       const std::string& person,
                                                       const std::string& game);

 private:
  /// Null if it is missing or out of date.
  [[nodiscard]] const Row* row_for(const std::string& id, const DigestSource& source) const;

  GameKinds kinds_;
  std::int64_t version_ = 0;
  std::unordered_map<std::string, Row> rows_;
  /// The last selection, and all that it depends on.
  std::shared_ptr<const Selected> selected_;
  std::tuple<std::string, std::string, std::int64_t, std::int64_t, std::int64_t> selected_for_;
};

}  // namespace parlour
