#include "games/chess/engine/engine.hpp"

#include <thread>

#include "games/chess/engine/searcher.hpp"
#include "games/chess/engine/short_mates.hpp"

namespace parlour::chess {

struct Engine::Parts {
  Transpositions transpositions;
  std::vector<std::unique_ptr<Searcher>> searchers;
};

Engine::Engine(const EngineOptions& options)
    : parts_(std::make_unique<Parts>(Parts{Transpositions(options.hash_megabytes)})) {
  for (int thread = 0; thread < std::max(options.threads, 1); ++thread) {
    parts_->searchers.push_back(std::make_unique<Searcher>(options, parts_->transpositions));
  }
}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

/// Lazy SMP: every thread searches the whole tree, and they help each other only through the table.
Analysis Engine::search(const SearchRequest& request) {
  const auto& searchers = parts_->searchers;
  SearchTeam team{request, searchers};
  parts_->transpositions.begin_search();
  note_mates_in_two(request.position, parts_->transpositions);
  for (const auto& searcher : searchers) searcher->prepare(team);
  {
    std::vector<std::jthread> helpers;
    for (const auto& searcher : std::span(searchers).subspan(1)) {
      // By its token, so that the helpers also stop if the caller's callback throws.
      helpers.emplace_back([&team, helper = searcher.get()](const std::stop_token& done) {
        const std::stop_callback stop(done, [&] { team.stopped = true; });
        helper->deepen();
      });
    }
    searchers.front()->deepen();
  }
  return searchers.front()->analysis();
}

void Engine::forget() {
  parts_->transpositions.clear();
  for (const auto& searcher : parts_->searchers) searcher->forget();
}

}  // namespace parlour::chess
