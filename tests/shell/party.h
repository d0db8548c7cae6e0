// A game for several players that types, loops sounds and shows what each has done.
#ifndef TESTS_PARTY_H
#define TESTS_PARTY_H

#include "shell/hands.h"

enum { PARTY_GO, PARTY_HUM, PARTY_NAME, PARTY_AGAIN };
enum { PARTY_TONE };

typedef struct Party {
    int steps[PERCH_MAX_PLAYERS], releases[PERCH_MAX_PLAYERS], is_in[PERCH_MAX_PLAYERS];
    float leans[PERCH_MAX_PLAYERS];
    int hums[PERCH_MAX_PLAYERS];
    int agains, wheel, names;
    int is_naming;
    char name[10];
} Party;

extern const PerchGame PARTY;
extern const char *party_labels[PERCH_MAX_PLAYERS]; // Of going, as last drawn.

// As last drawn.
const Party *party(void);
// Plays a story, and verifies its recording.
void party_play(void (*story)(void));
// Presses and lets go, and runs a frame.
void party_tap(int pad, int control);

#endif
