#include <iostream>

#include "engine/notation.h"
#include "search/player.h"

int main() {
  const starhop::Position position({.players = 3});
  const starhop::Report report = starhop::Player().Search(position, {.nodes = 2000});
  std::cout << starhop::RouteText(position, report.lines[0].moves[0]) << '\n';
}
