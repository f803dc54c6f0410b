// A terminal beside a server, another terminal, and browsers.
#include <csignal>

#include "fronts/http_client/http_client.hpp"
#include "terminal/playroom.hpp"

namespace parlour::testing {
namespace {

class Company : public Playroom {
 protected:
  void serve(const std::string& data, int port = 0) {
    server_.emplace(Arguments{"serve", "--port", std::to_string(port), "--data", data});
    server_->await("Ctrl-C stops");
    const std::string_view origin = "http://127.0.0.1:";
    port_ = std::stoi(server_->output().substr(server_->output().find(origin) + origin.size()));
  }
  [[nodiscard]] std::string far_folder() const { return scratch_.path() / "far"; }
  [[nodiscard]] std::string link(const std::string& path) const {
    return "http://127.0.0.1:" + std::to_string(port_) + path;
  }

  Json post(const std::string& path, const Json& body, const std::string& token = "") const {
    const Json answer = Json::parse(
        http_client::fetch({"127.0.0.1", port_}, {"POST", "/api/v1" + path, body.dump(), token})
            .value()
            .body);
    EXPECT_EQ(answer.at("ok"), true) << answer;
    return answer;
  }
  /// As a browser would, for Ann with White.
  void open_chess(const std::string& black) {
    table_ = post(
        "/tables",
        {{"game", "chess"}, {"seats", {{{"kind", "human"}, {"name", "Ann"}}, {{"kind", black}}}}});
  }
  void ann(const std::string& action) const {
    post("/tables/" + id() + "/actions", {{"action", action}}, table_.at("tokens")[0]);
  }
  [[nodiscard]] std::string id() const { return table_.at("id"); }

  std::optional<PseudoTerminal> server_;
  int port_ = 0;
  Json table_;
};

TEST_F(Company, AGuestJoinsByTheLinkAndPlaysThroughARestartAndARematch) {
  serve(far_folder());
  open_chess("open");
  PseudoTerminal guest(
      play({"join", link("/join/" + table_.at("code").get<std::string>()), "--name", "Ben"}));
  guest.await("Waiting for Ann, who is away.");
  guest.enter("e5");
  guest.await("It is not your turn.");
  guest.press("e");
  ann("f3");
  guest.await("Ben to move, with Black.");
  guest.enter("5");
  guest.await("1... e5");

  server_.reset();
  guest.await("Reconnecting");
  serve(far_folder(), port_);
  ann("g4");
  guest.await("2. g4");
  guest.enter("Qh4");
  guest.await("Ben wins!");
  ann("offer_rematch");
  guest.await("Ann would like a rematch. Type yes or no.");
  guest.enter("yes");
  guest.await("Ben to move, with White.");
}

TEST_F(Company, AGuestGetsTheSameSeatBackAndOthersWatch) {
  serve(far_folder());
  open_chess("open");
  const std::string table = link("/table/" + id());
  EXPECT_THAT(piped({"join", table, "--name", "Ben"}, "quit\n"),
              HasSubstr("parlour play join " + table + " --data"));
  ann("e4");
  EXPECT_THAT(piped({"join", table}, "c5\n"), HasSubstr("1... c5  Ben"));
  EXPECT_THAT(piped({"join", table, "--name", "Cat"}, "d4\n"), HasSubstr("you are watching"));
  const std::string seat_link = table + "#seat=" + table_.at("tokens")[0].get<std::string>();
  EXPECT_THAT(piped({"join", seat_link}, "nf3\n"), HasSubstr("2. Nf3  Ann"));

  EXPECT_THAT(run_parlour(play({"join", link("/table/" + std::string(32, '0'))})).err,
              HasSubstr("no such game on this server"));
  server_.reset();
  EXPECT_THAT(run_parlour(play({"join", table})).err, HasSubstr("Cannot reach a server"));
}

TEST_F(Company, ABrowsersGameGoesOnBesideItsServerAndAfterIt) {
  serve(folder());
  open_chess("human");
  ann("e4");
  PseudoTerminal terminal(play({"resume", id().substr(0, 6), "--seat", "black"}));
  terminal.await("Black to move.");
  terminal.enter("e5");
  terminal.await("1... e5");
  ann("Nf3");
  terminal.await("2. Nf3");

  server_->signal(SIGTERM);
  EXPECT_EQ(server_->exit_status(), 0);
  terminal.enter("nc6");
  terminal.await("2... Nc6");
  terminal.enter("quit");
  EXPECT_EQ(terminal.exit_status(), 0);
  EXPECT_THAT(terminal.output(), HasSubstr("resume " + id().substr(0, 8) + " --seat 2"));
  EXPECT_EQ(stored("action"), Json({"e4", "e5", "Nf3", "Nc6"}));
}

TEST_F(Company, TerminalsShareAFolderAndAServerSaysWhyItCannot) {
  PseudoTerminal first(play({"chess", "--players", "Ann,Ben"}));
  first.await("Ann to move");
  piped({"resume", "--seat", "ann"}, "d4\n");
  first.await("1. d4");
  const Ran server = run_parlour({"serve", "--port", "0", "--data", folder()});
  EXPECT_EQ(server.status, 1);
  EXPECT_THAT(server.err, HasSubstr("a game in a terminal"));
}

TEST_F(Company, GamesAreImportedAndDeletedThroughTheServerThatHoldsThem) {
  serve(folder());
  open_chess("human");
  PseudoTerminal player(play({"resume"}));
  player.await("Ann to move");
  EXPECT_EQ(run_parlour({"games", "import", "-", "--data", folder()}, "1. d4 1-0").out,
            "Imported one game.\n");

  for (const std::string answer : {"", "Yes"}) {
    PseudoTerminal deleter({"games", "delete", id(), "--data", folder()});
    deleter.await("Delete this game for good");
    deleter.enter(answer);
    deleter.await(answer.empty() ? "Nothing was deleted." : "Deleted one game.");
  }
  EXPECT_EQ(player.exit_status(), 1);
  EXPECT_TRUE(player.is_restored());
  EXPECT_THAT(player.screen(), HasSubstr("This game has been deleted."));
  EXPECT_EQ(read_sqlite_store(folder())->list({}).size(), 1);
  EXPECT_THAT(run_parlour(play({"resume", latest_id()})).err, HasSubstr("imported"));
}

TEST_F(Company, ATerminalThatIsKilledLosesNoMoveAndAnotherTakesOver) {
  std::optional<PseudoTerminal> first(std::in_place, play({"chess", "--players", "Ann,Ben"}));
  first->await("Ann to move");
  first->enter("e4");
  first->await("1. e4");
  PseudoTerminal second(play({"resume"}));
  second.await("Ben to move");
  first.reset();
  second.enter("e5");
  second.await("1... e5");
  EXPECT_EQ(stored("action"), Json::array({"e4", "e5"}));
}

}  // namespace
}  // namespace parlour::testing
