#include <gmock/gmock.h>

#include <csignal>

#include "base/split.hpp"
#include "games/common/json.hpp"
#include "load/serving.hpp"
#include "server/raw_socket.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

namespace parlour::testing {
namespace {

using ::testing::HasSubstr;

TEST(Serve, AfterAKillEveryGameIsWhereItWasAndItsRecordVerifies) {
  const ScratchFolder scratch;
  const std::string folder = scratch.path() / "new/folder";
  Serving first(folder);
  EXPECT_EQ(first.address(), "http://127.0.0.1:" + std::to_string(first.port()));
  EXPECT_EQ(first.call("GET /api/v1/server")["addresses"], Json::array());
  const Json table =
      first.call("POST /api/v1/tables",
                 R"({"game": "snakes", "seats": [{"kind": "human"}, {"kind": "human"}]})"_json);
  const std::string path = " /api/v1/tables/" + table["id"].get<std::string>();
  Json state = table;
  for (int roll = 0; roll < 12; ++roll) {
    state = first.call("POST" + path + "/actions", {{"action", "roll"}},
                       table["tokens"][state["seat"].get<int>()]);
  }
  first.end(SIGKILL);

  Serving second(folder);
  EXPECT_EQ(second.call("GET" + path), state);
  const Ran verified = run_parlour({"verify", "-"}, second.call("GET" + path + "/record").dump(2));
  EXPECT_EQ(verified.status, 0);
  EXPECT_THAT(verified.out, HasSubstr("0 proven, 12 on the server's word only"));
  const RawSocket lingering(second.port());
  EXPECT_EQ(second.end(SIGTERM), 0);
}

TEST(Serve, SaysWhatToDoAboutAPortOrAFolderThatItCannotHave) {
  const ScratchFolder folder;
  const Serving running(folder.path());
  const auto complaint = [](int port, const std::string& data) {
    const Ran ran = run_parlour({"serve", "--port", std::to_string(port), "--data", data});
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    return ran.err;
  };
  EXPECT_THAT(complaint(running.port(), folder.path() / "other"),
              AllOf(HasSubstr("is in use"), HasSubstr("--port")));
  EXPECT_THAT(complaint(0, folder.path()),
              AllOf(HasSubstr("Another Parlour"), HasSubstr("--data")));
  EXPECT_THAT(complaint(0, folder.path() / "parlour.db/x"),
              AllOf(HasSubstr("Cannot write"), HasSubstr("--data")));
}

/// Checks a command's help and that of all below it, and tells how many there were.
int expect_examples(const std::vector<std::string>& command) {
  std::vector<std::string> asking = command;
  asking.emplace_back("--help");
  const Ran ran = run_parlour(asking);
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out.substr(ran.out.find("Example:")),
              HasSubstr(command.empty() ? "parlour" : command.back()));

  int checked = 1;
  bool listing = false;
  for (const std::string_view line : split_at('\n', ran.out)) {
    if (!line.starts_with("  ")) {
      listing = line == "Subcommands:";
    } else if (listing && line[2] != ' ') {
      std::vector<std::string> below = command;
      below.emplace_back(split_at(' ', line.substr(2)).front());
      checked += expect_examples(below);
    }
  }
  return checked;
}

TEST(CommandLine, EveryCommandHasHelpWithAnExample) {
  EXPECT_GE(expect_examples({}), 24);
}

TEST(CommandLine, BadUsageExitsWithTwoAndBadInputWithOne) {
  for (const auto& command : std::vector<std::vector<std::string>>{
           {}, {"dance"}, {"chess"}, {"verify"}, {"serve", "--port", "70000"}}) {
    const Ran ran = run_parlour(command);
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.out, "");
  }
  const Ran missing = run_parlour({"verify", "no such file", "--json"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_EQ(Json::parse(missing.out)["ok"], false);
  EXPECT_THAT(missing.err, HasSubstr("no such file"));
}

TEST(CommandLine, TheRefereeAnswersEveryLineWhateverCameBefore) {
  const Ran ran =
      run_parlour({"referee"}, "\xef\xbb\xbf{\"game\": \"chess\"}\r\n\n\xff\n" +
                                   std::string(5 << 20, 'x') + "\n{\"game\": \"ludo\"}");
  std::vector<Json> codes;
  std::istringstream lines(ran.out);
  for (std::string line; std::getline(lines, line);) {
    codes.push_back(Json::parse(line).value("/error/code"_json_pointer, "ok"));
  }
  EXPECT_THAT(codes, ::testing::ElementsAre("ok", "bad_request", "too_large", "ok"));
  EXPECT_EQ(ran.status, 0);
}

TEST(Flags, NumbersAreDecimalAndMustFit) {
  const auto simulate = [](const std::string& seed) {
    return run_parlour(
        {"ludo", "simulate", "--players", "1,1", "--games", "010", "--seed", seed, "--json"});
  };
  const Json result = Json::parse(simulate("09").out);
  EXPECT_EQ(result["games"], 10);
  EXPECT_EQ(result["seed"], 9);
  EXPECT_EQ(simulate("-1").status, 2);
  EXPECT_EQ(simulate("99999999999999999999").status, 2);
}

}  // namespace
}  // namespace parlour::testing
