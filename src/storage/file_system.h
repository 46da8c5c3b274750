#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// A location is `scheme://authority/path`. As in Trino its path is taken literally: `%2F` in a partition's folder is
/// three characters of the name. Failures throw HIVE_FILESYSTEM_ERROR and name the location.
namespace kaon {

std::string childLocation(std::string_view directory, std::string_view name);
/// The last segment of the path.
std::string_view locationName(std::string_view location);
std::string_view parentLocation(std::string_view location);

struct FileEntry {
  std::string location;
  int64_t size = 0;
  /// Nanoseconds since the epoch. With the location and size, it identifies the contents.
  int64_t modified = 0;
  bool isDirectory = false;
};

/// Thread-safe.
class InputFile {
 public:
  virtual ~InputFile() = default;
  /// Fills all of `out`, or throws.
  virtual void read(int64_t offset, std::span<char> out) const = 0;
  /// Reading less than this costs about as much as reading this much.
  virtual size_t smallestUsefulRead() const = 0;
};

/// Destroying it before close() removes the file.
class OutputFile {
 public:
  virtual ~OutputFile() = default;
  virtual void append(std::string_view bytes) = 0;
  /// Makes the contents durable.
  virtual void close() = 0;
};

/// Thread-safe.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  virtual std::optional<FileEntry> status(const std::string& location) = 0;
  /// The direct children, by name. A directory that does not exist has none.
  virtual std::vector<FileEntry> list(const std::string& directory) = 0;
  /// Throws HIVE_CANNOT_OPEN_SPLIT if the file is gone or no longer the one described.
  virtual std::unique_ptr<InputFile> open(const FileEntry& file) = 0;
  /// For small files. Nothing if there is no such file.
  virtual std::optional<std::string> readAll(const std::string& location) = 0;

  /// The directory must exist, and the file must not.
  virtual std::unique_ptr<OutputFile> create(const std::string& location) = 0;
  /// Readers see all of the bytes or none. Returns false, and changes nothing, if the file exists and may not be
  /// replaced.
  virtual bool writeAtomically(const std::string& location, std::string_view bytes, bool replace) = 0;
  /// Atomic. The target's directory must exist.
  virtual void rename(const std::string& from, const std::string& to) = 0;
  /// With its parents.
  virtual void createDirectory(const std::string& location) = 0;

  /// A file, or a directory if it is empty. Returns whether anything was removed.
  virtual bool remove(const std::string& location) = 0;
  /// A directory with all that it holds, if it exists.
  virtual void removeTree(const std::string& location) = 0;
};

/// Serves `file:///path`, `/path`, and `local:///path`, which lies under `localRoot`. Other schemes are NOT_SUPPORTED.
std::shared_ptr<FileSystem> localFileSystem(std::filesystem::path localRoot);

}  // namespace kaon
