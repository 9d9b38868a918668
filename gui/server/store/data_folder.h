// The folder of --data, whose files hold secrets.
#pragma once

#include <filesystem>
#include <string>

#include <absl/status/status.h>

#include "platform/descriptor.h"

namespace starhop::gui {

class DataFolder {
 public:
  static constexpr char kDatabase[] = "games.sqlite";
  static constexpr char kKeyFile[] = "owner.key";

  // Makes the folder and the database's file if need be. Keeps other servers out while this lives,
  // and other accounts for good.
  absl::Status Open(const std::string& path);

  std::string database() const { return path_ / kDatabase; }

  // A copy for scripts to read.
  absl::Status WriteOwnerKey(const std::string& key) const;

 private:
  absl::Status Lock();
  absl::Status MakePrivate() const;

  std::filesystem::path path_;
  Descriptor lock_;
};

}  // namespace starhop::gui
