// Where a table is. A terminal always plays through a server, if need be one of its own.
#pragma once

#include "fronts/http_client/http_client.hpp"
#include "table/state.hpp"

namespace parlour::terminal {

struct Endpoint {
  http_client::Address address;
  std::vector<std::string> tokens;
};

class TableAccess {
 public:
  TableAccess() = default;
  TableAccess(const TableAccess&) = delete;
  TableAccess& operator=(const TableAccess&) = delete;
  virtual ~TableAccess() = default;

  /// Asked again after every break, since another server may hold the table by then.
  [[nodiscard]] virtual Checked<Endpoint> endpoint() = 0;
  /// Goes on to the rematch of this game.
  virtual void follow_rematch(const TableState& finished) = 0;
  /// The command that comes back to the same seats.
  [[nodiscard]] virtual std::string resume_command(const TableState& state) const = 0;
  /// How others reach the table.
  [[nodiscard]] virtual Words invitation() const = 0;

  std::string table;
  std::string seed;  ///< This keyboard's share of the dice, until it is revealed.
};

/// One request, whose answer is a JSON object.
[[nodiscard]] Checked<Json> call(const http_client::Address& address,
                                 const http_client::Request& asking);

/// The refusal in a server's answer, in the server's own words: it may be a later Parlour.
[[nodiscard]] Refusal refusal_of_server(const Json& answer);

/// The seat that someone means by a side, a name or a number from 1.
[[nodiscard]] Checked<int> seat_meant(const Json& seats, const std::string& typed);

}  // namespace parlour::terminal
