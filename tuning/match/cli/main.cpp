#include <string>
#include <vector>

#include "tuning/match/cli/program.h"

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  return starhop::match::RunProgram(arguments, STARHOP_VERSION);
}
