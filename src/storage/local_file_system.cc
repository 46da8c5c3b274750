#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "net/encoding.h"
#include "storage/file_system.h"

namespace kaon {
namespace {

[[noreturn]] void failWithErrno(std::string_view action, std::string_view location,
                                ErrorCode code = ErrorCode::kHiveFilesystemError) {
  throwError(code, "Cannot {} {}: {}", action, location, std::generic_category().message(errno));
}

bool isAbsent(int error) { return error == ENOENT || error == ENOTDIR || error == ENAMETOOLONG; }

FileEntry entryOf(std::string location, const struct stat& status) {
  constexpr int64_t kNanosPerSecond = 1'000'000'000;
  return {.location = std::move(location),
          .size = status.st_size,
          .modified = (status.st_mtim.tv_sec * kNanosPerSecond) + status.st_mtim.tv_nsec,
          .isDirectory = S_ISDIR(status.st_mode)};
}

class Descriptor {
 public:
  /// Without O_NONBLOCK, opening a named pipe would wait for ever.
  Descriptor(const std::string& path, int flags)
      : number_(::open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() {
    if (isOpen()) ::close(number_);
  }

  bool isOpen() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

/// A new name is durable only once its directory is.
void syncDirectoryOf(const std::string& path) {
  const Descriptor directory(std::string(parentLocation(path)), O_RDONLY | O_DIRECTORY);
  if (directory.isOpen()) ::fsync(directory.number());
}

class LocalInputFile final : public InputFile {
 public:
  LocalInputFile(Descriptor descriptor, std::string location)
      : descriptor_(std::move(descriptor)), location_(std::move(location)) {}

  void read(int64_t offset, std::span<char> out) const override {
    while (!out.empty()) {
      const ssize_t count = ::pread(descriptor_.number(), out.data(), out.size(), offset);
      if (count < 0 && errno == EINTR) continue;
      if (count < 0) failWithErrno("read", location_);
      if (count == 0) throwError(ErrorCode::kHiveFilesystemError, "{} was truncated while it was read", location_);
      offset += count;
      out = out.subspan(count);
    }
  }
  size_t smallestUsefulRead() const override { return 4096; }

 private:
  Descriptor descriptor_;
  std::string location_;
};

class LocalOutputFile final : public OutputFile {
 public:
  explicit LocalOutputFile(std::string path) : path_(std::move(path)), descriptor_(path_, O_WRONLY | O_CREAT | O_EXCL) {
    if (!descriptor_.isOpen()) failWithErrno("create", path_);
  }
  ~LocalOutputFile() override {
    if (!closed_) ::unlink(path_.c_str());
  }

  void append(std::string_view bytes) override {
    while (!bytes.empty()) {
      const ssize_t count = ::write(descriptor_.number(), bytes.data(), bytes.size());
      if (count < 0 && errno == EINTR) continue;
      if (count < 0) failWithErrno("write", path_);
      bytes.remove_prefix(count);
    }
  }
  void close() override {
    if (::fdatasync(descriptor_.number()) != 0) failWithErrno("write", path_);
    closed_ = true;
  }

 private:
  std::string path_;
  Descriptor descriptor_;
  bool closed_ = false;
};

class LocalFileSystem final : public FileSystem {
 public:
  explicit LocalFileSystem(std::filesystem::path localRoot) : localRoot_(std::move(localRoot)) {}

  std::optional<FileEntry> status(const std::string& location) override {
    struct stat found{};
    if (::stat(pathOf(location).c_str(), &found) == 0) return entryOf(location, found);
    if (!isAbsent(errno)) failWithErrno("examine", location);
    return std::nullopt;
  }

  std::vector<FileEntry> list(const std::string& directory) override {
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(pathOf(directory).c_str()), ::closedir);
    if (!stream && errno == ENOENT) return {};
    if (!stream) failWithErrno("list", directory);
    std::vector<FileEntry> entries;
    while (true) {
      errno = 0;
      const dirent* child = ::readdir(stream.get());
      if (child == nullptr) break;
      const std::string_view name = child->d_name;
      if (name == "." || name == "..") continue;
      struct stat found{};
      if (::fstatat(::dirfd(stream.get()), child->d_name, &found, 0) == 0) {
        entries.push_back(entryOf(childLocation(directory, name), found));
      } else if (!isAbsent(errno)) {
        failWithErrno("examine", childLocation(directory, name));
      }
    }
    if (errno != 0) failWithErrno("list", directory);
    std::ranges::sort(entries, {}, &FileEntry::location);
    return entries;
  }

  std::unique_ptr<InputFile> open(const FileEntry& file) override {
    Descriptor descriptor(pathOf(file.location), O_RDONLY);
    struct stat found{};
    if (!descriptor.isOpen() || ::fstat(descriptor.number(), &found) != 0) {
      failWithErrno("open", file.location, ErrorCode::kHiveCannotOpenSplit);
    }
    if (const FileEntry now = entryOf({}, found); now.size != file.size || now.modified != file.modified) {
      throwError(ErrorCode::kHiveCannotOpenSplit, "{} changed while the query ran", file.location);
    }
    return std::make_unique<LocalInputFile>(std::move(descriptor), file.location);
  }

  std::optional<std::string> readAll(const std::string& location) override {
    constexpr int64_t kLargest = 256 << 20;
    Descriptor descriptor(pathOf(location), O_RDONLY);
    if (!descriptor.isOpen() && isAbsent(errno)) return std::nullopt;
    struct stat found{};
    if (!descriptor.isOpen() || ::fstat(descriptor.number(), &found) != 0) failWithErrno("open", location);
    if (found.st_size > kLargest) throwError(ErrorCode::kHiveFilesystemError, "{} is larger than 256MB", location);
    std::string bytes(found.st_size, '\0');
    LocalInputFile(std::move(descriptor), location).read(0, bytes);
    return bytes;
  }

  std::unique_ptr<OutputFile> create(const std::string& location) override {
    return std::make_unique<LocalOutputFile>(pathOf(location));
  }

  bool writeAtomically(const std::string& location, std::string_view bytes, bool replace) override {
    const std::string path = pathOf(location);
    const std::string draft = childLocation(parentLocation(path), ".draft-" + randomToken(8));
    LocalOutputFile file(draft);
    file.append(bytes);
    file.close();
    const int result = replace ? ::rename(draft.c_str(), path.c_str()) : ::link(draft.c_str(), path.c_str());
    const int error = errno;
    ::unlink(draft.c_str());
    errno = error;
    if (result != 0 && (replace || error != EEXIST)) failWithErrno("write", location);
    syncDirectoryOf(path);
    return result == 0;
  }

  void rename(const std::string& from, const std::string& to) override {
    const std::string target = pathOf(to);
    if (::rename(pathOf(from).c_str(), target.c_str()) != 0) failWithErrno("move " + from + " to", to);
    syncDirectoryOf(target);
  }

  void createDirectory(const std::string& location) override {
    const std::string path = pathOf(location);
    std::error_code error;
    const bool created = std::filesystem::create_directories(path, error);
    if (error) throwError(ErrorCode::kHiveFilesystemError, "Cannot create {}: {}", location, error.message());
    if (created) syncDirectoryOf(path);
  }

  bool remove(const std::string& location) override {
    if (::remove(pathOf(location).c_str()) == 0) return true;
    if (!isAbsent(errno) && errno != ENOTEMPTY && errno != EEXIST) failWithErrno("remove", location);
    return false;
  }

  void removeTree(const std::string& location) override {
    std::error_code error;
    std::filesystem::remove_all(pathOf(location), error);
    if (error) throwError(ErrorCode::kHiveFilesystemError, "Cannot remove {}: {}", location, error.message());
  }

 private:
  std::string pathOf(std::string_view location) const {
    if (location.contains('\0')) throwError(ErrorCode::kHiveFilesystemError, "A location contains a NUL character");
    if (location.starts_with('/')) return std::string(location);
    if (constexpr std::string_view kPrefix = "local:///"; location.starts_with(kPrefix)) {
      const auto relative = std::filesystem::path(location.substr(kPrefix.size())).relative_path().lexically_normal();
      if (!relative.empty() && *relative.begin() == "..") {
        throwError(ErrorCode::kHiveFilesystemError, "{} lies outside local.location", location);
      }
      return localRoot_ / relative;
    }
    if (location.starts_with("file:///")) return std::string(location.substr(std::strlen("file://")));
    if (location.starts_with("file:/") && !location.starts_with("file://")) {
      return std::string(location.substr(std::strlen("file:")));
    }
    throwError(ErrorCode::kNotSupported, "No file system for location {}: it must start with file:/// or local:///",
               location);
  }

  const std::filesystem::path localRoot_;
};

}  // namespace

std::shared_ptr<FileSystem> localFileSystem(std::filesystem::path localRoot) {
  return std::make_shared<LocalFileSystem>(std::move(localRoot));
}

}  // namespace kaon
