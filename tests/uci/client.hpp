// The real program at the other end of a pipe, as a chess client has it.
#pragma once

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "base/time.hpp"
#include "match/child.hpp"
#include "support/programs.hpp"

namespace parlour::testing {

using Lines = std::vector<std::string>;

inline std::string uci_program() {
  return parlour_program().replace_filename("parlour-uci");
}

class Client {
 public:
  explicit Client(Lines command = {uci_program()}) : child_(std::move(command)) {}

  void send(std::string_view lines) { child_.send(lines); }

  /// Up to and with the first line that starts so. Throws if none comes.
  Lines until(std::string_view start) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    Lines lines;
    while (auto line = child_.read_line(deadline)) {
      if (lines.emplace_back(std::move(*line)).starts_with(start)) return lines;
    }
    throw std::runtime_error("No " + std::string(start) + " in " + ::testing::PrintToString(lines));
  }

  /// All that it says for this long.
  Lines during(Millis time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    Lines lines;
    while (auto line = child_.read_line(deadline)) lines.push_back(std::move(*line));
    return lines;
  }

  Lines search(std::string_view lines) {
    send(lines);
    return until("bestmove");
  }
  std::string best_move(std::string_view lines) {
    return word_after("bestmove", search(lines).back());
  }

  /// All that it says in answer to these lines, which start no search.
  Lines answer_to(const std::string& lines) {
    send(lines + "\nisready");
    Lines answer = until("readyok");
    answer.pop_back();
    return answer;
  }

  static std::string word_after(std::string_view word, const std::string& line) {
    const auto words = split_on_spaces(line);
    const auto found = std::ranges::find(words, word);
    return std::string(words.end() - found > 1 ? found[1] : "");
  }

 private:
  chess::match::Child child_;
};

}  // namespace parlour::testing
