#include "server/host.h"

#include <sched.h>
#include <unistd.h>

#include <fstream>

namespace kaon {

size_t availableProcessors() {
  cpu_set_t allowed;
  size_t count =
      sched_getaffinity(0, sizeof(allowed), &allowed) == 0 ? CPU_COUNT(&allowed) : std::thread::hardware_concurrency();
  // Without a limit the file begins with "max", which does not read as a number.
  if (size_t quota = 0, period = 0; std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0) {
    count = std::min(count, (quota + period - 1) / period);
  }
  return std::max<size_t>(count, 1);
}

int64_t availableMemory() {
  int64_t bytes = int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  for (const char* file : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (int64_t limit = 0; std::ifstream(file) >> limit) bytes = std::min(bytes, limit);
  }
  return bytes;
}

}  // namespace kaon
