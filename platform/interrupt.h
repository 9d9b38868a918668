// Signals, turned into things that ordinary code can check.
#pragma once

#include <stop_token>

namespace starhop {

// Call once, before any thread starts. Ctrl-C, SIGTERM or SIGHUP then requests a stop from the
// source returned, and a second one ends the process at once. A closed pipe or a file size limit
// becomes a failed write.
std::stop_source CatchInterrupts();

// The exit status of a program ended by that signal, or 0 if none has come.
int InterruptedStatus();

// How often the process has gone on after being suspended, as by Ctrl-Z.
int TimesResumed();

}  // namespace starhop
