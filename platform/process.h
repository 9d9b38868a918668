// Finds and starts other programs.
#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "platform/descriptor.h"

namespace starhop {

// No shell reads any of this.
struct ProcessSetup {
  std::string program;  // See Locate
  std::vector<std::string> arguments;
  std::string directory;   // Where it runs; empty for here
  std::string error_path;  // A file that its standard error is added to; empty for a pipe
  std::vector<int> cpus;   // Those that it may run on; empty for any
};

struct Spawned {
  int pid = 0;  // Also of its process group, which a Ctrl-C at the terminal does not reach
  Descriptor input, output, errors;     // Its standard streams. None blocks
  Descriptor lifeline;                  // Closing it kills the group, on Linux
  Descriptor wake_reader, wake_writer;  // A pipe for waking a thread that waits on the streams
};

// The program's full path. A relative path starts from the command's directory. A bare name is
// looked for in that directory and then on PATH; with no directory, on PATH and then here.
absl::StatusOr<std::string> Locate(const ProcessSetup& command);

// Starts it on pipes, in such a way that it cannot outlive this process.
// Unavailable if the program is at fault, and Internal if this process is out of resources.
// From the first call on, this process ignores SIGPIPE.
absl::StatusOr<Spawned> Spawn(const ProcessSetup& command);

// Starts a program from PATH that outlives this process, and shares neither its terminal nor its
// open files. Returns whether it could be started.
bool StartDetached(const std::string& name, std::vector<std::string> arguments);

// The program of this name in the folder of the running one, or else the bare name, for PATH.
std::string SiblingProgram(const std::string& name);

// Each child takes six descriptors. Raises the limit on them as far as it goes, and returns it.
int RaiseFileLimit();

}  // namespace starhop
