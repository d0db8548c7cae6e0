// How the workbench joins a window, in a build that has one.
#pragma once

#include "shell/shell.h"

extern const PerchShellHooks perch_dev_hooks;

#ifdef PERCH_WORKBENCH
#define PERCH_WORKBENCH_HOOKS (&perch_dev_hooks)
#else
#define PERCH_WORKBENCH_HOOKS NULL
#endif
