#pragma once

#include "cluster/execution.h"
#include "cluster/rpc.h"
#include "exchange/output_buffer.h"
#include "plan/serial.h"
#include "spi/scan.h"

/// What nodes say to each other. A node has at most one task of a stage, so a query and a fragment name a task there.
namespace kaon {

/// A request that must wait is answered without a result after this, and is then made again.
inline constexpr std::chrono::seconds kLongestPoll{1};
inline constexpr std::chrono::milliseconds kAnnouncementInterval{500};

struct NoReply {};

struct TaskStatus {
  std::string queryId;
  uint32_t fragment = 0;
  uint32_t task = 0;
  TaskState state = TaskState::kRunning;
  TaskStats stats;
  std::optional<Failure> failure;
};

// From any node to the coordinator.

/// A node's heartbeat.
struct Announce {
  static constexpr std::string_view kName = "announce";
  NodeInfo node;
  std::string environment;
  std::vector<std::string> queries;
  std::vector<TaskStatus> tasks;

  struct Reply {
    /// Those of `queries` that are not running.
    std::vector<std::string> endedQueries;
    /// By catalog: see Connector::dataInUse().
    std::map<std::string, Handle> dataInUse;
  };
};

/// Sent at once; the heartbeat repeats it.
struct ReportFailure {
  static constexpr std::string_view kName = "report-failure";
  using Reply = NoReply;
  TaskStatus task;
};

struct TakeSplits {
  static constexpr std::string_view kName = "take-splits";
  std::string queryId;
  uint32_t fragment = 0;
  uint32_t planNode = 0;
  uint32_t task = 0;
  /// Counts from 1. The same number again gets the same splits.
  uint64_t sequence = 0;
  uint32_t count = 0;
  /// What the task's filters allow, if that has changed.
  std::optional<TupleDomain> constraint;

  /// Empty at the end.
  using Reply = std::vector<Split>;
};

/// The keys of a dynamic filter, from one task or from all.
struct FilterKeys {
  TypeRef type = nullptr;
  Domain domain;
  /// Encoded pages of one column. Absent if the keys are too many to send.
  std::optional<std::vector<TransitPage>> values;
};

struct OfferFilter {
  static constexpr std::string_view kName = "offer-filter";
  using Reply = NoReply;
  std::string queryId;
  uint32_t filterId = 0;
  uint32_t task = 0;
  FilterKeys keys;
};

struct AwaitFilter {
  static constexpr std::string_view kName = "await-filter";
  using Reply = std::optional<FilterKeys>;
  std::string queryId;
  uint32_t filterId = 0;
};

/// Only from the coordinator's own task.
struct FinishWrite {
  static constexpr std::string_view kName = "finish-write";
  using Reply = NoReply;
  std::string queryId;
  std::vector<std::string> fragments;
};

// From the coordinator to any node.

struct Ping {
  static constexpr std::string_view kName = "ping";
  using Reply = NoReply;
};

struct StartTasks {
  static constexpr std::string_view kName = "start-tasks";
  using Reply = NoReply;
  Session session;
  std::vector<Fragment> fragments;
  /// The nodes' addresses, and for each fragment the node of each task.
  std::vector<std::string> uris;
  std::vector<std::vector<uint32_t>> placement;
  std::string coordinatorUri;
  Handle write;
};

/// Answered when the tasks have released what they held.
struct StopTasks {
  static constexpr std::string_view kName = "stop-tasks";
  using Reply = std::vector<TaskStatus>;
  std::string queryId;
};

// From a reader to the node of a task.

struct OutputAddress {
  std::string queryId;
  uint32_t fragment = 0;
  uint32_t output = 0;
  uint32_t destination = 0;
};

struct FetchPages {
  static constexpr std::string_view kName = "fetch-pages";
  using Reply = PageBatch;
  OutputAddress address;
  uint64_t token = 0;
  uint64_t maxBytes = 0;
};

struct CloseOutput {
  static constexpr std::string_view kName = "close-output";
  using Reply = NoReply;
  OutputAddress address;
};

template <>
struct Serial<TransitPage> {
  static void write(std::string& out, const TransitPage& page) {
    KAON_CHECK(page.encoded != nullptr);
    Serial<std::string>::write(out, {page.encoded->as<char>(), page.encoded->size()});
  }
  static TransitPage read(SerialInput& in) {
    const std::string_view bytes = in.take(readSerial<uint64_t>(in));
    TransitPage page{.encoded = allocateBytes(bytes.size())};
    std::ranges::copy(bytes, page.encoded->as<char>());
    return page;
  }
};

/// Runs `action` once: when `signal` fires, or after kLongestPoll if that is sooner, which its argument tells.
void awaitBriefly(Signal& signal, Timer& timer, std::function<void(bool fired)> action);

}  // namespace kaon
