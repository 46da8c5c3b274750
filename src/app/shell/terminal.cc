#include "app/shell/terminal.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include <csignal>

namespace kaon::shell {
namespace {

std::atomic<bool> interrupted = false;
bool secondInterruptEnds = false;
/// Any thread may get a signal, so the one that waits for input is woken through this.
int signalEvents = -1;

void onSignal(int signal) {
  const int savedError = errno;
  if (signal == SIGINT && interrupted.exchange(true) && secondInterruptEnds) {
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
  }
  if (signal != SIGPIPE) eventfd_write(signalEvents, 1);
  errno = savedError;
}

/// Negative for bytes that are not UTF-8.
UChar32 takeCodePoint(std::string_view text, size_t& offset) {
  UChar32 codePoint = 0;
  U8_NEXT(text, offset, text.size(), codePoint);  // NOLINT(bugprone-inc-dec-in-conditions)
  return codePoint;
}

size_t widthOf(UChar32 codePoint) {
  if (codePoint < 0) return 1;
  if ((U_GET_GC_MASK(codePoint) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK | U_GC_CC_MASK)) != 0) return 0;
  const int32_t width = u_getIntPropertyValue(codePoint, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace

void catchSignals(bool interactive) {
  secondInterruptEnds = !interactive;
  signalEvents = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  struct sigaction action{};
  action.sa_handler = onSignal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGWINCH, SIGCONT, SIGPIPE}) sigaction(signal, &action, nullptr);
}

bool isInterrupted() { return interrupted; }

void clearInterrupt() { interrupted = false; }

bool awaitInput(int descriptor) {
  std::array<pollfd, 2> watched = {{{.fd = descriptor, .events = POLLIN}, {.fd = signalEvents, .events = POLLIN}}};
  const int ready = poll(watched.data(), watched.size(), -1);
  eventfd_t signals = 0;
  return eventfd_read(signalEvents, &signals) != 0 && ready > 0;
}

size_t terminalWidth() {
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size.ws_col;
  }
  return 80;
}

size_t displayWidth(std::string_view text) {
  size_t width = 0;
  for (size_t offset = 0; offset < text.size();) {
    const UChar32 codePoint = takeCodePoint(text, offset);
    width += codePoint >= ' ' && codePoint <= '~' ? 1 : widthOf(codePoint);
  }
  return width;
}

std::string withoutControls(std::string_view text) {
  std::string result;
  for (size_t offset = 0; offset < text.size();) {
    const size_t start = offset;
    const UChar32 codePoint = takeCodePoint(text, offset);
    if (codePoint == '\t') {
      result += "    ";
    } else if (codePoint >= 0 && codePoint < ' ' && codePoint != '\n') {
      result.append("\xe2\x90") += static_cast<char>(0x80 + codePoint);  // U+2400 onwards picture these in order.
    } else if (codePoint < 0 || (codePoint >= 0x7f && codePoint < 0xa0)) {
      result += "\ufffd";
    } else {
      result += text.substr(start, offset - start);
    }
  }
  return result;
}

}  // namespace kaon::shell
