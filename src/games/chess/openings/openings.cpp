#include "games/chess/openings/openings.hpp"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>
#include <vector>

#include "base/embedded_file.hpp"
#include "base/split.hpp"
#include "base/strings.hpp"
#include "games/chess/notation/read_move.hpp"

namespace parlour {
std::span<const EmbeddedFile> chess_opening_files();
}

namespace parlour::chess {
namespace {

/// What the list says of one position.
struct Listing {
  std::optional<Opening> opening;
  std::vector<Hash> theory_from;  ///< The positions from which a move of theory leads here.
};

using Listings = std::unordered_map<Hash, Listing>;

/// Where a line of the list ends, and so where those that are indented under it begin.
struct LineEnd {
  Position position;
  Opening opening;
  bool is_theory = true;
};

/// "B90", "B90 : Variation" or "B90 Family: Variation". What is left out stays as it was.
void rename(Opening& opening, std::string_view label) {
  constexpr std::size_t eco_length = 3;
  const std::string_view name = trimmed(label.substr(eco_length));
  opening.eco = label.substr(0, eco_length);
  if (name.empty()) return;
  opening.name = std::string(name.starts_with(':') ? opening.family() : "").append(name);
}

LineEnd read_listed_line(std::string_view line, LineEnd end, Listings& listings) {
  const auto damaged = [&](const char* why) { return std::logic_error(why + std::string(line)); };
  const std::size_t sign = line.find(" = ");
  for (std::string_view text : split_on_spaces(line.substr(0, sign))) {
    if (text.ends_with('?')) {
      end.is_theory = false;
      text.remove_suffix(1);
    }
    const FoundMove found = read_move(end.position, text);
    if (!found) throw damaged("An opening cannot be played: ");
    const Hash before = end.position.hash();
    end.position.play_unchecked(found.move);
    if (end.is_theory) listings[end.position.hash()].theory_from.push_back(before);
  }
  if (sign == std::string_view::npos) return end;
  rename(end.opening, trimmed(line.substr(sign + 2)));
  std::optional<Opening>& named = listings[end.position.hash()].opening;
  if (named) throw damaged("A position is named twice: ");
  named = end.opening;
  return end;
}

Listings read_listings(std::string_view text) {
  Listings listings;
  std::vector<LineEnd> ends(1);
  for (const std::string_view line : split_at('\n', text)) {
    if (trimmed(line).empty() || line.starts_with('#')) continue;
    const std::size_t depth = line.find_first_not_of(' ') / 2;
    LineEnd end = read_listed_line(line, ends.at(depth), listings);
    ends.resize(depth + 1);
    ends.push_back(std::move(end));
  }
  return listings;
}

const Listing& listing_of(const Position& position) {
  static const Listings listings = read_listings(chess_opening_files().front().bytes);
  static const Listing unlisted;
  const auto found = listings.find(position.hash());
  return found == listings.end() ? unlisted : found->second;
}

}  // namespace

const Opening* opening_at(const Position& position) {
  const std::optional<Opening>& opening = listing_of(position).opening;
  return opening ? &*opening : nullptr;
}

Theory theory_of(const Position& position, Move move) {
  const std::vector<Hash>& from = listing_of(position.after(move)).theory_from;
  if (from.empty()) return Theory::none;
  return std::ranges::count(from, position.hash()) > 0 ? Theory::listed : Theory::transposes;
}

std::optional<OpeningReached> opening_of(Position start, std::span<const Move> moves) {
  std::optional<OpeningReached> reached;
  for (std::size_t plies = 0;; ++plies) {
    if (const Opening* opening = opening_at(start)) reached = {opening, plies};
    if (plies == moves.size()) return reached;
    start.play_unchecked(moves[plies]);
  }
}

}  // namespace parlour::chess
