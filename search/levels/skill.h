// What a player below full strength sees, understands and calculates.
#pragma once

namespace starhop {

struct Skill {
  int jump_sight;  // Per mille: how often a marble is seen to have a jump at all
  int hop_sight;   // The same for following a chain for one more hop
  int turn_sight;  // The same for each turn in it, and each hop that is long or backward
  int insight;     // Percent of a first impression that is the evaluation, and not bare progress
  int noise;       // The most that chance adds to the impression of a move forward, in centimoves
  int breadth;     // Moves this near the best impression are thought about
  int nodes;       // Of alpha-beta, to choose among them
};

// `dial` is from kBottomOfDial to kTopOfDial. Every field changes smoothly with it.
Skill SkillAt(int dial);

}  // namespace starhop
