// The searches behind a verdict.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "search/coach/judgement.h"
#include "search/parameters.h"
#include "search/player.h"

namespace starhop::coach {

// Only nodes are counted, so an answer is the same on any machine and under any load.
struct Effort {
  static constexpr std::int64_t kUsualNodes = 240'000;

  // To choose the best move. Scoring a move takes half as many, and an MCTS playout counts as
  // several.
  std::int64_t nodes = kUsualNodes;
  int hash_mib = 8;
};

// It has a Player of its own at full strength, and so neither heeds nor disturbs another's options
// or hash table. One thread at a time may call it.
class Judge {
 public:
  explicit Judge(const Effort& effort = {});

  // Evaluates with `network`, or classically if that is null. It must stay alive for every Weigh
  // until this is called again. Without this call, the embedded networks are used.
  void UseEvaluation(const Network* network, const ParameterSets& parameters);

  void SetNodes(std::int64_t nodes) { effort_.nodes = nodes; }

  // Weighs the legal `move`, or else its own choice, in a game that is not over. Once stopped, it
  // answers with what it has.
  Judgement Weigh(const Position& position, std::optional<Move> move, const Signals& signals = {});

 private:
  // One move's line at each depth that its search completed. Never empty.
  using Deepening = std::map<int, Line>;

  // The last position's best move is kept, since callers often ask about several of its moves.
  struct Choice {
    Position position;
    std::string network;
    Parameters parameters;
    std::int64_t nodes;
    Deepening lines;
  };

  Deepening Choose(const Position& position, const Signals& signals);
  Deepening Deepen(const Position& position, Move move, const Signals& signals);
  std::optional<int> MovesToFill(const Position& position, Move move, const Signals& signals);

  Effort effort_;
  Player player_;
  std::optional<Choice> choice_;
};

}  // namespace starhop::coach
