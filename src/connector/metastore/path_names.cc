#include "connector/metastore/path_names.h"

#include "base/error.h"

namespace kaon::metastore {

std::string escapePathName(std::string_view text) {
  constexpr std::string_view kReserved = "\"#%'*/:=?\\\x7f{[]^";
  std::string name;
  for (const char character : text) {
    if (static_cast<uint8_t>(character) < ' ' || kReserved.contains(character)) {
      name += fmt::format("%{:02X}", static_cast<uint8_t>(character));
    } else {
      name += character;
    }
  }
  return name;
}

std::string unescapePathName(std::string_view name) {
  std::string text;
  for (size_t i = 0; i < name.size(); ++i) {
    uint8_t byte = 0;
    const bool isEscape = name[i] == '%' && i + 2 < name.size() &&
                          std::from_chars(&name[i + 1], &name[i + 1] + 2, byte, 16).ptr == &name[i + 1] + 2;
    text += isEscape ? static_cast<char>(byte) : name[i];
    if (isEscape) i += 2;
  }
  return text;
}

bool canBeFolderName(std::string_view name) {
  constexpr size_t kLongest = 128;
  return !name.empty() && name.size() <= kLongest && !name.starts_with('.');
}

std::string folderName(std::string_view name) {
  if (!canBeFolderName(name)) {
    throwError(ErrorCode::kInvalidArguments, "A name must be 1 to 128 bytes long and not start with a dot: '{}'", name);
  }
  return escapePathName(name);
}

}  // namespace kaon::metastore
