// Making a link to a lap.
#pragma once

#include "content/links.h"

// The game's address, the mark and the code.
typedef struct PerchLinkText {
    char text[1024 + sizeof PERCH_LINK_MARK + sizeof(PerchLinkCode)];
} PerchLinkText;

// It plays the lap's replay, with no carry. The error says why no link can hold it.
bool perch_link_make(const PerchContent *content, PerchSpan lap, PerchLinkText *link,
                     PerchError *error);
