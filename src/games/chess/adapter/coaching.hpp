// The coach's services, and its answers as words and JSON.
#pragma once

#include "games/chess/coach/coach.hpp"
#include "games/common/refusal.hpp"

namespace parlour::chess {

[[nodiscard]] Words words_of(const Phrase& phrase);

using parlour::say;

/// Its sentences in English, one after another.
[[nodiscard]] std::string say(const Remark& remark);

/// `{"text", "phrases", "marks"}`, or null if it says nothing.
[[nodiscard]] Json write_remark(const Remark& remark);

/// `position` is the one before the move.
[[nodiscard]] Json write_explanation(const Position& position, const Explanation& explanation);

[[nodiscard]] Checked<Move> read_move_to_explain(const Position& position, std::string_view text);

[[nodiscard]] Checked<Json> answer_explain(const Json& request, const std::stop_token& stop);
[[nodiscard]] Checked<Json> answer_threats(const Json& request, const std::stop_token& stop);
[[nodiscard]] Checked<Json> answer_hint(const Json& request, const std::stop_token& stop);

}  // namespace parlour::chess
