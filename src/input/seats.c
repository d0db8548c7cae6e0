#include "input/seats.h"

PerchSeats perch_seats_empty(int count) {
    return (PerchSeats){count, {PERCH_NO_SEAT, PERCH_NO_SEAT, PERCH_NO_SEAT, PERCH_NO_SEAT}};
}

int perch_seats_find(const PerchSeats *seats, int seat) {
    for (int player = 0; player < seats->count; player++) {
        if (seats->count == 1 || seats->of[player] == seat) {
            return player;
        }
    }
    return -1;
}

static int first_unplugged(const PerchSeats *seats) {
    for (int player = 0; player < seats->count; player++) {
        if (seats->is_unplugged[player]) {
            return player;
        }
    }
    return -1;
}

// A new pad is likeliest to replace one that was unplugged, and new keys to be a newcomer's.
static int place_for(const PerchSeats *seats, int seat) {
    int vacant = perch_seats_find(seats, PERCH_NO_SEAT);
    int waiting = first_unplugged(seats);
    if (seat >= PERCH_FIRST_PAD_SEAT) {
        return waiting >= 0 ? waiting : vacant;
    }
    return seats->of[seat] == PERCH_NO_SEAT ? seat : vacant >= 0 ? vacant : waiting;
}

int perch_seats_take(PerchSeats *seats, int seat) {
    int player = perch_seats_find(seats, seat);
    player = player >= 0 ? player : place_for(seats, seat);
    if (player >= 0) {
        seats->of[player] = seat;
        seats->is_unplugged[player] = false;
    }
    return player;
}

bool perch_seats_is_newcomer(const PerchSeats *seats, int seat) {
    return perch_seats_find(seats, seat) < 0 && place_for(seats, seat) >= 0;
}

bool perch_seats_unplug(PerchSeats *seats, int pad) {
    int player = perch_seats_find(seats, PERCH_FIRST_PAD_SEAT + pad);
    if (player >= 0) {
        seats->is_unplugged[player] = true;
    }
    return player >= 0;
}

int perch_seats_pad_of(const PerchSeats *seats, int player) {
    return seats->of[player] >= PERCH_FIRST_PAD_SEAT && !seats->is_unplugged[player]
               ? seats->of[player] - PERCH_FIRST_PAD_SEAT
               : -1;
}
