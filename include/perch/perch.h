// All of Perch. Start with game.h.
//
// A game that builds with one release builds with the later ones, and plays the same:
// - A struct gains members only at its end, where 0 means what it did before, so it can be filled
//   by position. The exception is PerchGame, which is filled by name.
// - An enum gains values only at its end, and a PERCH_MAX_ limit only rises.
// - Members that are marked as the engine's own can change in any way, and so can the size of any
//   struct. Compile a game with the headers of the library that it links.
#ifndef PERCH_PERCH_H
#define PERCH_PERCH_H

#define PERCH_VERSION "0.2.0"

#include <perch/bots.h>
#include <perch/context.h>
#include <perch/draw.h>
#include <perch/effects.h>
#include <perch/error.h>
#include <perch/events.h>
#include <perch/fields.h>
#include <perch/game.h>
#include <perch/image.h>
#include <perch/input.h>
#include <perch/language.h>
#include <perch/layers.h>
#include <perch/level.h>
#include <perch/machine.h>
#include <perch/map.h>
#include <perch/math.h>
#include <perch/paths.h>
#include <perch/physics.h>
#include <perch/properties.h>
#include <perch/random.h>
#include <perch/sound.h>
#include <perch/sprites.h>
#include <perch/text.h>
#include <perch/tiled.h>
#include <perch/ui.h>
#include <perch/workbench.h>
#include <perch/world.h>

#endif
