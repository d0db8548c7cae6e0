// A levels project, as the game that plays it sees it: that game's rules, with the name, title,
// credits, first level and assets that a game.ini gives.
#pragma once

#include "content/content.h"
#include "content/game_ini.h"
#include "content/home.h"
#include "level/levels.h"

typedef struct PerchProject {
    PerchGame game; // It comes first, so that a run's game leads back to the rest.
    PerchGameIni ini;
    PerchPath file, assets, first_level, level_select;
    PerchField tunables[PERCH_MAX_FIELDS];
    PerchRename renamed[PERCH_MOST_RENAMED];
    PerchScene scenes[PERCH_MAX_SCENES];
    void (*check_level)(PerchContext *context); // The game's own.
} PerchProject;

// Turns `content` to the project of a folder or a game.ini. It must then stay where it is.
bool perch_project_open(PerchProject *project, const char *path, PerchContent *content,
                        PerchError *error);

// project_scenes.c: gives the game a title screen with the project's title, and a credits scene.
void perch_project_add_scenes(PerchProject *project);
