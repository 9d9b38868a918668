// A bot to start from. It plays under any rules, and `make starter` builds it. Change Worth.
#include <algorithm>
#include <iostream>
#include <sstream>

#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"

using namespace starhop;

// Far is good, and better for a marble that has been left behind.
static int Worth(const Position& position, Move move) {
  const auto& steps_left = position.map(position.turn()).distance;
  return DistanceGained(position, move) * (40 + steps_left[move.from()] + steps_left[move.to()]);
}

static Move Choose(const Position& position) {
  std::vector<Move> moves = LegalMoves(position);
  Random(position.key(), position.ply()).Shuffle(moves);
  return std::ranges::max(moves, {}, [&](Move move) { return Worth(position, move); });
}

// After "position": "startpos" or "fen F", and perhaps "moves M...".
static Position ReadPosition(std::istream& words, const Rules& rules) {
  std::string word, fen;
  words >> word;
  while (words >> word && word != "moves") fen += word + " ";
  Position position = fen.empty() ? Position(rules) : ParseFen(fen, rules).value();
  while (words >> word) position.Play(ParseMove(position, word).value());
  return position;
}

int main() {
  Rules rules;
  Position position;
  for (std::string line; std::getline(std::cin, line) && line != "quit"; std::cout.flush()) {
    std::istringstream words(line);
    std::string command, word, name, value;
    words >> command;
    if (command == "ugi") {
      std::cout << "id name Starter\n";
      for (const RuleOption& rule : RuleOptions())
        std::cout << "option name " << rule.name << " type string default " << rule.ValueIn({})
                  << '\n';
      std::cout << "ugiok\n";
    }
    if (command == "setoption" && words >> word >> name >> word >> value)
      SetRule(rules, name, value).IgnoreError();
    if (command == "isready") std::cout << "readyok\n";
    if (command == "position") position = ReadPosition(words, rules);
    if (command == "go") std::cout << "bestmove " << MoveText(Choose(position)) << '\n';
  }
}
