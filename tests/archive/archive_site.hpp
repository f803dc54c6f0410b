// A server with saved games, and one device's tokens for them.
#pragma once

#include "server/test_site.hpp"

namespace parlour::testing {

using ::testing::HasSubstr;
using ::testing::Not;
using Texts = std::vector<std::string>;

inline const Texts fools_mate{"f3", "e5", "g4", "Qh4#"};

/// One field of each object in a list, or null where it has none.
inline Json each(const Json& list, const std::string& field) {
  Json values = Json::array();
  for (const Json& object : list) values.push_back(object.value(field, Json()));
  return values;
}

class ArchiveSite : public TestSite {
 protected:
  static inline const std::string our_token = "the-token-of-the-kitchen-tablet";
  static inline const std::string their_token = "the-token-of-a-visitors-phone";

  /// Each game is a second later than the last, and the device keeps its host's token.
  std::string start(Json request, const Texts& names) {
    for (const std::string& name : names) {
      request["seats"].push_back(name == "computer" ? Json{{"kind", name}, {"level", 1}}
                                                    : Json{{"kind", "human"}, {"name", name}});
    }
    loop.time += 1s;
    open(request.dump());
    held[table.at("id").get<std::string>()] = {table.at("host_token")};
    return table.at("id");
  }
  void go_on(const Texts& actions) {
    for (const std::string& action : actions) {
      const Reply reply = act(state().at("seat"), action);
      ASSERT_EQ(reply.status, 200) << reply.json;
    }
  }
  std::string chess(const Texts& names, const Texts& actions) {
    std::string id = start({{"game", "chess"}}, names);
    go_on(actions);
    return id;
  }

  std::string exported(const std::string& id, const std::string& format = "record") {
    const Reply reply = get("/api/v1/tables/" + id + "/export/" + format);
    EXPECT_EQ(reply.status, 200) << reply.json;
    return reply.response.body;
  }
  Reply erase(const std::string& id, const Json& token) {
    Request request = posting("/api/v1/tables/" + id, {}, token);
    request.method = "DELETE";
    request.body.clear();
    return send(std::move(request));
  }
  /// Its record, which is then all that is left of it.
  std::string taken_away(const std::string& id) {
    std::string record = exported(id);
    EXPECT_EQ(erase(id, held.at(id).at(0)).status, 200);
    deleted_tokens += "," + held.at(id).at(0).get<std::string>();
    return record;
  }

  Reply send_file(const std::string& bytes, const std::string& token = our_token) {
    const std::string tokens = token == our_token ? token + deleted_tokens : token;
    return send({"POST", "/api/v1/shelf/import", {{"authorization", "Bearer " + tokens}}, bytes});
  }
  /// What became of each game.
  Json bring(const std::string& bytes, const std::string& token = our_token) {
    Json games = send_file(bytes, token).json.at("games");
    for (const Json& game : games) {
      if (game.at("ok")) held[game.at("id").get<std::string>()].push_back(game.at("token"));
    }
    return games;
  }
  /// The `status` of a file's one game, or why it was refused.
  std::string fate(const std::string& bytes, const std::string& token = our_token) {
    const Json game = bring(bytes, token).at(0);
    return game.at("ok") ? game.at("status") : game.at("error").at("message");
  }

  Json ask(const std::string& route, Json request = Json::object()) {
    request.emplace("tables", held);
    return post("/api/v1/shelf/" + route, request).json;
  }
  Json listed(const Json& request = Json::object()) {
    return each(ask("list", request).at("games"), "id");
  }

  Json held = Json::object();
  std::string deleted_tokens;
};

}  // namespace parlour::testing
