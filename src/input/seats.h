// Who plays with what. A seat is a set of keys, from 0, or a pad, from PERCH_FIRST_PAD_SEAT.
#pragma once

#include <perch/input.h>

enum { PERCH_NO_SEAT = -1, PERCH_FIRST_PAD_SEAT = PERCH_MAX_PLAYERS };

// A lone player has every seat, and `of` is then the one that they last used.
typedef struct PerchSeats {
    int count; // Of players.
    int of[PERCH_MAX_PLAYERS];
    bool is_unplugged[PERCH_MAX_PLAYERS]; // Their place is kept for their pad, or the next.
} PerchSeats;

PerchSeats perch_seats_empty(int count);
// The player in a seat, or -1.
int perch_seats_find(const PerchSeats *seats, int seat);
// The same after a press there, with which somebody joins or comes back if there is a place.
int perch_seats_take(PerchSeats *seats, int seat);
// Whether such a press would seat somebody new.
bool perch_seats_is_newcomer(const PerchSeats *seats, int seat);
// Returns whether it was a player's.
bool perch_seats_unplug(PerchSeats *seats, int pad);
// The pad that a player holds, or -1.
int perch_seats_pad_of(const PerchSeats *seats, int player);
