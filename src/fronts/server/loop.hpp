#pragma once

#include <functional>
#include <memory>

#include "base/time.hpp"

namespace parlour {

/// The one thread on which tables and sockets live, and its time. Tests supply their own.
class Loop {
 public:
  using Task = std::function<void()>;
  /// Letting go of it cancels the alarm.
  using Alarm = std::shared_ptr<void>;

  Loop() = default;
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  virtual ~Loop() = default;

  [[nodiscard]] virtual Moment now() const = 0;
  /// May be called from any thread.
  virtual void post(Task task) = 0;
  [[nodiscard]] virtual Alarm at(Moment moment, Task task) = 0;
};

}  // namespace parlour
