#pragma once

#include <string>
#include <string_view>

namespace kaon::metastore {

/// Text as one segment of a path, with Hive's percent escapes.
std::string escapePathName(std::string_view text);
/// A percent sign that starts no escape stands for itself.
std::string unescapePathName(std::string_view name);

/// The same for the folder of a schema or table. Throws INVALID_ARGUMENTS for a name that cannot be one.
std::string folderName(std::string_view name);
bool canBeFolderName(std::string_view name);

}  // namespace kaon::metastore
