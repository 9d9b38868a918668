// The C interface's objects, freed at the end of a scope.
#pragma once

#include <memory>
#include <string>

#include <gmock/gmock.h>

#include "bindings/c/starhop.h"

namespace starhop {

struct FreeHandle {
  void operator()(char* text) const { starhop_text_free(text); }
  void operator()(starhop_game* game) const { starhop_game_free(game); }
  void operator()(starhop_moves* moves) const { starhop_moves_free(moves); }
  void operator()(starhop_bot* bot) const { starhop_bot_free(bot); }
  void operator()(starhop_stop* stop) const { starhop_stop_free(stop); }
  void operator()(starhop_analysis* analysis) const { starhop_analysis_free(analysis); }
  void operator()(starhop_solution* solution) const { starhop_solution_free(solution); }
  void operator()(starhop_explanation* explanation) const { starhop_explanation_free(explanation); }
};

template <class T>
std::unique_ptr<T, FreeHandle> Own(T* handle) {
  return std::unique_ptr<T, FreeHandle>(handle);
}

inline std::string TextOf(char* text) { return Own(text).get(); }

inline starhop_state StateOf(const starhop_game* game) {
  starhop_state state{};
  EXPECT_EQ(starhop_game_state(game, &state, nullptr), STARHOP_OK);
  return state;
}

MATCHER_P2(Says, status, words, "") {
  *result_listener << arg.status << ": " << arg.message;
  return arg.status == status && std::string(arg.message).find(words) != std::string::npos;
}

}  // namespace starhop
