// Thinking that needs nothing but the games. It is asked and answered in JSON, so that a front
// whose workers share no memory with the host can pass it on.
#pragma once

#include "host/context.hpp"
#include "table/state.hpp"

namespace parlour {

struct Question {
  /// `referee`, `review` of the record whose text is the body, or a service: `chess/analyse`.
  std::string topic;
  const Json& body;  ///< It must outlive the answer.
  Lane lane = Lane::long_question;
  std::string asker;
  std::stop_token stop;  ///< Once it asks, the answer may be the best so far, or a refusal.
};

/// The text of the reply, as its route gives it.
Async<Checked<std::string>> ask_question(const Context& context, const Question& question);

/// The computer's action, from `World::thinkers`. Empty if it was stopped.
Async<std::string> ask_for_move(Thinkers& thinkers, Lane lane, const TableState& state,
                                const Thinking& thinking);

/// What a thinker does with the text that `Thinkers::ask` was given.
[[nodiscard]] std::string answer_as_thinker(GameKinds kinds, std::string_view asked);

}  // namespace parlour
