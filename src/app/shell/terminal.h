#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kaon::shell {

/// From now on Ctrl-C only raises a flag, and a closed pipe only fails a write. In batch mode a second Ctrl-C ends
/// the process; at the prompt it would cost the user the session.
void catchSignals(bool interactive);
bool isInterrupted();
void clearInterrupt();

/// Waits for input. False if a signal came first: Ctrl-C, a new window size, or a return from the background.
bool awaitInput(int descriptor);

/// In columns; 80 when there is no terminal.
size_t terminalWidth();

/// The columns that UTF-8 text takes on a terminal.
size_t displayWidth(std::string_view text);

/// `text` with pictures in place of the control characters, other than newline, that a terminal would obey.
std::string withoutControls(std::string_view text);

}  // namespace kaon::shell
