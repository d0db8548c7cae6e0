// What a game can tell the workbench, which --dev opens. All of it is optional: the workbench finds
// a world's hit boxes and entities by itself, and the descriptor's `hero` among them.
// docs/workbench.md has an example.
#ifndef PERCH_WORKBENCH_H
#define PERCH_WORKBENCH_H

#include <perch/context.h>
#include <perch/world.h>

// None of these may change the state.
typedef struct PerchWorkbench {
    // Reports what follows from the tuning, such as the height of a jump, with
    // perch_observe_number.
    void (*figures)(PerchContext *context);
    // Reports an entity's kind and the game's own component, in the same way.
    void (*describe)(PerchContext *context, PerchEntity entity);
    // Gives the hit boxes that are in no world, the player's first, and returns how many. There is
    // `room` for 256 or more.
    int (*boxes)(PerchContext *context, PerchBox *boxes, int room);
    // For a game whose scenery moves past the player: how far it moved in the last tick.
    PerchVec2 (*scrolled)(PerchContext *context);
} PerchWorkbench;

#endif
