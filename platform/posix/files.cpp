#include "platform/files.h"

#include <cstring>
#include <filesystem>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

namespace starhop {
namespace {

namespace fs = std::filesystem;

absl::Status SystemError(absl::string_view doing, const std::string& path) {
  const char* cause = std::strerror(errno);
  return absl::UnavailableError(absl::StrCat("cannot ", doing, " '", path, "': ", cause));
}

bool IsSpecial(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
}

Descriptor Create(const std::string& path, int flags) {
  std::error_code ignored;  // Opening reports the cause
  fs::create_directories(fs::path(path).parent_path(), ignored);
  return Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666));
}

// A new name is safe only once its folder is. Some file systems cannot do this, and need not.
void SyncFolderOf(const std::string& path) {
  const fs::path folder = fs::path(path).parent_path() / ".";
  const Descriptor opened(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (opened.is_open()) fsync(opened.get());
}

// Only a held lock is a reason to stop: some cluster file systems have no locks at all.
bool IsLockedOut(const Descriptor& file, int kind) {
  return flock(file.get(), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

absl::Status InUse(const std::string& path) {
  return absl::UnavailableError(
      absl::StrCat("cannot write '", path, "': another program is writing it"));
}

bool HasLostItsName(const Descriptor& file) {
  struct stat facts {};
  return fstat(file.get(), &facts) == 0 && facts.st_nlink == 0;
}

bool WriteAll(const Descriptor& file, absl::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(file.get(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

absl::Status InFile(const std::string& path, const absl::Status& status) {
  return status.ok() ? status
                     : absl::Status(status.code(), absl::StrCat(path, ": ", status.message()));
}

absl::StatusOr<std::ifstream> OpenToRead(const std::string& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return Invalid("cannot read '", path, "': it is a folder");
  std::ifstream in(path, std::ios::binary);
  if (!in) return SystemError("read", path);
  return in;
}

bool IsSameFile(const std::string& path, const std::string& other) {
  if (path.empty() || other.empty() || IsSpecial(path)) return false;
  std::error_code ignored;
  const auto full = [&](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(name, ignored), ignored);
  };
  return fs::equivalent(path, other, ignored) || full(path) == full(other);
}

absl::Status CheckWritable(const std::string& path) { return ReplacementFile::Open(path).status(); }

absl::StatusOr<ReplacementFile> ReplacementFile::Open(const std::string& path) {
  ReplacementFile file;
  file.path_ = path;
  if (!IsSpecial(path)) {
    std::error_code ignored;
    if (fs::is_symlink(path, ignored) && fs::exists(path, ignored)) {
      file.path_ = fs::canonical(path, ignored);
    }
    file.draft_path_ = absl::StrCat(file.path_, ".", getpid(), ".tmp");
    STARHOP_RETURN_IF_ERROR(file.LockOutAppenders());
  }
  file.file_ = Create(file.draft_path_.empty() ? path : file.draft_path_, O_TRUNC);
  if (!file.file_.is_open()) return SystemError("write", path);
  return file;
}

ReplacementFile::~ReplacementFile() {
  if (file_.is_open() && !draft_path_.empty()) unlink(draft_path_.c_str());
}

absl::Status ReplacementFile::Write(absl::string_view bytes) {
  return WriteAll(file_, bytes) ? absl::OkStatus() : SystemError("write", path_);
}

absl::Status ReplacementFile::LockOutAppenders() {
  old_file_ = Descriptor(open(path_.c_str(), O_RDONLY | O_CLOEXEC));
  return IsLockedOut(old_file_, LOCK_SH) ? InUse(path_) : absl::OkStatus();
}

absl::Status ReplacementFile::Commit() {
  if (!draft_path_.empty()) {
    if (fsync(file_.get()) != 0) return SystemError("write", path_);
    STARHOP_RETURN_IF_ERROR(LockOutAppenders());  // The file may have been made since Open
    if (rename(draft_path_.c_str(), path_.c_str()) != 0) return SystemError("write", path_);
    SyncFolderOf(path_);
  }
  file_ = {};
  old_file_ = {};
  return absl::OkStatus();
}

absl::Status ReplaceFile(const std::string& path, absl::string_view bytes) {
  absl::StatusOr<ReplacementFile> file = ReplacementFile::Open(path);
  STARHOP_RETURN_IF_ERROR(file.status());
  STARHOP_RETURN_IF_ERROR(file->Write(bytes));
  return file->Commit();
}

absl::StatusOr<AppendFile> AppendFile::Open(const std::string& path) {
  AppendFile file;
  file.path_ = path;
  file.is_regular_ = !IsSpecial(path);
  file.file_ = Create(path, O_APPEND);
  if (!file.file_.is_open()) return SystemError("write", path);
  if (!file.is_regular_) return file;
  if (IsLockedOut(file.file_, LOCK_EX) || HasLostItsName(file.file_)) return InUse(path);
  SyncFolderOf(path);
  return file;
}

absl::Status AppendFile::Append(absl::string_view record) {
  const std::int64_t old_size = size();
  if (WriteAll(file_, record) && (!is_regular_ || fdatasync(file_.get()) == 0)) {
    return absl::OkStatus();
  }
  absl::Status failure = SystemError("write", path_);
  Truncate(old_size).IgnoreError();
  return failure;
}

absl::Status AppendFile::Truncate(std::int64_t size) {
  if (is_regular_ && ftruncate(file_.get(), size) != 0) return SystemError("shorten", path_);
  return absl::OkStatus();
}

std::int64_t AppendFile::size() const { return is_regular_ ? lseek(file_.get(), 0, SEEK_END) : 0; }

}  // namespace starhop
