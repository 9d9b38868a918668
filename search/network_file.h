#pragma once

#include <memory>
#include <string>

#include <absl/status/status.h>

namespace starhop {

struct Network;

// For Player::SetNetwork. Leaves `network` as it is on failure.
absl::Status ReadNetworkFile(const std::string& path, std::shared_ptr<const Network>& network);

}  // namespace starhop
