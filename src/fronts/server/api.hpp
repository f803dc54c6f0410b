// The whole site: guards, then routes, then the web client's files.
#pragma once

#include <filesystem>

#include "fronts/server/guards.hpp"
#include "fronts/server/shelf_api.hpp"

namespace parlour {

struct ApiOptions {
  Limits limits;
  Hosting hosting;
  std::filesystem::path client_folder;  ///< Empty for the client that is built in.
  /// Told of each new table that awaits guests.
  std::function<void(const std::string& code)> on_invitation;
  std::string key;  ///< A token at every table, for whoever owns the data folder. May be empty.
  std::string metrics_token;  ///< Without one there are no metrics.
};

class Api {
 public:
  Api(GameKinds kinds, ApiOptions options, Loop& loop, Store& store);

  void handle(const Request& request, Respond respond);
  [[nodiscard]] Response reject(Rejection why) const;
  void wind_down(Loop::Task done) { hub_.wind_down(std::move(done)); }

 private:
  struct Route {
    std::string_view method;
    std::string_view pattern;  ///< `*` stands for one part of the path.
    std::function<void(const Call&)> serve;
  };

  [[nodiscard]] std::vector<Route> routes();
  Checked<void> dispatch(const Request& request, const Respond& respond);

  [[nodiscard]] Checked<void> admit_new_tables(const Call& call);
  [[nodiscard]] Response metrics(const Request& request) const;
  void open_table(const Call& call);
  void find_room(const Call& call);
  void review_table(const Call& call);
  void ask_game(const Call& call);
  void ask_referee(const Call& call);
  void ask_aside(const Call& call, Service service, Pool::Jobs job = Pool::Jobs::quick);
  [[nodiscard]] Json describe_server() const;

  ApiOptions options_;
  Loop& loop_;
  Hub hub_;
  RateLimit requests_;
  RateLimit new_tables_;
  RateLimit wrong_codes_;
  TablesApi tables_;
  ShelfApi shelf_;
  std::vector<Route> routes_;
  Pool questions_;  ///< Apart from the computer players', so that neither starves the other.
  Pool slow_questions_;
};

}  // namespace parlour
