#include "games/chess/uci/thinker.hpp"

#include <algorithm>
#include <fstream>
#include <limits>
#include <system_error>
#include <utility>

namespace parlour::chess::uci {
namespace {

/// Linux grants memory that it does not have, and kills the process that then uses it. Elsewhere
/// these files are missing, and a refusal comes as `std::bad_alloc`.
std::uint64_t spare_megabytes() {
  std::uint64_t spare = std::numeric_limits<std::uint64_t>::max();
  std::ifstream machine("/proc/meminfo");
  for (std::string word; machine >> word;) {
    if (std::uint64_t kilobytes = 0; word == "MemAvailable:" && machine >> kilobytes) {
      spare = kilobytes >> 10;
    }
  }
  std::ifstream container("/sys/fs/cgroup/memory.max");
  if (std::uint64_t bytes = 0; container >> bytes) spare = std::min(spare, (bytes >> 20) * 9 / 10);
  return spare;
}

bool try_to_build(std::optional<Engine>& engine, const EngineOptions& options) {
  if (options.hash_megabytes > spare_megabytes()) return false;
  try {
    engine.emplace(options);
    return true;
  } catch (const std::bad_alloc&) {
    return false;
  }
}

}  // namespace

Thinker::Thinker(Voice& voice)
    : voice_(voice), thread_([this](const std::stop_token& closing) { work(closing); }) {}

Thinker::~Thinker() {
  stop();
}

void Thinker::search(std::shared_ptr<Task> task) {
  stop_open_ended();
  std::erase_if(tasks_, [](const auto& earlier) { return earlier->is_ending(); });
  tasks_.push_back(task);
  post([this, task = std::move(task)] { answer(*task); });
}

void Thinker::forget() {
  post([this] {
    if (engine_) engine_->forget();
  });
}

void Thinker::get_ready(const Settings& settings) {
  if (!std::ranges::all_of(tasks_, &Task::is_ending)) return;
  post([this, settings] { fit_engine(settings); });
  wait_until_idle();
}

void Thinker::stop() {
  for (const auto& task : tasks_) task->stop();
}

void Thinker::ponder_hit() {
  for (const auto& task : tasks_) task->ponder_hit();
}

void Thinker::stop_open_ended() {
  for (const auto& task : tasks_) {
    if (task->is_open_ended()) task->stop();
  }
}

void Thinker::wait_until_idle() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Thinker::post(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

void Thinker::work(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, closing, [this] { return !jobs_.empty(); })) {
    const std::function<void()> job = std::move(jobs_.front());
    lock.unlock();
    job();
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
  }
}

void Thinker::fit_tablebase(const std::string& folders) {
  if (std::exchange(syzygy_path_, folders) == folders) return;
  syzygy_.reset();
  if constexpr (has_syzygy) {
    if (folders.empty()) return;
    auto found = std::make_unique<Syzygy>(folders);
    const int men = found->most_men();
    voice_.remark(men == 0 ? "SyzygyPath " + in_quotes(folders) + " has no .rtbw files."
                           : "Found Syzygy tables of up to " + std::to_string(men) + " men.");
    syzygy_ = std::move(found);
  }
}

void Thinker::fit_engine(const Settings& settings) {
  fit_tablebase(settings.syzygy_path);
  const std::pair wanted(settings.hash_megabytes, settings.threads);
  if (std::exchange(asked_for_, wanted) == wanted) return;
  engine_.reset();
  const EngineOptions options{.hash_megabytes = static_cast<std::size_t>(settings.hash_megabytes),
                              .threads = settings.threads};
  if (try_to_build(engine_, options)) {
    granted_ = options;
    return;
  }
  granted_.threads = settings.threads;
  if (!try_to_build(engine_, granted_)) {
    granted_ = {.hash_megabytes = 1};
    engine_.emplace(granted_);
  }
  voice_.remark("There is not enough memory for Hash " + std::to_string(settings.hash_megabytes) +
                ". Hash is " + std::to_string(granted_.hash_megabytes) + " and Threads is " +
                std::to_string(granted_.threads) + ".");
}

void Thinker::answer(Task& task) {
  fit_engine(task.settings());
  std::string told;
  const auto tell = [&](const Analysis& analysis) {
    std::string lines = info_lines(task.position(), analysis, task.settings().show_odds);
    // A client may drop what it hears before `ponderhit`, and still want a score with the move.
    // That is asked first, since `ponderhit` may come in answer to these very lines.
    const bool may_be_dropped = task.is_pondering();
    if (lines != told) voice_.say(lines);
    told = may_be_dropped ? "" : std::move(lines);
  };
  Analysis analysis;
  try {
    analysis = task.run(*engine_, syzygy_.get(), tell);
  } catch (const std::system_error&) {
    voice_.remark("The system will not start that many threads. Threads is 1.");
    granted_.threads = 1;
    engine_.emplace(granted_);
    analysis = task.run(*engine_, syzygy_.get(), tell);
  }
  if (task.is_from_book()) {
    voice_.remark("The move is from the book.");
  } else {
    tell(analysis);
  }
  voice_.say(best_move_line(task.position(), analysis));
}

}  // namespace parlour::chess::uci
