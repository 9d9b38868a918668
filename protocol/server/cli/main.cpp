#include "protocol/server/cli/command_line.h"

int main(int argc, char** argv) {
  return starhop::RunCommandLine(argc, argv,
                                 {.version = STARHOP_VERSION, .tunable = STARHOP_TUNABLE});
}
