#include "host/routes/route_table.hpp"

#include "host/routes/household_routes.hpp"
#include "host/tournaments/routes.hpp"

namespace parlour {

std::vector<Route> all_routes() {
  using enum Audience;
  const std::string household = "/api/v1/households/*";
  return {
      {"POST", "/api/v1/tables", routes::open_table, anyone_or_device},
      {"GET", "/api/v1/tables/*", routes::show_table, anyone_or_device},
      {"POST", "/api/v1/tables/*/actions", routes::act, anyone_or_device},
      {"GET", "/api/v1/tables/*/events", routes::events},
      {"POST", "/api/v1/tables/*/seats", routes::take_seat, anyone_or_device},
      {"POST", "/api/v1/tables/*/seats/*/token", routes::replace_token, anyone_or_device},
      {"GET", "/api/v1/rooms/*", routes::find_room},
      {"GET", "/api/v1/tables/*/record", routes::record},
      {"GET", "/api/v1/tables/*/export/*", routes::export_table},
      {"DELETE", "/api/v1/tables/*", routes::delete_table, anyone_or_device},
      {"POST", "/api/v1/shelf/list", routes::list_games},
      {"POST", "/api/v1/shelf/scoreboard", routes::scoreboard},
      {"POST", "/api/v1/shelf/import", routes::import_games, anyone_or_device},
      {"GET", "/api/v1/tables/*/review", routes::review_table},
      {"POST", "/api/v1/referee", routes::ask_referee},
      {"POST", "/api/v1/games/*/*", routes::ask_game},
      {"GET", "/api/v1/server", routes::describe_server},
      {"GET", "/healthz", routes::check_health},

      {"POST", "/api/v1/households", routes::make_household},
      {"POST", "/api/v1/households/invitation", routes::show_invitation},
      {"POST", "/api/v1/households/join", routes::join_household},
      {"GET", household, routes::show_household, device},
      {"POST", household, routes::name_household, family},
      {"DELETE", household, routes::delete_household, grown_up},
      {"POST", household + "/pin", routes::check_pin, grown_up},
      {"POST", household + "/invitations", routes::invite, grown_up},
      {"POST", household + "/recovery", routes::make_recovery_code, grown_up},
      {"DELETE", household + "/devices/*", routes::remove_device, device},
      {"POST", household + "/bring", routes::bring_people, device},
      {"GET", household + "/people", routes::list_people, device},
      {"POST", household + "/people", routes::add_person, family},
      {"POST", household + "/people/*", routes::change_person, device},
      {"DELETE", household + "/people/*", routes::delete_person, grown_up},
      {"POST", household + "/people/*/pin", routes::set_pin, grown_up},
      {"POST", household + "/people/*/merge", routes::merge_people, grown_up},
      {"GET", household + "/people/*/facts", routes::read_facts, device},
      {"POST", household + "/people/*/facts", routes::write_facts, device},
      {"GET", household + "/people/*/games", routes::list_household_games, device},
      {"GET", household + "/people/*/scores", routes::show_scores, device},
      {"POST", household + "/people/*/insights/*/*", routes::ask_insights, device},
      {"GET", household + "/facts", routes::read_facts, device},
      {"POST", household + "/facts", routes::write_facts, family},
      {"GET", household + "/progress", routes::show_progress, device},
      {"GET", household + "/scoreboard", routes::household_scoreboard, device},
      {"GET", household + "/games", routes::list_household_games, device},
      {"POST", household + "/games", routes::trade_tokens, device},
      {"POST", household + "/games/*", routes::move_seat, grown_up},
      {"DELETE", household + "/games/*", routes::delete_game, device},
      {"POST", household + "/export", routes::export_household, grown_up},
      {"POST", household + "/import", routes::import_household, family},

      {"GET", household + "/tournaments", tournament::list_route, device},
      {"POST", household + "/tournaments", tournament::create_route, family},
      {"GET", household + "/tournaments/*", tournament::show_route, device},
      {"DELETE", household + "/tournaments/*", tournament::delete_route, grown_up},
      {"POST", household + "/tournaments/*/actions", tournament::action_route, device},
      {"POST", household + "/tournaments/*/tables", tournament::table_route, device},
      {"GET", household + "/tournaments/*/export/*", tournament::export_route, family},
      {"POST", household + "/roster", tournament::roster_route, family},
  };
}

}  // namespace parlour
