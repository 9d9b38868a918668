// The searches behind a verdict.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "search/coach/judgement.h"
#include "search/player.h"

namespace starhop::coach {

struct Effort {
  // To choose the best move. Scoring a move takes half as many, and an MCTS playout counts as
  // several.
  std::int64_t nodes = 240'000;
  // Cuts the searches short on a slow machine. While it does not, every answer is repeatable.
  std::optional<Milliseconds> time = Milliseconds(700);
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

  // Weighs the legal `move`, or else its own choice, in a game that is not over.
  Judgement Weigh(const Position& position, std::optional<Move> move);

 private:
  // One move's line at each depth that its search completed. Never empty.
  using Deepening = std::map<int, Line>;

  // The last position's best move is kept, so that it stays the best when time cuts searches short.
  struct Choice {
    Position position;
    std::string network;
    Parameters parameters;
    Deepening lines;
  };

  const Choice& Choose(const Position& position);
  Deepening Deepen(const Position& position, Move move, int percent_of_time);
  std::optional<int> MovesToFill(const Position& position, Move move, int percent_of_time);
  Limits LimitsFor(const Position& position, std::int64_t nodes, int percent_of_time) const;

  Effort effort_;
  Player player_;
  Clock::time_point start_;
  std::optional<Choice> choice_;
};

}  // namespace starhop::coach
