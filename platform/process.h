// Starts a program on pipes, in such a way that it cannot outlive this process.
#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <sys/types.h>

#include "platform/descriptor.h"

namespace starhop::client {

// No shell reads any of this.
struct Command {
  std::string program;  // See Locate
  std::vector<std::string> arguments;
  std::string directory;   // Where it runs; empty for here
  std::string error_path;  // A file that its standard error is added to; empty for a pipe
  std::vector<int> cpus;   // Those that it may run on; empty for any
};

struct Spawned {
  pid_t pid = 0;  // Also of its process group, which a Ctrl-C at the terminal does not reach
  Descriptor input, output, errors;  // Its standard streams. None blocks
  Descriptor lifeline;               // Closing it kills the group, on Linux
  Descriptor alarm, alarm_bell;      // A pipe for waking a thread that waits on the streams
};

// The program's full path. A relative path starts from the command's directory. A bare name is
// looked for in that directory and then on PATH; with no directory, on PATH and then here.
absl::StatusOr<std::string> Locate(const Command& command);

// Unavailable if the program is at fault, and Internal if this process is out of resources.
// From the first call on, this process ignores SIGPIPE.
absl::StatusOr<Spawned> Spawn(const Command& command);

// The program of this name in the folder of the running one, or else the bare name, for PATH.
std::string SiblingProgram(const std::string& name);

// Each child takes six descriptors. Raises the limit on them as far as it goes, and returns it.
int RaiseFileLimit();

}  // namespace starhop::client
