// Runs a test for both searchers at every table.
#pragma once

#include <string>
#include <tuple>

#include <gtest/gtest.h>

#include "search/player.h"

namespace starhop {

class EverySearcher : public testing::TestWithParam<std::tuple<SearchKind, int>> {
 protected:
  EverySearcher() {
    player.settings().search = std::get<0>(GetParam());
    EXPECT_TRUE(player.SetHashSize(2).ok());
  }

  static int players() { return std::get<1>(GetParam()); }
  static Rules rules() { return {.players = players()}; }

  Player player;
};

inline auto AllSearchersAndTables() {
  return testing::Combine(testing::Values(SearchKind::kAlphaBeta, SearchKind::kMcts),
                          testing::ValuesIn(kPlayerCounts));
}

inline auto AllTables(SearchKind kind) {
  return testing::Combine(testing::Values(kind), testing::ValuesIn(kPlayerCounts));
}

inline std::string SearcherAndTable(const testing::TestParamInfo<EverySearcher::ParamType>& info) {
  const auto [kind, players] = info.param;
  return (kind == SearchKind::kMcts ? "Mcts" : "AlphaBeta") + std::to_string(players);
}

}  // namespace starhop
