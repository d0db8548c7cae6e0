// Telling the maker of a skin or a project of a file that was meant to replace an asset, and does
// not.
#ifndef PERCH_APP_SKIN_WARNINGS_H
#define PERCH_APP_SKIN_WARNINGS_H

#include "app/app.h"

// A file that any map uses gets no warning. `level` is the path of one more map to ask, or NULL.
void perch_skin_warn(const PerchApp *app, const char *level);

#endif
