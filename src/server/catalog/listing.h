#pragma once

#include "spi/metadata.h"

/// Listings of a catalog, narrowed by domains of names. A null domain is no filter. Names that a domain spells out are
/// looked up one by one, so that a question about one table does not list the others.
namespace kaon {

/// A table or a view.
struct Relation {
  TableMetadata metadata;
  std::optional<ViewDefinition> view;
};

std::optional<Relation> findRelation(Metadata& metadata, const Session& session, const TableName& name);
bool relationExists(Metadata& metadata, const Session& session, const TableName& name);

bool allowsName(const Domain* names, const std::string& name);
std::vector<std::string> listSchemas(Metadata& metadata, const Session& session, const Domain* schemas);
std::vector<TableName> listRelationNames(Metadata& metadata, const Session& session, const Domain* schemas,
                                         const Domain* tables);
/// Leaves out, with a warning in the log, what cannot be read, unless `tables` names it.
std::vector<Relation> listRelations(Metadata& metadata, const Session& session, const Domain* schemas,
                                    const Domain* tables);

}  // namespace kaon
