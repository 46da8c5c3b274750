#pragma once

#include "plan/plan_node.h"
#include "spi/connector.h"

namespace kaon {

/// A query's write to a table, from its beginning to its commit or abort.
class TableWrite {
 public:
  /// Begins the write that `plan` makes. Null if it makes none.
  static std::shared_ptr<TableWrite> begin(const PlanPtr& plan, std::shared_ptr<const Session> session,
                                           const Catalogs& catalogs);

  TableWrite(const WriteTarget& target, std::shared_ptr<const Session> session, const Catalogs& catalogs);
  ~TableWrite() { abortUnlessCommitted(); }

  const Handle& handle() const { return handle_; }
  void commit(const std::vector<std::string>& fragments);
  /// Call it when no writer is at work any more.
  void abortUnlessCommitted() noexcept;

 private:
  std::shared_ptr<const Session> session_;
  std::shared_ptr<Connector> connector_;
  Handle handle_;
  std::atomic<bool> settled_ = false;
};

}  // namespace kaon
