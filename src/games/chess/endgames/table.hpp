// The results of one set of men, packed, and the file that keeps them.
#pragma once

#include <filesystem>

#include "games/chess/endgames/endgames.hpp"
#include "games/chess/endgames/rows.hpp"

namespace parlour::chess::endgames {

/// The squares of the black king on which the side to move wins, and those on which it loses.
struct Results {
  Bitboard won = 0;
  Bitboard lost = 0;
};

/// Only losses have their distance, since a win's is one more than that of its best move's.
class Table {
 public:
  /// A bitboard for each binary digit of the half-moves, from the lowest.
  using Distances = std::array<Bitboard, 7>;

  void add_row(Results results, const Distances& distances);
  void shrink_to_fit();

  /// These take their men as stored.
  [[nodiscard]] Results at(const Row& row) const;
  [[nodiscard]] Outcome at(const Spot& spot) const;

  /// Nothing if the file is missing or damaged, or of another version or table.
  [[nodiscard]] static std::optional<Table> read(const std::filesystem::path& file,
                                                 const Material& material);
  /// The file appears whole or not at all. A failure only means that the table is made again.
  void write(const std::filesystem::path& file, const Material& material) const;

  friend bool operator==(const Table&, const Table&) = default;

 private:
  /// A row has nine bitboards: won, lost, and the distances. Most are empty, and are left out.
  static constexpr std::size_t boards_in_row = 2 + std::tuple_size_v<Distances>;
  using Boards = std::array<Bitboard, boards_in_row>;

  [[nodiscard]] Boards unpack(std::size_t index) const;
  [[nodiscard]] std::uint64_t checksum(const Material& material) const;

  /// Where each row starts in `boards_`, above nine bits that say which of its boards are there.
  std::vector<std::uint32_t> rows_;
  std::vector<Bitboard> boards_;
};

}  // namespace parlour::chess::endgames
