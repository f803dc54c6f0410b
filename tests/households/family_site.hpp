// A site with a household of two, Ann and Ben, and the means to make more.
#pragma once

#include "server/test_site.hpp"

namespace parlour::testing {

/// A device, as a test holds it.
struct Phone {
  std::string household;
  std::string key;

  [[nodiscard]] std::string path(const std::string& more = "") const {
    return "/api/v1/households/" + household + more;
  }
};

class FamilySite : public TestSite {
 protected:
  void SetUp() override {
    options.host.key = "the-key-of-the-data-folder";
    owner = {"folder", options.host.key};
    family = new_household();
    ann = add_person(family, "Ann");
    ben = add_person(family, "Ben");
  }

  Reply ask(const std::string& method, const std::string& target, const std::string& key,
            const Json& body = Json::object()) {
    Request request = posting(target, body, key);
    request.method = method;
    return send(std::move(request));
  }
  /// The answer, which must be a success.
  Json at(const Phone& phone, const std::string& method, const std::string& more,
          const Json& body = Json::object()) {
    const Reply reply = ask(method, phone.path(more), phone.key, body);
    EXPECT_LT(reply.status, 300) << more << reply.json;
    return reply.json;
  }
  static Json reason(const Reply& reply) { return reply.json["error"]["reason"]["key"]; }

  static Phone phone_in(const Reply& reply) {
    EXPECT_EQ(reply.status, 201) << reply.json;
    return {reply.json.value("id", ""), reply.json.value("key", "")};
  }
  Phone new_household() { return phone_in(post("/api/v1/households", Json::object())); }
  Reply join(const Json& code) { return post("/api/v1/households/join", {{"code", code}}); }
  /// For the whole household, or one person.
  Phone invited(const Phone& by, const Json& person = {}) {
    return phone_in(join(at(by, "POST", "/invitations", {{"person", person}})["code"]));
  }
  std::string add_person(const Phone& phone, const std::string& name) {
    return at(phone, "POST", "/people", {{"name", name}})["id"];
  }
  void remove(const Phone& phone, const Phone& by) {
    at(by, "DELETE", "/devices/" + at(phone, "GET", "")["device"]["id"].get<std::string>());
  }

  static Json seat_for(const std::string& person) {
    return {{"kind", "human"}, {"person", person}};
  }
  /// The table that `path` then refers to. Gives its id.
  std::string open_for(const Phone& phone, const Json& seats, const std::string& game = "chess") {
    const Reply reply = post("/api/v1/tables", {{"game", game}, {"seats", seats}}, phone.key);
    EXPECT_EQ(reply.status, 201) << reply.json;
    table = reply.json;
    path = "/api/v1/tables/" + table.value("id", "");
    return table["id"];
  }
  Reply play(const Phone& phone, const std::string& action, const Json& seat = {}) {
    return post(path + "/actions", {{"action", action}, {"seat", seat}}, phone.key);
  }
  /// A short game of chess that White wins, a minute after the last.
  std::string win(const Phone& phone, const std::string& white, const std::string& black) {
    loop.time += 1min;
    const std::string id = open_for(phone, {seat_for(white), seat_for(black)});
    EXPECT_EQ(play(phone, "e4").status, 200);
    EXPECT_EQ(play(phone, "resign", 1).status, 200);
    return id;
  }

  std::vector<std::string> games_of(const Phone& phone, const std::string& person = "",
                                    const std::string& query = "") {
    std::vector<std::string> ids;
    const Json list =
        at(phone, "GET", (person.empty() ? "" : "/people/" + person) + "/games" + query);
    for (const Json& card : list["games"]) ids.push_back(card["id"]);
    return ids;
  }
  void record(const Phone& phone, const std::string& person, const std::string& key,
              const Json& value, const Json& moment = {}) {
    at(phone, "POST", "/people/" + person + "/facts",
       {{"facts", {{key, {{"value", value}, {"at", moment}}}}}});
  }
  /// Each fact's value, by key.
  Json facts_of(const Phone& phone, const std::string& person) {
    Json facts = at(phone, "GET", "/people/" + person + "/facts")["facts"];
    for (Json& fact : facts) fact = Json(fact["value"]);
    return facts;
  }

  using Ids = std::vector<std::string>;
  Phone owner;
  Phone family;
  std::string ann;
  std::string ben;
};

}  // namespace parlour::testing
