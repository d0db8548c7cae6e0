// Sound. An effect is an event, which `step` emits. A loop is state, as music is: the descriptor's
// `loops` lists those that should be sounding now, so they are right after a rewind or a load.
#ifndef PERCH_SOUND_H
#define PERCH_SOUND_H

#include <perch/context.h>

#define PERCH_MAX_LOOPS 16 // Sounding at once. Of more, the loudest are heard.

// How a sound differs from its file. The zero style does not.
typedef struct PerchSoundStyle {
    float quietness; // Turns the volume down: from 0, as the file is, to 1, silent.
    float pitch;     // 2 is an octave up and twice as fast. From 1/8 to 8; 0 means 1.
    float pan;       // From -1, left, to 1, right.
    // With a `reach`, it comes from that side of the hero on which `place` lies, and fades to
    // nothing at that distance. With no hero, it is heard from what the camera follows.
    PerchVec2 place;
    float reach;
} PerchSoundStyle;

// In `start` and `step`.

// Plays a sound among the game's assets, once.
void perch_emit_sound(PerchContext *context, int asset);
// The same with a volume, a pitch, a pan or a place.
void perch_emit_sound_with(PerchContext *context, int asset, PerchSoundStyle style);

// In `loops`.

// Has a sound repeat for as long as it is listed, and glide to each new style. `source` tells two
// loops of one asset apart: an entity, a player's number, or 0.
void perch_loop_sound(PerchContext *context, int asset, uint64_t source, PerchSoundStyle style);

#endif
