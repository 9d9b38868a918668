#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

namespace starhop {

// Lines that scroll, and on a terminal a few below them that are redrawn in place. A pipe gets
// only the first kind, in plain ASCII and flushed at once.
class Terminal {
 public:
  explicit Terminal(std::FILE* out = stdout);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() { ShowStatus({}); }

  bool is_live() const { return is_live_; }

  // Whether a write has failed, as when the reader of a pipe has left.
  bool is_broken() const { return std::ferror(out_) != 0; }

  void Print(absl::string_view line);
  void ShowStatus(std::vector<std::string> lines);

 private:
  void Draw(absl::string_view above);

  std::FILE* out_;
  bool is_live_;
  std::vector<std::string> status_;
};

}  // namespace starhop
