#include "games/chess/endgames/table.hpp"

#include <algorithm>
#include <fstream>
#include <random>

#include "base/random.hpp"

namespace parlour::chess::endgames {
namespace {

/// The rows follow, and then the boards, in the machine's own byte order.
struct FileHeader {
  std::array<char, 16> signature{"Parlour endgame"};
  std::uint64_t version = 1;
  std::uint64_t checksum = 0;

  friend bool operator==(const FileHeader&, const FileHeader&) = default;
};

template <typename T>
void read_items(std::istream& in, std::span<T> items) {
  in.read(reinterpret_cast<char*>(items.data()), static_cast<std::streamsize>(items.size_bytes()));
}

template <typename T>
void write_items(std::ostream& out, std::span<const T> items) {
  out.write(reinterpret_cast<const char*>(items.data()),
            static_cast<std::streamsize>(items.size_bytes()));
}

}  // namespace

void Table::add_row(Results results, const Distances& distances) {
  Boards all{results.won, results.lost};
  std::ranges::copy(distances, all.begin() + 2);
  auto entry = static_cast<std::uint32_t>(boards_.size() << boards_in_row);
  for (std::size_t board = 0; board < all.size(); ++board) {
    if (all[board] == 0) continue;
    entry |= 1U << board;
    boards_.push_back(all[board]);
  }
  rows_.push_back(entry);
}

void Table::shrink_to_fit() {
  rows_.shrink_to_fit();
  boards_.shrink_to_fit();
}

Table::Boards Table::unpack(std::size_t index) const {
  Boards all{};
  std::size_t next = rows_[index] >> boards_in_row;
  for (auto left = rows_[index] % (1U << boards_in_row); left != 0; left &= left - 1) {
    all[std::countr_zero(left)] = boards_[next++];
  }
  return all;
}

Results Table::at(const Row& row) const {
  if (rows_.empty()) return {};
  const auto [index, symmetry] = address_of(row);
  const Boards all = unpack(index);
  return {symmetry.undone(all[0]), symmetry.undone(all[1])};
}

Outcome Table::at(const Spot& spot) const {
  if (rows_.empty()) return {};
  const auto [index, symmetry] = address_of(spot.row);
  const Boards all = unpack(index);
  const Square king = symmetry.of(spot.black_king);
  if (!holds(all[1], king)) return {holds(all[0], king) ? Result::win : Result::draw};
  int plies = 0;
  for (std::size_t board = all.size() - 1; board >= 2; --board) {
    plies = 2 * plies + (holds(all[board], king) ? 1 : 0);
  }
  return {Result::loss, plies};
}

std::uint64_t Table::checksum(const Material& material) const {
  std::uint64_t sum = material.id();
  for (const std::uint32_t row : rows_) sum = Random(sum ^ row).next();
  for (const Bitboard board : boards_) sum = Random(sum ^ board).next();
  return sum;
}

std::optional<Table> Table::read(const std::filesystem::path& file, const Material& material) {
  std::ifstream in(file, std::ios::binary);
  FileHeader header;
  Table table;
  table.rows_.resize(material.rows());
  read_items(in, std::span<FileHeader>(&header, 1));
  read_items<std::uint32_t>(in, table.rows_);
  std::size_t boards = 0;
  for (const std::uint32_t row : table.rows_) {
    if (row >> boards_in_row != boards) return std::nullopt;
    boards += std::popcount(row % (1U << boards_in_row));
  }
  table.boards_.resize(boards);
  read_items<Bitboard>(in, table.boards_);
  if (!in || header != FileHeader{.checksum = table.checksum(material)}) return std::nullopt;
  return table;
}

void Table::write(const std::filesystem::path& file, const Material& material) const {
  std::error_code failure;
  std::filesystem::create_directories(file.parent_path(), failure);
  // Another program may be writing the same table.
  auto draft = file;
  draft += "." + std::to_string(std::random_device()());
  std::ofstream out(draft, std::ios::binary);
  const FileHeader header{.checksum = checksum(material)};
  write_items(out, std::span<const FileHeader>(&header, 1));
  write_items<std::uint32_t>(out, rows_);
  write_items<Bitboard>(out, boards_);
  out.close();
  if (out) std::filesystem::rename(draft, file, failure);
  std::filesystem::remove(draft, failure);
}

}  // namespace parlour::chess::endgames
