#include "storage/file_system.h"

namespace kaon {
namespace {

std::string_view withoutTrailingSlashes(std::string_view location) {
  return location.substr(0, location.find_last_not_of('/') + 1);
}

}  // namespace

std::string childLocation(std::string_view directory, std::string_view name) {
  return fmt::format("{}{}{}", directory, directory.ends_with('/') ? "" : "/", name);
}

std::string_view locationName(std::string_view location) {
  location = withoutTrailingSlashes(location);
  return location.substr(location.rfind('/') + 1);
}

std::string_view parentLocation(std::string_view location) {
  location = withoutTrailingSlashes(location);
  return location.substr(0, location.rfind('/') + 1);
}

}  // namespace kaon
