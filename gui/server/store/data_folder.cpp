#include "gui/server/store/data_folder.h"

#include <cstring>
#include <thread>

#include <absl/strings/match.h>
#include <fcntl.h>
#include <sys/file.h>

#include "base/text.h"
#include "gui/session/model/limits.h"

namespace starhop::gui {
namespace {

namespace fs = std::filesystem;

constexpr Milliseconds kLockWait{1000};

absl::Status SystemFault(const std::string& path) {
  return absl::UnavailableError(absl::StrCat(path, ": ", std::strerror(errno)));
}

std::error_code ShutOutOthers(const fs::path& path) {
  constexpr fs::perms kOthers = fs::perms::group_all | fs::perms::others_all;
  std::error_code error;
  if ((fs::status(path, error).permissions() & kOthers) != fs::perms::none) {
    fs::permissions(path, kOthers, fs::perm_options::remove, error);
  }
  return error;
}

}  // namespace

absl::Status DataFolder::Open(const std::string& path) {
  path_ = path;
  std::error_code error;
  fs::create_directories(path_, error);
  if (error) return absl::UnavailableError(absl::StrCat(path, ": ", error.message()));
  STARHOP_RETURN_IF_ERROR(Lock());
  // SQLite gives its journals the mode of this file.
  if (Descriptor(open(database().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)).get() < 0) {
    return SystemFault(database());
  }
  return MakePrivate();
}

absl::Status DataFolder::WriteOwnerKey(const std::string& key) const {
  const std::string path = path_ / kKeyFile;
  const std::string line = key + "\n";
  // Only a new file is sure to be ours, and no link to somewhere else.
  unlink(path.c_str());
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  const bool written =
      file.get() >= 0 && write(file.get(), line.data(), line.size()) == std::ssize(line);
  return written ? absl::OkStatus() : SystemFault(path);
}

absl::Status DataFolder::Lock() {
  lock_ = Descriptor(open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (lock_.get() < 0) return SystemFault(path_);
  // A server that was killed a moment ago may not have let go yet.
  const Instant deadline = Now() + kLockWait;
  while (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) return SystemFault(path_);
    if (Now() > deadline) {
      return absl::UnavailableError(absl::StrCat(
          path_.string(), ": another starhop-gui is using it; stop that, or change --data"));
    }
    std::this_thread::sleep_for(Milliseconds(10));
  }
  return absl::OkStatus();
}

// The files may have come back from a backup with a wider mode.
absl::Status DataFolder::MakePrivate() const {
  std::error_code ignored;
  bool is_shared =
      (fs::status(path_, ignored).permissions() & fs::perms::sticky_bit) != fs::perms::none;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_, ignored)) {
    const std::string name = entry.path().filename();
    if (!absl::StartsWith(name, kDatabase)) {
      is_shared |= name != kKeyFile;
    } else if (const std::error_code error = ShutOutOthers(entry.path())) {
      return absl::UnavailableError(absl::StrCat(
          entry.path().string(), " cannot be hidden from other accounts: ", error.message()));
    }
  }
  // A folder that has other uses, such as /tmp, is not ours to close. The files' modes are enough.
  if (!is_shared) ShutOutOthers(path_);
  return absl::OkStatus();
}

}  // namespace starhop::gui
