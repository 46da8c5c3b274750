#include "app/connectors.h"

#include "connector/hive/hive_connector.h"
#include "connector/memory/memory_connector.h"
#include "connector/tpch/tpch_connector.h"

namespace kaon {

std::vector<ConnectorFactory> builtInConnectors() {
  return {
      hiveConnectorFactory(),
      memoryConnectorFactory(),
      tpchConnectorFactory(),
  };
}

NodeConfig configureNode(const NodeFolders& folders) {
  NodeConfig config = loadNodeConfig(folders.etc, folders.data);
  if (folders.etc) return config;
  const auto addCatalog = [&](const char* name, std::string_view properties) {
    config.catalogs.emplace_back(name, Properties::parse(properties, fmt::format("the built-in catalog {}", name)));
  };
  addCatalog("hive",
             "connector.name=hive\nhive.metastore=file\nhive.metastore.catalog.dir=hive\n"
             "hive.compression-codec=SNAPPY");
  addCatalog("memory",
             fmt::format("connector.name=memory\nmemory.max-data-per-node={}B", config.execution.nodeMemory / 4));
  addCatalog("tpch", "connector.name=tpch");
  return config;
}

}  // namespace kaon
