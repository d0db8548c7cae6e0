// Taking out of a Linux program or library what tells of the machine that it was made on.
#pragma once

#include "base/bytes.h"

// Removes its debug information, its symbols and its search path for libraries, as `strip` and
// `chrpath` would: a project with only levels is exported without any such tool. A file that is not
// this machine's kind of ELF stays as it is.
void strip_elf(PerchBytes *file);
