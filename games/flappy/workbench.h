// What Flappy tells the workbench.
#ifndef FLAPPY_WORKBENCH_H
#define FLAPPY_WORKBENCH_H

#include <perch/perch.h>

void workbench_figures(PerchContext *context);
int workbench_boxes(PerchContext *context, PerchBox *boxes, int room);
PerchVec2 workbench_scrolled(PerchContext *context);

#endif
