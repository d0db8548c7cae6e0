// Proving that a sound plays, without playing it.
#pragma once

#include "base/error.h"

// Decodes all of it. With `for_page`, it must also be one that an export can give every browser.
bool perch_sound_check(const char *path, bool is_music, bool for_page, PerchError *error);
