// Replaces new and delete in the whole program. The C library's allocator hands large blocks back to the kernel at
// once, so every query would fault its hash tables' pages in again.
#include <mimalloc-new-delete.h>
