#include "platform/console.h"

#include <cstdlib>

#include <windows.h>

// It needs windows.h first.
#include <shellapi.h>

namespace starhop {
namespace {

bool IsConsole(DWORD stream, DWORD with_modes = 0) {
  DWORD modes = 0;
  return GetConsoleMode(GetStdHandle(stream), &modes) != 0 && (modes & with_modes) == with_modes;
}

}  // namespace

// `argv` is in the system's code page, which cannot hold every name.
std::vector<std::string> ArgumentsOf(int /*argc*/, const char* const* /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, nullptr, 0, nullptr, nullptr);
    std::string& word = arguments.emplace_back(size - 1, '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, word.data(), size, nullptr, nullptr);
  }
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

void PrepareConsole() {
  if (!ConsoleIsInteractive()) return;
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
  const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD modes = 0;
  GetConsoleMode(output, &modes);
  SetConsoleMode(output, modes | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool ConsoleIsInteractive() { return IsConsole(STD_INPUT_HANDLE) && IsConsole(STD_OUTPUT_HANDLE); }

bool ConsoleShowsColour() {
  return IsConsole(STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING) &&
         absl::NullSafeStringView(std::getenv("NO_COLOR")).empty();
}

std::size_t ReadFromConsole(std::span<char> buffer) {
  DWORD count = 0;
  ReadFile(GetStdHandle(STD_INPUT_HANDLE), buffer.data(), buffer.size(), &count, nullptr);
  return count;
}

void WriteToConsole(absl::string_view text) {
  for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
    if (WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text.data(), text.size(), &count, nullptr) != 0)
      continue;
    const DWORD error = GetLastError();
    // Other threads are still running, so destructors must not.
    if (error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED)
      std::_Exit(EXIT_SUCCESS);
    std::fprintf(stderr, "starhop: cannot write to standard output: error %lu\n", error);
    std::_Exit(EXIT_FAILURE);
  }
}

}  // namespace starhop
