// The rules written the slow, obvious way on a picture of the board, to check the fast ones.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/rules.h"

namespace starhop {

class ReferenceRules {
 public:
  // Takes the position as a FEN, so that it shares no geometry with the engine.
  ReferenceRules(const std::string& fen, const Rules& rules);

  std::string Result() const;
  std::string Places() const;
  const std::string& finished() const { return finished_; }

  // Each legal move, such as "a1e7", with the fewest hops that make it.
  std::map<std::string, int> Moves() const;

  // Whether the mover may go through these holes, as one step or hop by hop.
  bool Allows(const std::vector<std::string>& route) const;

 private:
  // A place in the picture: neighbours in a row are two columns apart.
  struct Spot {
    int row;
    int column;
    bool operator==(const Spot&) const = default;
    // Not `<=>`, in whose default clang-tidy 14 sees a null pointer.
    bool operator<(Spot other) const {
      return row != other.row ? row < other.row : column < other.column;
    }
  };

  static int Steps(Spot a, Spot b);
  bool InTriangle(Spot spot, const std::string& tip, int rows) const;
  std::string HomeTip(char seat) const;
  std::string TargetTip(char seat) const;
  bool InTarget(Spot spot, char seat) const;
  bool ArePartners(char a, char b) const;
  bool MeetsWinRule(char seat) const;
  std::string FinishedSides() const;  // By the last seat of each to finish, in order
  bool IsOver() const;
  std::vector<int> Ranks() const;
  bool MayEnd(Spot from, Spot to) const;
  std::set<Spot> Hops(Spot origin, Spot at) const;

  Rules rules_;
  std::map<Spot, char> board_;  // '.' for an empty hole
  std::map<std::string, Spot> spots_;
  std::map<Spot, std::string> names_;
  char mover_ = 'A';
  int round_ = 1;
  std::string finished_;
};

}  // namespace starhop
