// A person searches only the few moves that catch the eye. So does a level.
#pragma once

#include <vector>

#include "engine/random.h"
#include "search/eval/evaluator.h"
#include "search/levels/skill.h"
#include "search/levels/style.h"

namespace starhop {

// Those of `moves` that a player of this skill thinks about: at least one, and only a winning one
// if there is such.
std::vector<Move> Candidates(const Position& position, std::vector<Move> moves,
                             const Evaluation& evaluation, Skill skill,
                             const Preferences& preferences, Random& random);

}  // namespace starhop
