#include "cluster/messages.h"

namespace kaon {

void awaitBriefly(Signal& signal, Timer& timer, std::function<void(bool)> action) {
  if (signal.hasFired()) {
    action(true);
    return;
  }
  struct Wait {
    std::function<void(bool)> action;
    std::atomic<bool> ended = false;

    void end(bool fired) {
      if (!ended.exchange(true)) std::exchange(action, nullptr)(fired);
    }
  };
  const auto wait = std::make_shared<Wait>(std::move(action));
  const Timer::Ticket ticket = timer.schedule(kLongestPoll, [wait] { wait->end(false); });
  signal.onFire([wait, ticket, &timer] {
    timer.cancel(ticket);
    wait->end(true);
  });
}

}  // namespace kaon
