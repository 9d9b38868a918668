#include "platform/private_files.h"

#include <cstring>
#include <thread>

#include <absl/strings/str_cat.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace starhop {
namespace {

absl::Status SystemFault(const std::string& path) {
  return absl::UnavailableError(absl::StrCat(path, ": ", std::strerror(errno)));
}

}  // namespace

absl::Status TouchPrivateFile(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  return file.is_open() ? absl::OkStatus() : SystemFault(path);
}

absl::Status WritePrivateFile(const std::string& path, absl::string_view bytes) {
  // Only a new file is sure to be ours, and no link to somewhere else.
  unlink(path.c_str());
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  const bool written =
      file.is_open() && write(file.get(), bytes.data(), bytes.size()) == std::ssize(bytes);
  return written ? absl::OkStatus() : SystemFault(path);
}

std::error_code ShutOutOthers(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  constexpr fs::perms kOthers = fs::perms::group_all | fs::perms::others_all;
  std::error_code error;
  if ((fs::status(path, error).permissions() & kOthers) != fs::perms::none) {
    fs::permissions(path, kOthers, fs::perm_options::remove, error);
  }
  return error;
}

bool IsPublicFolder(const std::filesystem::path& path) {
  using std::filesystem::perms;
  std::error_code ignored;
  return (std::filesystem::status(path, ignored).permissions() & perms::sticky_bit) != perms::none;
}

absl::StatusOr<Descriptor> LockFolder(const std::string& path, Milliseconds wait) {
  Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder.is_open()) return SystemFault(path);
  const Instant deadline = Clock::now() + wait;
  while (flock(folder.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) return SystemFault(path);
    if (Clock::now() > deadline) return absl::DeadlineExceededError(path + " is locked");
    std::this_thread::sleep_for(Milliseconds(10));
  }
  return folder;
}

}  // namespace starhop
