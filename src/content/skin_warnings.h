// Telling the maker of a skin or a project of a file that was meant to replace an asset, and does
// not.
#pragma once

#include "content/uses.h"

// Warns of names that are near an asset's, but not of a file that any map uses. `level` is the path
// of one more map to ask, or NULL.
void perch_skin_warn(const PerchContent *content, const char *level);
// Warns of the other names too. It goes on with a list that `check` has done with.
void perch_skin_check(PerchUses *uses);
