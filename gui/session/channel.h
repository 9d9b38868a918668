// The way back to one page.
#pragma once

#include <memory>
#include <string>

#include <absl/strings/string_view.h>

namespace starhop::gui {

using SharedText = std::shared_ptr<const std::string>;

// Neither call waits, or calls back before it returns.
class Channel {
 public:
  virtual void Send(SharedText text) = 0;

  // After what has been sent.
  virtual void Close(int code, absl::string_view reason) = 0;

 protected:
  ~Channel() = default;
};

}  // namespace starhop::gui
