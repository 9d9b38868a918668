#include "tuning/tune/program.h"

int main(int count, char** arguments) {
  return starhop::RunTune({arguments + 1, arguments + count}, STARHOP_VERSION);
}
