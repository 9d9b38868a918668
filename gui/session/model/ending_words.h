// How a game ended, in words for a person.
#pragma once

#include <string>

#include "gui/session/model/game.h"
#include "gui/session/model/sentence.h"

namespace starhop::gui {

Sentence EndingSentence(const Game& game, const Ending& ending);
std::string EndingText(const Game& game, const Ending& ending);

}  // namespace starhop::gui
