// What Burrow tells the workbench.
#ifndef BURROW_WORKBENCH_H
#define BURROW_WORKBENCH_H

#include <perch/perch.h>

void workbench_figures(PerchContext *context);
void workbench_describe(PerchContext *context, PerchEntity entity);

#endif
