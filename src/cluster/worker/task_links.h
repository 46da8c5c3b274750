#pragma once

#include "cluster/messages.h"
#include "cluster/node_services.h"
#include "exec/scan/scan_operator.h"

/// A task's connections to the coordinator and to other tasks.
namespace kaon {

/// Asks the coordinator for splits as those at hand run low. `scan` says for which task and scan, and how many at once.
SplitFeed splitsFromCoordinator(Rpc& rpc, std::string coordinatorUri, TakeSplits scan);

/// The pages for one destination from the tasks at `uris`.
PageStream pagesFromTasks(const NodeServices& services, std::span<const std::string> uris, const OutputAddress& address,
                          std::vector<TypeRef> types, size_t capacity, const MemoryAccountPtr& memory);

/// Makes the filter's join send its keys to the coordinator. `offer` says for which filter and task.
void exportFilter(DynamicFilter& filter, Rpc& rpc, std::string coordinatorUri, OfferFilter offer,
                  std::weak_ptr<const void> query);

/// Publishes the filter when the coordinator has all its keys, and lets scans start after `patience` if that is sooner.
void importFilter(const DynamicFilterPtr& filter, const NodeServices& services, const std::string& coordinatorUri,
                  const AwaitFilter& request, std::chrono::nanoseconds patience, const MemoryAccountPtr& memory);

}  // namespace kaon
