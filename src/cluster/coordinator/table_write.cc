#include "cluster/coordinator/table_write.h"

#include "base/log.h"

namespace kaon {

std::shared_ptr<TableWrite> TableWrite::begin(const PlanPtr& plan, std::shared_ptr<const Session> session,
                                              const Catalogs& catalogs) {
  if (const auto* writer = plan->as<TableWriterNode>())
    return std::make_shared<TableWrite>(writer->target, std::move(session), catalogs);
  return plan->sources().empty() ? nullptr : begin(plan->sources().back(), std::move(session), catalogs);
}

TableWrite::TableWrite(const WriteTarget& target, std::shared_ptr<const Session> session, const Catalogs& catalogs)
    : session_(std::move(session)),
      connector_(catalogs.get(target.catalog)),
      handle_(target.table ? connector_->metadata().beginInsert(*session_, *target.table)
                           : connector_->metadata().beginCreateTable(*session_, target.metadata)) {}

void TableWrite::commit(const std::vector<std::string>& fragments) {
  connector_->metadata().finishWrite(*session_, handle_, fragments);
  settled_ = true;
}

void TableWrite::abortUnlessCommitted() noexcept {
  if (settled_.exchange(true)) return;
  try {
    connector_->metadata().abortWrite(*session_, handle_);
  } catch (const std::exception& error) {
    logWarning("Query {} could not clean up after its failed write: {}", session_->queryId, error.what());
  }
}

}  // namespace kaon
