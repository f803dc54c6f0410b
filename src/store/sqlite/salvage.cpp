// Reads rows straight from a file's pages (sqlite.org/fileformat2.html), since SQLite reaches a
// row only through the pages above it, and those may be the ones that are lost. Freed pages are
// zeroed, so no deleted game comes back.
#include <bit>
#include <fstream>
#include <utility>
#include <variant>

#include "store/row.hpp"
#include "store/sqlite_store.hpp"

namespace parlour {
namespace {

/// Takes bytes from the front. Running out of them means damage, and throws `std::out_of_range`.
struct Bytes {
  std::string_view rest;

  std::string_view take(std::uint64_t count) {
    if (count > rest.size()) throw std::out_of_range("cut short");
    return std::exchange(rest, rest.substr(count)).substr(0, count);
  }
  std::uint64_t big_endian(std::uint64_t count) {
    std::uint64_t number = 0;
    for (const char byte : take(count)) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
  }
  std::uint64_t varint() {
    std::uint64_t number = 0;
    for (int count = 0; count < 8; ++count) {
      const std::uint64_t byte = big_endian(1);
      number = number << 7 | (byte & 0x7f);
      if (byte < 0x80) return number;
    }
    return number << 8 | big_endian(1);
  }
};

/// A file's pages, with those that its write-ahead log has committed in their place.
class Pages {
 public:
  explicit Pages(const std::filesystem::path& file)
      : file_(file, std::ios::binary), log_(file.string() + "-wal", std::ios::binary) {
    if (!file_) throw StoreError(StoreError::Cause::not_a_store, "it cannot be opened");
    if (const std::string header = read(file_, 16, 2); header.size() == 2) {
      const std::uint64_t stated = Bytes{header}.big_endian(2);
      if (stated >= 512 && std::has_single_bit(stated)) size = stated;
    }
    std::error_code ignored;
    count = (std::filesystem::file_size(file, ignored) + size - 1) / size;
    read_log();
  }

  /// Short or empty where the file ends.
  std::string page(std::uint64_t number) {
    const auto frame = frames_.find(number);
    return frame == frames_.end() ? read(file_, (number - 1) * size, size)
                                  : read(log_, frame->second, size);
  }

  std::uint64_t size = 4096;
  std::uint64_t count = 0;

 private:
  static std::string read(std::ifstream& from, std::uint64_t offset, std::uint64_t length) {
    std::string bytes(length, '\0');
    from.clear();
    from.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    bytes.resize(from.gcount());
    return bytes;
  }

  void read_log() {
    constexpr std::uint64_t log_header = 32;
    constexpr std::uint64_t frame_header = 24;
    const std::string salt = read(log_, 16, 8);
    std::map<std::uint64_t, std::uint64_t> uncommitted;
    for (std::uint64_t offset = log_header;; offset += frame_header + size) {
      const std::string frame = read(log_, offset, frame_header + size);
      if (frame.size() < frame_header + size || frame.substr(8, 8) != salt) return;
      Bytes header{frame};
      uncommitted[header.big_endian(4)] = offset + frame_header;
      if (header.big_endian(4) == 0) continue;
      for (const auto& [number, place] : std::exchange(uncommitted, {})) frames_[number] = place;
      count = std::max(count, std::min<std::uint64_t>(frames_.rbegin()->first, 1 << 26));
    }
  }

  std::ifstream file_;
  std::ifstream log_;
  std::map<std::uint64_t, std::uint64_t> frames_;
};

using Field = std::variant<std::monostate, std::int64_t, std::string>;

struct PageRow {
  std::optional<std::int64_t> rowid;
  std::vector<Field> fields;

  /// Whether its first fields are of these kinds: 0 for NULL, 1 for a number and 2 for bytes.
  [[nodiscard]] bool begins(std::initializer_list<std::size_t> kinds) const {
    return fields.size() >= kinds.size() &&
           std::equal(kinds.begin(), kinds.end(), fields.begin(),
                      [](std::size_t kind, const Field& field) { return kind == field.index(); });
  }
  [[nodiscard]] std::int64_t number(std::size_t at) const {
    const auto* number = std::get_if<std::int64_t>(&fields.at(at));
    return number == nullptr ? 0 : *number;
  }
  [[nodiscard]] std::string text(std::size_t at) const {
    const auto* text = std::get_if<std::string>(&fields.at(at));
    return text == nullptr ? "" : *text;
  }
};

std::vector<Field> fields_in(std::string_view payload) {
  Bytes header{payload};
  Bytes body{payload.substr(header.varint())};
  std::vector<Field> fields;
  for (const char* end = body.rest.data(); header.rest.data() < end;) {
    const std::uint64_t type = header.varint();
    if (type >= 12) {
      fields.emplace_back(std::string(body.take((type - 12) / 2)));
    } else if (type >= 8) {
      fields.emplace_back(static_cast<std::int64_t>(type - 8));
    } else if (type > 0) {
      fields.emplace_back(static_cast<std::int64_t>(body.big_endian(type < 5    ? type
                                                                    : type == 5 ? 6
                                                                                : 8)));
    } else {
      fields.emplace_back();
    }
  }
  return fields;
}

constexpr char index_interior = 0x02;
constexpr char index_leaf = 0x0a;
constexpr char table_leaf = 0x0d;

PageRow row_at(Pages& pages, std::string_view page, std::uint64_t cell) {
  const bool in_table = page[0] == table_leaf;
  const std::uint64_t page_header = page[0] == index_interior ? 12 : 8;
  Bytes bytes{page.substr(Bytes{page.substr(page_header + 2 * cell)}.big_endian(2))};
  if (page[0] == index_interior) bytes.take(4);
  const std::uint64_t size = bytes.varint();
  PageRow row;
  if (in_table) row.rowid = static_cast<std::int64_t>(bytes.varint());
  // How much of a long row is on its own page. The rest is on a chain of others.
  const std::uint64_t most = in_table ? pages.size - 35 : (pages.size - 12) * 64 / 255 - 23;
  const std::uint64_t least = (pages.size - 12) * 32 / 255 - 23;
  const std::uint64_t even = least + (size - least) % (pages.size - 4);
  std::string payload(bytes.take(size <= most ? size : even <= most ? even : least));
  if (size > pages.count * pages.size) throw std::out_of_range("longer than the file");
  for (std::uint64_t next = size > most ? bytes.big_endian(4) : 0; payload.size() < size;) {
    const std::string overflow = next == 0 ? "" : pages.page(next);
    Bytes more{overflow};
    next = more.big_endian(4);
    payload += more.take(std::min<std::uint64_t>(pages.size - 4, size - payload.size()));
  }
  row.fields = fields_in(payload);
  return row;
}

void for_each_row(Pages& pages, std::uint64_t number,
                  const std::function<void(const PageRow&)>& take) {
  const std::string page = pages.page(number);
  if (page.size() < 8 ||
      (page[0] != index_interior && page[0] != index_leaf && page[0] != table_leaf))
    return;
  const std::uint64_t cells =
      std::min(Bytes{std::string_view(page).substr(3)}.big_endian(2), pages.size / 4);
  for (std::uint64_t cell = 0; cell < cells; ++cell) {
    std::optional<PageRow> row;
    try {
      row = row_at(pages, page, cell);
    } catch (const std::out_of_range&) {
      continue;
    }
    take(*row);
  }
}

// A page does not say whose it is, so rows are known by their shapes in schema.cpp.
bool is_table_row(const PageRow& row) {
  return row.rowid && row.fields.size() >= 9 && row.begins({0, 2, 2, 2, 1});
}
bool is_pack_row(const PageRow& row) {
  return row.rowid && row.fields.size() == 2 && row.begins({0, 2});
}
bool is_event_row(const PageRow& row) {
  return !row.rowid && row.fields.size() == 4 && row.begins({1, 1, 2});
}
bool is_entry_row(const PageRow& row) {
  return row.rowid && row.fields.size() == 5 && row.begins({2, 2, 1, 2, 1});
}
std::optional<std::int64_t> table_key_of(const PageRow& row) {
  if (is_event_row(row)) return row.number(0);
  return is_table_row(row) || is_pack_row(row) ? row.rowid : std::nullopt;
}

WholeTable table_on(Pages& pages, std::int64_t key, const std::set<std::uint64_t>& numbers) {
  constexpr std::size_t secrets_sum = 13;
  WholeTable table;
  StoredTable& stored = table.stored;
  std::map<std::int64_t, PageRow> events;
  for (const std::uint64_t number : numbers) {
    for_each_row(pages, number, [&](const PageRow& row) {
      if (table_key_of(row) != key) return;
      if (is_event_row(row)) events[row.number(1)] = row;
      if (is_pack_row(row) && stored.events.empty()) unpack_events(row.text(1), 0, stored);
      if (!is_table_row(row)) return;
      table.id = row.text(1);
      stored.version = static_cast<int>(row.number(4));
      const bool sound = row.fields.size() <= secrets_sum ||
                         row.number(secrets_sum) == secrets_checksum(table.id, row.text(8));
      if (sound) stored.secrets = row.text(8);
    });
  }
  for (const auto& [number, row] : events) {
    if (number != std::ssize(stored.events) + 1) continue;
    stored.events.push_back(row.text(2));
    if (!row.text(3).empty()) stored.requests[row.text(3)] = static_cast<int>(number);
  }
  return table;
}

}  // namespace

StoreNotes read_damaged_file(const std::filesystem::path& file, const TakeTable& take) {
  Pages pages(file);
  StoreNotes notes;
  std::map<std::int64_t, std::set<std::uint64_t>> pages_by_table;
  // The first page holds only the schema.
  for (std::uint64_t number = 2; number <= pages.count; ++number) {
    for_each_row(pages, number, [&](const PageRow& row) {
      if (const auto key = table_key_of(row)) pages_by_table[*key].insert(number);
      if (is_entry_row(row) && !flaw_in_entry_row(row)) {
        notes.collections[row.text(0)].push_back(entry_in_row(row));
      }
      if (row.fields.size() != 2) return;
      if (!row.rowid && row.begins({2, 2})) notes.erased[row.text(0)] = row.text(1);
      if (row.rowid == 1 && row.begins({0, 1})) notes.last_beat = moment_at(row.number(1));
    });
  }
  for (auto& collection : notes.collections) {
    std::ranges::sort(collection.second, {}, &Entry::sequence);
  }
  for (const auto& [key, numbers] : pages_by_table) take(table_on(pages, key, numbers));
  return notes;
}

}  // namespace parlour
