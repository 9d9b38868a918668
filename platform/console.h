// Standard input and output.
#pragma once

#include <cstddef>
#include <cstdio>
#include <span>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

namespace starhop {

// The words after the program's name, in UTF-8.
std::vector<std::string> ArgumentsOf(int argc, const char* const* argv);

// Call once, before those below.
void PrepareConsole();

// Whether both input and output are a terminal.
bool ConsoleIsInteractive();

bool ConsoleShowsColour();

// Whether `stream` goes to a terminal that obeys escape codes.
bool IsAnsiTerminal(std::FILE* stream);

// 80 if it does not say.
int TerminalColumns(std::FILE* stream);

// Waits for some input and returns its size: 0 at the end of input.
std::size_t ReadFromConsole(std::span<char> buffer);

// Unbuffered. If output is closed the process ends here, since no search could be of any use.
void WriteToConsole(absl::string_view text);

}  // namespace starhop
