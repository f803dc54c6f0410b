#include "games/chess/notation/fen.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/notation/placement.hpp"

namespace parlour::chess {
namespace {

using MaybeFenFault = std::optional<FenFault>;

FenFault fen_fault(FenFault::Kind kind, std::string_view text, int number = 0) {
  return {kind, std::string(text), number};
}

Colour colour_of_letter(char letter) {
  return letter < 'a' ? Colour::white : Colour::black;
}

/// With the bytes that continue it in UTF-8.
std::string_view character_at(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  while (end < text.size() && continues_character(text[end])) ++end;
  return text.substr(start, end - start);
}

MaybeFenFault read_fen_rank(std::string_view row, int rank, Board& board) {
  int file = 0;
  for (std::size_t at = 0; at < row.size() && file <= 8; ++at) {
    const char letter = row[at];
    if (letter >= '1' && letter <= '9') {
      file += letter - '0';
      continue;
    }
    const auto piece = piece_lettered(letter);
    if (!piece) return fen_fault(FenFault::Kind::piece_letter, character_at(row, at));
    if (file < 8) board.toggle(colour_of_letter(letter), *piece, bit(square_at(file, rank)));
    ++file;
  }
  if (file != 8) return fen_fault(FenFault::Kind::rank_length, row, rank + 1);
  return std::nullopt;
}

Bitboard outermost_rook(const Board& board, Colour colour, Wing wing) {
  const Bitboard kings = board.pieces(colour, Piece::king) & back_rank(colour);
  if (kings == 0) return 0;
  const Bitboard rooks = board.pieces(colour, Piece::rook) & wing_squares(first(kings), wing);
  if (rooks == 0) return 0;
  return bit(wing == Wing::king ? last(rooks) : first(rooks));
}

MaybeFenFault read_castling_rights(std::string_view text, Board& board) {
  for (const char letter : text) {
    const Colour colour = colour_of_letter(letter);
    const char small = static_cast<char>(letter | ('a' - 'A'));
    if (small == 'k' || small == 'q') {
      board.castling_rooks |=
          outermost_rook(board, colour, small == 'k' ? Wing::king : Wing::queen);
    } else if (is_file_letter(small)) {
      board.castling_rooks |= back_rank(colour) & file_squares(small - 'a');
    } else if (letter != '-') {
      return fen_fault(FenFault::Kind::castling, text);
    }
  }
  return std::nullopt;
}

MaybeFenFault read_counter(std::string_view text, int& counter) {
  const int number = text == "-" ? 0 : parse_int(text).value_or(-1);
  if (number < 0 || number > largest_fen_counter) return fen_fault(FenFault::Kind::counter, text);
  counter = number;
  return std::nullopt;
}

/// A FEN copied from a page, an address or a document brings its own spaces and dashes with it.
std::string without_typography(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, char>, 7> plain_forms{{{"\ufeff", ' '},
                                                                          {"\u00a0", ' '},
                                                                          {"\u202f", ' '},
                                                                          {"_", ' '},
                                                                          {"%20", ' '},
                                                                          {"–", '-'},
                                                                          {"—", '-'}}};
  std::string plain;
  plain.reserve(text.size());
  const bool from_address = text.find(' ') == std::string_view::npos;
  while (!text.empty()) {
    const auto form = std::ranges::find_if(
        plain_forms, [&](const auto& known) { return text.starts_with(known.first); });
    const bool found = form != plain_forms.end();
    plain += found ? form->second : text.front();
    text.remove_prefix(found ? form->first.size() : 1);
  }
  if (from_address) std::ranges::replace(plain, '+', ' ');
  return plain;
}

MaybeFenFault read_diagram(std::string_view text, Diagram& diagram) {
  const auto fields = split_on_spaces(text);
  const auto field = [&](std::size_t index, std::string_view otherwise) {
    return index < fields.size() ? fields[index] : otherwise;
  };
  if (fields.empty()) return fen_fault(FenFault::Kind::empty, "");
  Board& board = diagram.board;
  if (auto fault = read_placement(fields[0], board)) return fault;

  const std::string turn = lower_case(field(1, "w"));
  if (turn != "w" && turn != "b") return fen_fault(FenFault::Kind::turn, fields[1]);
  board.turn = turn == "w" ? Colour::white : Colour::black;
  if (auto fault = read_castling_rights(field(2, "-"), board)) return fault;
  if (field(3, "-") != "-") {
    const auto passed = read_square(lower_case(fields[3]));
    if (!passed) return fen_fault(FenFault::Kind::en_passant, fields[3]);
    board.passed = bit(*passed);
  }
  if (auto fault = read_counter(field(4, "0"), diagram.quiet_plies)) return fault;
  if (auto fault = read_counter(field(5, "1"), diagram.move_number)) return fault;
  if (fields.size() > 6) return fen_fault(FenFault::Kind::extra_field, fields[6]);
  return std::nullopt;
}

void write_castling_rights(const Position& position, CastlingLetters letters, std::string& text) {
  if (position.board().castling_rooks == 0) text += '-';
  for (const Colour colour : colours) {
    for (const Wing wing : {Wing::king, Wing::queen}) {
      const auto right = position.castling_right(colour, wing);
      if (!right) continue;
      if (letters == CastlingLetters::x_fen &&
          holds(outermost_rook(position.board(), colour, wing), right->rook)) {
        text += letter_of(wing == Wing::king ? Piece::king : Piece::queen, colour);
      } else {
        text += static_cast<char>((colour == Colour::white ? 'A' : 'a') + file_of(right->rook));
      }
    }
  }
}

}  // namespace

MaybeFenFault read_placement(std::string_view text, Board& board) {
  if (text.ends_with('/')) text.remove_suffix(1);
  const auto ranks = static_cast<int>(std::ranges::count(text, '/')) + 1;
  if (ranks != 8) return fen_fault(FenFault::Kind::rank_count, text, ranks);
  for (int rank = 7; rank >= 0; --rank) {
    const std::string_view row = text.substr(0, text.find('/'));
    if (auto fault = read_fen_rank(row, rank, board)) return fault;
    text.remove_prefix(std::min(row.size() + 1, text.size()));
  }
  return std::nullopt;
}

void write_placement(const Board& board, std::string& text) {
  for (int rank = 7; rank >= 0; --rank) {
    int file = 0;
    for (const Square square : SquaresOf(board.occupied() & rank_squares(rank))) {
      if (file_of(square) > file) text += static_cast<char>('0' + file_of(square) - file);
      text += letter_of(board.piece_on(square), board.colour_on(square));
      file = file_of(square) + 1;
    }
    if (file < 8) text += static_cast<char>('8' - file);
    if (rank > 0) text += '/';
  }
}

std::variant<Position, FenFault> read_fen(std::string_view text, Variant variant) {
  Diagram diagram;
  if (auto fault = read_diagram(without_typography(text), diagram)) return std::move(*fault);
  const auto checked = Position::from(diagram, variant);
  if (const auto* position = std::get_if<Position>(&checked)) return *position;
  return FenFault{.kind = FenFault::Kind::nonsense, .nonsense = std::get<Nonsense>(checked)};
}

std::string write_fen(const Position& position, CastlingLetters letters) {
  std::string text;
  text.reserve(96);
  write_placement(position.board(), text);
  text += position.turn() == Colour::white ? " w " : " b ";
  write_castling_rights(position, letters, text);
  const auto passed = position.en_passant_square();
  text.append(" ").append(passed ? name_of(*passed) : "-");
  text.append(" ").append(std::to_string(position.quiet_plies()));
  text.append(" ").append(std::to_string(position.move_number()));
  return text;
}

}  // namespace parlour::chess
