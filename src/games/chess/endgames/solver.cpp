// Retrograde analysis, a row at a time: every bitboard here is a set of squares for the black king.
// A step is a move that could be taken back. An exit is a capture or a pawn move, and leads to a
// position that is already solved.
#include "games/chess/endgames/solver.hpp"

#include <algorithm>
#include <utility>

namespace parlour::chess::endgames {
namespace {

Bitboard king_steps_from(Bitboard set) {
  const Bitboard beside = ((set & ~file_squares(0)) >> 1) | ((set & ~file_squares(7)) << 1);
  return beside | ((set | beside) << 8) | ((set | beside) >> 8);
}

/// Where the black king must stand for `side` to be in check.
Bitboard checks_on(const Row& row, Colour side) {
  Bitboard checks = 0;
  for (const Man& man : row.men()) {
    if (man.colour == side) continue;
    const Bitboard reach = attacks(man.colour, man.piece, man.square, row.occupied());
    if (side == Colour::black) {
      checks |= reach;
    } else if (holds(reach, row.white_king())) {
      checks |= ~between(man.square, row.white_king());
    }
  }
  return checks;
}

Bitboard legal_in(const Row& row) {
  Bitboard taken = 0;
  for (const Man& man : row.men()) {
    const Bitboard barred = man.piece == Piece::pawn ? rank_squares(0) | rank_squares(7) : 0;
    if (holds(taken | barred, man.square)) return 0;
    taken |= bit(man.square);
  }
  return ~(taken | king_attacks(row.white_king()) | checks_on(row, opponent(row.turn)));
}

/// Calls `visit(row, clear)` for each step of `side`, but the black king's, which stay in their
/// row. `clear` is where that king is not in the way. Steps back are the same as steps forward.
template <typename Visit>
void for_each_step(const Row& row, Colour side, Visit visit) {
  const Bitboard occupied = row.occupied();
  for (std::size_t place = 0; place < row.size; ++place) {
    const auto [colour, piece, from] = row.places[place];
    if (colour != side || piece == Piece::pawn) continue;
    for (const Square to : SquaresOf(attacks(side, piece, from, occupied) & ~occupied)) {
      visit(row.after(place, to), ~between(from, to));
    }
  }
}

/// A pawn move adds to this, so rows are solved from the greatest down.
int pawn_progress(const Row& row) {
  int ranks = 0;
  for (const Man& man : row.men()) {
    if (man.piece == Piece::pawn) ranks += rank_for(man.colour, rank_of(man.square));
  }
  return ranks;
}

/// Where a row has some exit, one that wins, and one that does not lose.
struct Exits {
  Bitboard any = 0;
  Bitboard winning = 0;
  Bitboard saving = 0;

  /// `reply` is for the other side.
  void add(Bitboard legal, Results reply) {
    any |= legal;
    winning |= legal & reply.lost;
    saving |= legal & ~reply.won;
  }
};

class Solver {
 public:
  Solver(const Material& material, const Tables& tables)
      : material_(material), tables_(tables), cells_(material.rows()) {}

  std::optional<Table> run(const std::stop_token& stop) {
    constexpr int furthest_progress = 2 * 7;
    std::array<std::vector<std::uint32_t>, furthest_progress + 1> stages;
    for (std::uint32_t index = 0; index < cells_.size(); ++index) {
      const Row row = material_.row_at(index);
      cells_[index].legal = legal_in(row);
      if (cells_[index].legal != 0) stages[furthest_progress - pawn_progress(row)].push_back(index);
    }
    for (const auto& stage : stages) {
      for (const std::uint32_t index : stage) {
        if (stop.stop_requested()) return std::nullopt;
        begin(index);
      }
      for (int plies = 0; !news_.empty() || !reached_.empty(); ++plies) {
        if (stop.stop_requested()) return std::nullopt;
        for (const News& each : news_) record(each, plies);
        for (const News& each : news_) step_back(each);
        judge_reached();
      }
    }
    return packed();
  }

 private:
  struct Cell {
    Bitboard legal = 0;
    Bitboard can_move = 0;
    Bitboard may_lose = 0;  ///< It has a move, and no exit saves it.
    Results known;
    Results suspected;  ///< Wins for the next round, and losses if every step turns out to lose.
  };

  /// What one round has decided in a row.
  struct News {
    std::uint32_t index;
    Results results;
  };

  void begin(std::uint32_t index) {
    const Row row = material_.row_at(index);
    Cell& cell = cells_[index];
    const Exits exits = exits_from(row);
    const Bitboard steps = saving_steps(row, cell.legal & ~exits.saving);
    cell.can_move = cell.legal & (exits.any | steps);
    cell.may_lose = cell.can_move & ~exits.saving;
    const Bitboard mated = cell.legal & ~cell.can_move & checks_on(row, row.turn);
    if (mated != 0) news_.push_back({index, {.lost = mated}});
    suspect(index, {exits.winning, ~steps});
  }

  void record(const News& news, int plies) {
    cells_[news.index].known.won |= news.results.won;
    cells_[news.index].known.lost |= news.results.lost;
    for (std::size_t digit = 0; (plies >> digit) != 0 && news.results.lost != 0; ++digit) {
      if (((plies >> digit) & 1) == 0) continue;
      distances_[digit].resize(cells_.size());
      distances_[digit][news.index] |= news.results.lost;
    }
  }

  /// A step into a loss wins, and a step into a win may have been the last hope.
  [[gnu::flatten]] void step_back(const News& news) {
    const Row row = material_.row_at(news.index);
    const auto [won, lost] = news.results;
    if (row.turn == Colour::white) {
      suspect(row.passed(), {king_steps_from(lost), king_steps_from(won)});
    }
    for_each_step(row, opponent(row.turn), [&](const Row& earlier, Bitboard clear) {
      suspect(earlier, {news.results.lost & clear, news.results.won & clear});
      if (earlier.leader().square != row.leader().square) suspect_twin(earlier, news, clear);
    });
  }

  /// A leader on a long diagonal leaves the board two ways up, and both are in the table.
  void suspect_twin(const Row& earlier, const News& news, Bitboard clear) {
    const Symmetry symmetry = address_of(earlier).symmetry;
    const Square leader = symmetry.of(earlier.leader().square);
    if (earlier.leader().piece == Piece::pawn || file_of(leader) != rank_of(leader)) return;
    const Symmetry other_way{symmetry.files, symmetry.ranks, true};
    Row twin = earlier;
    for (Man& man : twin.places) man.square = other_way.of(man.square);
    suspect(twin,
            {other_way.of(news.results.lost & clear), other_way.of(news.results.won & clear)});
  }

  void suspect(const Row& row, Results results) {
    const auto [index, symmetry] = address_of(row);
    suspect(index, {symmetry.of(results.won), symmetry.of(results.lost)});
  }

  void suspect(std::size_t index, Results results) {
    Cell& cell = cells_[index];
    const Bitboard open = cell.legal & ~(cell.known.won | cell.known.lost);
    const Results fresh{results.won & open, results.lost & open & cell.may_lose};
    if ((fresh.won | fresh.lost) == 0) return;
    if ((cell.suspected.won | cell.suspected.lost) == 0) reached_.push_back(index);
    cell.suspected.won |= fresh.won;
    cell.suspected.lost |= fresh.lost;
  }

  void judge_reached() {
    news_.clear();
    for (const std::uint32_t index : reached_) {
      Results found = std::exchange(cells_[index].suspected, {});
      if (found.lost != 0) found.lost &= ~saving_steps(material_.row_at(index), found.lost);
      if ((found.won | found.lost) != 0) news_.push_back({index, found});
    }
    reached_.clear();
  }

  /// Where some step leads to a position that is not yet known to be won. The answer is
  /// complete only within `wanted`.
  [[nodiscard, gnu::flatten]] Bitboard saving_steps(const Row& row, Bitboard wanted) const {
    const auto not_won = [&](const Row& next) {
      const auto [index, symmetry] = address_of(next);
      return symmetry.undone(cells_[index].legal & ~cells_[index].known.won);
    };
    Bitboard saving = row.turn == Colour::black ? king_steps_from(not_won(row.passed())) : 0;
    for_each_step(row, row.turn, [&](const Row& next, Bitboard clear) {
      if ((wanted & ~saving) != 0) saving |= clear & not_won(next);
    });
    return saving;
  }

  [[nodiscard]] Exits exits_from(const Row& row) const {
    Exits exits;
    for (std::size_t place = 0; place < row.size; ++place) {
      if (row.places[place].colour == row.turn) {
        add_captures_by(row, place, exits);
        if (row.places[place].piece == Piece::pawn) add_pawn_pushes(row, place, exits);
      } else if (row.turn == Colour::black && place != 0) {
        const Row next = row.passed().without(place);
        const Bitboard taken = bit(row.places[place].square) & legal_in(next);
        const auto [won, lost] = elsewhere(next, taken);
        exits.add(king_steps_from(taken), {king_steps_from(won), king_steps_from(lost)});
      }
    }
    return exits;
  }

  void add_captures_by(const Row& row, std::size_t place, Exits& exits) const {
    const auto [colour, piece, from] = row.places[place];
    for (std::size_t victim = 1; victim < row.size; ++victim) {
      const Square to = row.places[victim].square;
      if (row.places[victim].colour != colour &&
          holds(attacks(colour, piece, from, row.occupied()), to)) {
        add_change_of_men(row.after(place, to).without(victim), ~between(from, to), exits);
      }
    }
  }

  void add_pawn_pushes(const Row& row, std::size_t place, Exits& exits) const {
    const Square ahead = row.places[place].square + forward(row.turn);
    if (holds(row.occupied(), ahead)) return;
    const int rank = rank_for(row.turn, rank_of(ahead));
    if (rank == 7) return add_change_of_men(row.after(place, ahead), every_square, exits);
    // A push keeps the leader on its file, so the board is not turned.
    const Cell& pushed = cells_[address_of(row.after(place, ahead)).index];
    exits.add(pushed.legal, pushed.known);
    if (rank != 2) return;
    const Row next = row.after(place, ahead + forward(row.turn));
    exits.add(cells_[address_of(next).index].legal & ~bit(ahead), after_double_step(next, place));
  }

  [[nodiscard]] Results after_double_step(const Row& row, std::size_t place) const {
    const Cell& cell = cells_[address_of(row).index];
    const std::size_t other = 3 - place;
    const Square crossed = row.places[place].square + forward(row.turn);
    const Man& taker = row.places[other];
    if (!material_.allows_en_passant() || other >= row.size || taker.piece != Piece::pawn ||
        taker.colour != row.turn || !holds(pawn_attacks(row.turn, bit(taker.square)), crossed)) {
      return cell.known;
    }
    Exits capture;
    add_change_of_men(row.after(other, crossed).without(place), every_square, capture);
    const Bitboard forced = capture.any & ~cell.can_move;
    return {cell.known.won | capture.winning, (cell.known.lost | forced) & ~capture.saving};
  }

  /// `next` follows a capture, or has a pawn that is yet to be promoted, or both.
  void add_change_of_men(Row next, Bitboard clear, Exits& exits) const {
    const auto add = [&] {
      const Bitboard legal = clear & legal_in(next);
      exits.add(legal, elsewhere(next, legal));
    };
    for (Man& man : std::span(next.places).first(next.size)) {
      if (man.piece != Piece::pawn || !holds(back_rank(opponent(man.colour)), man.square)) continue;
      for (const Piece piece : {Piece::queen, Piece::rook, Piece::bishop, Piece::knight}) {
        man.piece = piece;
        add();
      }
      return;
    }
    add();
  }

  /// From another table. If that has the colours swapped, each square is in a row of its own.
  [[nodiscard]] Results elsewhere(const Row& row, Bitboard wanted) const {
    const Row ordered = row.in_order();
    const Table& table = *tables_.find({Spot{row}.as_stored().row, true});
    if (!ordered.is_led_by_black()) {
      const Results all = table.at(ordered);
      return {all.won & wanted, all.lost & wanted};
    }
    Results found;
    for (const Square king : SquaresOf(wanted)) {
      const Result result = table.at(Spot{ordered, king}.as_stored()).result;
      if (result != Result::draw) (result == Result::win ? found.won : found.lost) |= bit(king);
    }
    return found;
  }

  [[nodiscard]] Table packed() const {
    Table table;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      Table::Distances digits{};
      std::ranges::transform(distances_, digits.begin(),
                             [&](const auto& digit) { return digit.empty() ? 0 : digit[index]; });
      table.add_row(cells_[index].known, digits);
    }
    table.shrink_to_fit();
    return table;
  }

  const Material& material_;
  const Tables& tables_;
  std::vector<Cell> cells_;
  std::array<std::vector<Bitboard>, std::tuple_size_v<Table::Distances>> distances_;
  std::vector<News> news_;
  std::vector<std::uint32_t> reached_;  ///< The rows in which something is suspected.
};

}  // namespace

std::optional<Table> solve(const Material& material, const Tables& tables,
                           const std::stop_token& stop) {
  return Solver(material, tables).run(stop);
}

}  // namespace parlour::chess::endgames
