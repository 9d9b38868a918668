// The merits that lie in the turns to come: finishes, blocks and ladders.
#pragma once

#include <vector>

#include "search/coach/reasons.h"
#include "search/coach/scene.h"

namespace starhop::coach {

// The scene's move must not end the game.
void AddOutlook(const Scene& scene, std::vector<Reason>& merits);

}  // namespace starhop::coach
