#pragma once

#include "cluster/messages.h"
#include "cluster/node_services.h"

namespace kaon {

/// One query's tasks on this node. It may be made before they are started, by a reader that comes early. Thread-safe.
class WorkerQuery : public std::enable_shared_from_this<WorkerQuery> {
 public:
  explicit WorkerQuery(const NodeServices& services);

  /// Later calls do nothing.
  void start(StartTasks request);
  /// Fires when the tasks have been made, or never will be.
  Signal& started() { return started_; }
  /// Throws if there is no such output here.
  std::shared_ptr<OutputBuffer> output(const OutputAddress& address) const;
  /// Once started() has fired. Does nothing if there is no such output.
  void closeOutput(const OutputAddress& address) const;
  std::vector<TaskStatus> statuses() const;
  /// Stops the tasks and drops their output. `stopped` runs when they have ended.
  void stop(const std::function<void()>& stopped);

 private:
  struct Part {
    uint32_t fragment;
    uint32_t index;
    std::shared_ptr<Task> task;
    std::vector<std::shared_ptr<OutputBuffer>> outputs;
  };

  Part makeTask(const std::shared_ptr<const StartTasks>& request, uint32_t fragmentId, uint32_t index);
  TaskStatus statusOf(const Part& part) const;

  const NodeServices& services_;
  const MemoryAccountPtr memory_;
  Signal started_;

  mutable std::mutex mutex_;
  bool starting_ = false;
  bool stopping_ = false;
  std::string queryId_;
  std::vector<Part> parts_;
};

}  // namespace kaon
