// Words that mention seats. A page draws each seat as its marble and its name.
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "engine/rules.h"

namespace starhop::gui {

struct Sentence {
  using Part = std::variant<std::string, Seat>;

  Sentence() = default;
  // NOLINTBEGIN(google-explicit-constructor): plain words are a sentence too.
  Sentence(std::string words) : parts{std::move(words)} {}
  Sentence(const char* words) : Sentence(std::string(words)) {}
  // NOLINTEND(google-explicit-constructor)

  static Sentence Naming(Seat seat) {
    Sentence name;
    name.parts.emplace_back(seat);
    return name;
  }

  bool empty() const { return parts.empty(); }

  friend Sentence operator+(Sentence first, const Sentence& second) {
    first.parts.insert(first.parts.end(), second.parts.begin(), second.parts.end());
    return first;
  }

  std::vector<Part> parts;
};

}  // namespace starhop::gui
