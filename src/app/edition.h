// A levels project, as the game that plays it sees it: that game's rules, with the name, title,
// credits, first level and assets that a game.ini gives.
#ifndef PERCH_APP_EDITION_H
#define PERCH_APP_EDITION_H

#include "app/app.h"
#include "app/game_ini.h"
#include "app/home.h"
#include "run/levels.h"

typedef struct PerchEdition {
    PerchGame game; // It comes first, so that a run's game leads back to the rest.
    PerchGameIni ini;
    PerchPath file, assets, first_level;
    PerchRename renamed[PERCH_MOST_RENAMED];
    PerchScene scenes[PERCH_MAX_SCENES];
    void (*check_level)(PerchContext *context); // The game's own.
} PerchEdition;

// If --project is given, or a game with maps has a game.ini beside it, turns `app` to that edition,
// which must then stay where it is. `app->options.project` is then set in both cases.
bool perch_edition_apply(PerchEdition *edition, const PerchHome *home, PerchApp *app,
                         PerchError *error);

// edition_scenes.c: gives the game a title screen with the edition's title, and a credits scene.
void perch_edition_add_scenes(PerchEdition *edition);

#endif
