// All of Perch. Start with game.h.
#ifndef PERCH_PERCH_H
#define PERCH_PERCH_H

#define PERCH_VERSION "0.1.0"

#include <perch/bots.h>
#include <perch/context.h>
#include <perch/draw.h>
#include <perch/effects.h>
#include <perch/error.h>
#include <perch/events.h>
#include <perch/game.h>
#include <perch/image.h>
#include <perch/level.h>
#include <perch/machine.h>
#include <perch/map.h>
#include <perch/math.h>
#include <perch/physics.h>
#include <perch/properties.h>
#include <perch/random.h>
#include <perch/sprites.h>
#include <perch/text.h>
#include <perch/tiled.h>
#include <perch/ui.h>
#include <perch/workbench.h>
#include <perch/world.h>

#endif
