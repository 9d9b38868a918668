// A page's end of a connection to a game.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace starhop::gui {

// Destroying it drops the connection with no goodbye.
class Line {
 public:
  using Listener = std::function<void(const std::string&)>;

  virtual ~Line() = default;

  // Until this is called it reads nothing, and so answers no ping.
  virtual void Listen(Listener listener) = 0;

  // False once the connection is broken.
  virtual bool Send(const std::string& text) = 0;

  // Set once it has closed; to 0 if the server gave no code.
  virtual std::optional<int> close_code() const = 0;
};

}  // namespace starhop::gui
