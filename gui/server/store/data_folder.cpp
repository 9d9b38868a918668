#include "gui/server/store/data_folder.h"

#include <tuple>

#include <absl/strings/match.h>

#include "base/text.h"
#include "platform/private_files.h"

namespace starhop::gui {
namespace {

namespace fs = std::filesystem;

// A server that was killed a moment ago may not have let go yet.
constexpr Milliseconds kLockWait{1000};

}  // namespace

absl::Status DataFolder::Open(const std::string& path) {
  path_ = path;
  std::error_code error;
  fs::create_directories(path_, error);
  if (error) return absl::UnavailableError(absl::StrCat(path, ": ", error.message()));
  STARHOP_RETURN_IF_ERROR(Lock());
  // SQLite gives its journals the mode of this file.
  STARHOP_RETURN_IF_ERROR(TouchPrivateFile(database()));
  return MakePrivate();
}

absl::Status DataFolder::WriteOwnerKey(const std::string& key) const {
  return WritePrivateFile(path_ / kKeyFile, key + "\n");
}

absl::Status DataFolder::Lock() {
  absl::StatusOr<Descriptor> lock = LockFolder(path_, kLockWait);
  if (absl::IsDeadlineExceeded(lock.status())) {
    return absl::UnavailableError(absl::StrCat(
        path_.string(), ": another starhop-gui is using it; stop that, or change --data"));
  }
  if (!lock.ok()) return lock.status();
  lock_ = *std::move(lock);
  return absl::OkStatus();
}

// The files may have come back from a backup with a wider mode.
absl::Status DataFolder::MakePrivate() const {
  std::error_code ignored;
  bool is_shared = IsPublicFolder(path_);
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
  if (!is_shared) std::ignore = ShutOutOthers(path_);
  return absl::OkStatus();
}

}  // namespace starhop::gui
