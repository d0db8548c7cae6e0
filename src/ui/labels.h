// What to call a key or button so that the player finds it on their own keyboard or gamepad.
#pragma once

#include "input/controls.h"

#include <stdint.h>

// All zeros stands for a US keyboard and an Xbox pad.
typedef struct PerchLabels {
    uint32_t legends[PERCH_CONTROL_COUNT];
    char texts[PERCH_CONTROL_COUNT][16]; // Empty where perch_control_label holds.
} PerchLabels;

// Notes the character that is on a key or a face button, or 0 if that is not known.
void perch_labels_set(PerchLabels *labels, int control, uint32_t legend);
// The pixel font can draw it. NULL for a key with no name.
const char *perch_labels_get(const PerchLabels *labels, int control);
