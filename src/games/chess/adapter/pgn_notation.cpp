#include "games/chess/adapter/pgn_notation.hpp"

#include <algorithm>
#include <array>
#include <ctime>

#include "base/strings.hpp"
#include "games/chess/adapter/options.hpp"
#include "games/chess/adapter/pgn_faults.hpp"
#include "games/chess/adapter/pgn_tree.hpp"
#include "games/chess/dead/end.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/writer.hpp"

namespace parlour::chess {
namespace {

/// By which a game that went out as PGN is known when it comes back.
constexpr const char* table_id_tag = "ParlourId";

std::string tag_value(const pgn::Game& game, const std::string& name) {
  const auto found = game.tags.find(name);
  return found == game.tags.end() || found->second == "?" ? "" : found->second;
}

/// Noon by this machine's clock, so that it is shown as the same day.
std::optional<Moment> moment_of_date(std::string date) {
  const bool dotted = date.find('.') != std::string::npos;
  std::ranges::replace_if(date, [](char c) { return c == '.' || c == '-' || c == '/'; }, ' ');
  auto parts = split_on_spaces(date);
  if (parts.size() != 3) return std::nullopt;
  const auto part = [&](int index) { return parse_int(parts[index]).value_or(0); };
  if (parts[2].size() == 4) {
    std::swap(parts[0], parts[2]);
    // With dots the day comes first. With slashes, 01/02/2025 could be in either month.
    if (!dotted && part(1) != part(2) && part(1) <= 12 && part(2) <= 12) return std::nullopt;
    if (part(1) > 12) std::swap(parts[1], parts[2]);
  }
  if (part(0) < 1970 || part(0) > 9000 || part(1) < 1 || part(1) > 12 || part(2) < 1 ||
      part(2) > 31) {
    return std::nullopt;
  }
  std::tm noon{.tm_hour = 12,
               .tm_mday = part(2),
               .tm_mon = part(1) - 1,
               .tm_year = part(0) - 1900,
               .tm_isdst = -1};
  return Moment(std::chrono::seconds(std::mktime(&noon)));
}

/// PGN cannot say a delay, a part of a second, or a time for each player.
std::string time_control_tag(const Json& clock) {
  if (clock.is_null()) return "-";
  const Json& control = clock.at(0);
  const std::int64_t initial = control.at("initial_ms");
  const std::int64_t increment = control.at("increment_ms");
  if (control != clock.at(1) || control.at("delay_ms") != 0 || initial % 1000 != 0 ||
      increment % 1000 != 0) {
    return "?";
  }
  return std::to_string(initial / 1000) +
         (increment == 0 ? "" : "+" + std::to_string(increment / 1000));
}

bool is_draw_that_can_be_missed(const Position& position, std::span<const Hash> earlier) {
  const auto end = end_of(position, earlier, limits_under(DrawRule::claim));
  return end && end != End::checkmate && end != End::stalemate;
}

Checked<Scoresheet> sheet_of(const pgn::Entry& entry) {
  if (entry.fault) return tl::unexpected(refusal_with_move(*entry.fault));
  const pgn::Game& game = entry.game;
  Scoresheet sheet;
  sheet.id = tag_value(game, table_id_tag);
  // Elsewhere, play goes on past a threefold repetition that nobody claims.
  sheet.setup.rules = write_options({.draws = DrawRule::claim, .variant = game.start.variant()});
  sheet.setup.start = write_fen(game.start);
  for (const std::string colour : {"White", "Black"}) {
    sheet.players.push_back(
        {tag_value(game, colour), tag_value(game, colour + "Type") == "program"});
  }
  sheet.began = moment_of(game);
  const bool won = game.outcome != pgn::Outcome::unknown && game.outcome != pgn::Outcome::draw;
  Position position = game.start;
  std::vector<Hash> earlier;
  for (const Move move : game.main_line()) {
    if (move == Move::null()) return refuse(Fault::illegal_action, "pgn.main_line_passes");
    std::string san = write_san(position, move);
    earlier.push_back(position.hash());
    position.play_unchecked(move);
    if (position.quiet_plies() == 0) earlier.clear();
    // A win stands though the players missed a draw. The table stops short of that, and the rest
    // stays in the text.
    if (won && is_draw_that_can_be_missed(position, earlier)) break;
    sheet.moves.push_back({std::move(san)});
  }
  sheet.warnings = warnings_in(entry);
  if (game.outcome != pgn::Outcome::unknown) sheet.result.emplace();
  if (game.outcome == pgn::Outcome::white_wins) sheet.result->winners = {0};
  if (game.outcome == pgn::Outcome::black_wins) sheet.result->winners = {1};
  sheet.text = pgn::write_game(game);
  return sheet;
}

Checked<void> check_pgn_start(std::string_view bytes) {
  const auto format = pgn::packed_format(bytes);
  if (format) return refuse(Fault::bad_request, "pgn.not_text", {{"format", *format}});
  return {};
}

void read_sheets(std::string_view text, const Notation::Take& take) {
  constexpr std::size_t piece = 128 << 10;
  pgn::Reader reader;
  for (bool more = true; more; text.remove_prefix(std::min(piece, text.size()))) {
    more = text.size() > piece;
    reader.feed(text.substr(0, piece));
    if (!more) reader.finish();
    while (const pgn::Entry* entry = reader.next()) {
      if (!take(sheet_of(*entry), entry->fault ? entry->fault->line : entry->place.line)) return;
    }
  }
}

pgn::Outcome outcome_on(const Scoresheet& sheet) {
  if (!sheet.result) return pgn::Outcome::unknown;
  if (sheet.result->winners.empty()) return pgn::Outcome::draw;
  const bool white = sheet.setup.sides.at(sheet.result->winners.front()) == "white";
  return white ? pgn::Outcome::white_wins : pgn::Outcome::black_wins;
}

Json tags_on(const Scoresheet& sheet) {
  Json tags = {{table_id_tag, sheet.id}, {"TimeControl", time_control_tag(sheet.clock)}};
  if (sheet.id.empty()) tags = Json::object();
  if (!sheet.event.empty())
    tags.update({{"Event", sheet.event}, {"Round", std::to_string(sheet.round)}});
  if (sheet.result && sheet.result->reason == "forfeit") tags["Termination"] = "abandoned";
  if (sheet.began) tags["Date"] = date_tag(*sheet.began);
  if (sheet.result && sheet.result->reason == "timeout") tags["Termination"] = "time forfeit";
  for (std::size_t seat = 0; seat < sheet.players.size(); ++seat) {
    const std::string colour = sheet.setup.sides.at(seat) == "white" ? "White" : "Black";
    if (!sheet.players[seat].name.empty()) tags[colour] = sheet.players[seat].name;
    if (sheet.players[seat].computer) tags[colour + "Type"] = "program";
  }
  return tags;
}

/// Whether a file's game is the one that was played out from it. It may go on past a draw.
bool is_source_of(const pgn::Game& source, const pgn::Game& played) {
  const auto written = source.main_line();
  const auto made = played.main_line();
  return source.start == played.start && std::ranges::mismatch(written, made).in2 == made.end() &&
         (source.outcome == played.outcome || source.outcome == pgn::Outcome::unknown);
}

Checked<std::string> write_sheet(const Scoresheet& sheet) {
  Json request = {{"tags", tags_on(sheet)},
                  {"result", pgn::marker_of(outcome_on(sheet))},
                  {"chess960", sheet.setup.rules.at("chess960")},
                  {"start", sheet.setup.start}};
  for (const Scoresheet::Move& move : sheet.moves) {
    request["moves"].push_back(move.action);
    request["clocks_ms"].push_back(move.left ? Json(move.left->count()) : Json());
  }
  return game_from(request).map([&](const pgn::Game& played) {
    for (const pgn::Entry& read : pgn::read_games(sheet.text)) {
      if (!read.fault && is_source_of(read.game, played)) return pgn::write_game(read.game);
    }
    return pgn::write_game(played);
  });
}

}  // namespace

std::optional<Moment> moment_of(const pgn::Game& game) {
  const auto dated = moment_of_date(tag_value(game, "Date"));
  return dated ? dated : moment_of_date(tag_value(game, "UTCDate"));
}

std::string date_tag(Moment moment) {
  const std::time_t seconds = epoch_millis(moment) / 1000;
  std::tm day{};
  localtime_r(&seconds, &day);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y.%m.%d", &day)};
}

const Notation pgn_notation{"pgn", check_pgn_start, read_sheets, write_sheet};

}  // namespace parlour::chess
