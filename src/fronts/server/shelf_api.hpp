// The routes of "Your games". Their work is done aside, since it grows with what is asked.
#pragma once

#include "fronts/server/tables_api.hpp"

namespace parlour {

/// Its routes take long bodies, and read them for themselves.
constexpr std::string_view shelf_path = "/api/v1/shelf/";

class ShelfApi {
 public:
  explicit ShelfApi(Hub& hub);

  void list(const Call& call);
  void scoreboard(const Call& call);
  void import_games(const Call& call);
  void export_table(const Call& call);
  void delete_table(const Call& call);

 private:
  void work_aside(Pool& pool, const Call& call,
                  std::function<Response(const std::stop_token&)> work);

  Hub& hub_;
  const House& house_;
  Pool readers_;
  Pool importer_;
};

}  // namespace parlour
