#include "games/chess/adapter/services.hpp"

#include <array>

#include "base/platform_text.hpp"
#include "games/chess/adapter/pgn_faults.hpp"
#include "games/chess/adapter/pgn_tree.hpp"
#include "games/chess/pgn/writer.hpp"
#include "games/common/fields.hpp"

namespace parlour::chess {
namespace {

/// In base64 this leaves room for the rest of a request of 1 MiB.
constexpr std::size_t slice_bytes = 720'000;
constexpr std::size_t most_listed_games = 2'000;

constexpr std::array<std::string_view, 3> within_names{"nothing", "text", "game"};

/// Part of a file, as it is on disk, from a known place.
struct Slice {
  std::string bytes;
  pgn::Place place;  ///< Its offset counts the file's own bytes.
  Encoding encoding = Encoding::ascii;
  bool last = true;
};

Checked<void> read_place(const Json& at, Slice& slice) {
  Fields fields(at, "place", Fault::bad_request);
  for (const auto& [name, count] :
       {std::pair{"offset", &slice.place.offset}, std::pair{"line", &slice.place.line},
        std::pair{"games", &slice.place.games_before}}) {
    const Json& value = fields.any(name);
    if (!value.is_number_integer() || value < 0)
      return refuse(Fault::bad_request, "pgn.request.bad_place");
    *count = value;
  }
  slice.encoding = fields.choice<Encoding>("encoding", encoding_names).value_or(slice.encoding);
  slice.place.within =
      fields.choice<pgn::Place::Within>("within", within_names).value_or(slice.place.within);
  return fields.finish();
}

Checked<Slice> read_slice(const Json& request) {
  Fields fields(request, "request", Fault::bad_request);
  fields.require("bytes");
  auto bytes = fields.bytes("bytes");
  const Json& at = fields.any("at");
  const bool last = fields.flag("last").value_or(false);
  if (const auto read = fields.finish(); !read) return pass_on(read);

  Slice slice{.bytes = std::move(*bytes), .last = last};
  if (!at.is_null()) return read_place(at, slice).map([&] { return std::move(slice); });
  if (const auto format = pgn::packed_format(slice.bytes)) {
    return refuse(Fault::bad_request, "pgn.not_text", {{"format", *format}});
  }
  return slice;
}

std::string text_of(Slice& slice) {
  std::string text;
  decode_text(slice.bytes, slice.last, slice.encoding, text);
  return text;
}

/// Turns the reader's offsets, which count UTF-8 and must come in rising order, into the file's.
class FileOffsets {
 public:
  explicit FileOffsets(const Slice& slice) : slice_(slice), in_text_(slice.place.offset) {}

  std::uint64_t of(std::uint64_t offset) {
    in_slice_ += encoded_size(std::string_view(slice_.bytes).substr(in_slice_), slice_.encoding,
                              offset - in_text_);
    in_text_ = offset;
    return slice_.place.offset + in_slice_;
  }

  Json write(const pgn::Place& place) {
    return {{"offset", of(place.offset)},
            {"line", place.line},
            {"games", place.games_before},
            {"encoding", encoding_names[static_cast<std::size_t>(slice_.encoding)]},
            {"within", within_names[static_cast<std::size_t>(place.within)]}};
  }

 private:
  const Slice& slice_;
  std::uint64_t in_text_;
  std::size_t in_slice_ = 0;
};

Json listing_of(const pgn::Entry& entry, FileOffsets& offsets) {
  Json game = {{"number", entry.number()},
               {"line", entry.place.line},
               {"tags", entry.game.tags},
               {"at", offsets.write(entry.place)}};
  const std::uint64_t start = offsets.of(entry.place.offset);
  game["size"] = offsets.of(entry.place.offset + entry.size) - start;
  if (entry.fault) {
    game["error"] = error_in(entry, slice_bytes);
  } else {
    game["result"] = pgn::marker_of(entry.game.outcome);
    game["plies"] = entry.game.main_line().size();
    if (!entry.warnings.empty()) game["warnings"] = warnings_in(entry);
  }
  return game;
}

}  // namespace

Checked<Json> list_pgn_games(const Json& request, const std::stop_token& stop) {
  auto slice = read_slice(request);
  if (!slice) return pass_on(slice);
  const std::string text = text_of(*slice);
  // A game that a whole slice does not finish will never fit in one.
  const bool full = !slice->last && slice->bytes.size() >= slice_bytes - 3;
  pgn::Reader reader(pgn::Detail::everything, slice->place,
                     full ? text.size() - pgn::lookahead : pgn::most_game_bytes);
  reader.feed(text);
  if (slice->last) reader.finish();

  FileOffsets offsets(*slice);
  Json games = Json::array();
  while (const pgn::Entry* entry = reader.next()) {
    games.push_back(listing_of(*entry, offsets));
    if (games.size() == most_listed_games || stop.stop_requested()) break;
  }
  const std::uint64_t used = reader.place().offset - slice->place.offset;
  if (slice->last && used == text.size()) return Json{{"games", games}, {"next", nullptr}};
  if (used == 0)
    return refuse(Fault::bad_request, "pgn.request.short_slice", {{"size", slice_bytes}});
  return Json{{"games", games}, {"next", offsets.write(reader.place())}};
}

Checked<Json> read_pgn_game(const Json& request, const std::stop_token& /*stop*/) {
  auto slice = read_slice(request);
  if (!slice) return pass_on(slice);
  slice->last = true;
  pgn::Reader reader(pgn::Detail::everything, {.line = slice->place.line});
  reader.feed(text_of(*slice));
  reader.finish();
  const pgn::Entry* entry = reader.next();
  if (entry == nullptr) return refuse(Fault::bad_request, "pgn.no_game");
  if (entry->fault) return tl::unexpected(refusal_for_game(*entry->fault));
  Json tree = tree_of(entry->game);
  if (!entry->warnings.empty()) tree["warnings"] = warnings_in(*entry);
  return tree;
}

Checked<Json> write_pgn_game(const Json& request, const std::stop_token& /*stop*/) {
  return game_from(request).map(
      [](const pgn::Game& game) { return Json{{"pgn", pgn::write_game(game)}}; });
}

}  // namespace parlour::chess
