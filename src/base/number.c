#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const double FLOAT_END = 0x1.ffffffp127; // From here on, a double rounds to infinity.

// `number` times ten to the `exponent`. Powers up to 22 are exact, so everyday numbers round once.
static double shift(double number, int exponent) {
    static const double POWERS[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    for (; exponent > 22; exponent -= 22) {
        number *= 1e22;
    }
    for (; exponent < -22; exponent += 22) {
        number /= 1e22;
    }
    return exponent < 0 ? number / POWERS[-exponent] : number * POWERS[exponent];
}

// Takes off a sign, if there is one, and says whether it was a minus.
static bool take_sign(PerchSpan *text) {
    return !perch_span_skip(text, "+") && perch_span_skip(text, "-");
}

// Takes off digits with at most one of the `points` among them.
static bool take_digits(PerchSpan *text, const char *points, uint64_t *digits, int *exponent) {
    bool any = false;
    bool fraction = false;
    for (; text->length; text->start++, text->length--) {
        char letter = text->start[0];
        if (!fraction && letter && strchr(points, letter)) {
            fraction = true;
        } else if (!perch_is_digit(letter)) {
            break;
        } else if (*digits < UINT64_C(1000000000000000000)) {
            *digits = *digits * 10 + (uint64_t)(letter - '0');
            *exponent -= fraction;
            any = true;
        } else {
            *exponent += !fraction; // Digits beyond a double's precision only count for size.
        }
    }
    return any;
}

static bool read_decimal(PerchSpan text, const char *points, double *number) {
    bool negative = take_sign(&text);
    uint64_t digits = 0;
    int exponent = 0;
    if (text.length > 4096 || !take_digits(&text, points, &digits, &exponent)) {
        return false;
    }
    if (perch_span_skip(&text, "e")) {
        bool small = take_sign(&text);
        uint64_t written;
        if (!perch_number_read_whole(text, 9999, &written)) {
            return false;
        }
        exponent += small ? -(int)written : (int)written;
    } else if (text.length) {
        return false;
    }
    double size = shift((double)digits, exponent);
    *number = negative ? -size : size;
    return size <= DBL_MAX;
}

bool perch_number_read(PerchSpan text, double *number) {
    return read_decimal(text, ".", number);
}

bool perch_number_read_unrounded(PerchSpan text, double *number) {
    if (text.length && perch_lower(text.start[text.length - 1]) == 'f') {
        text.length--;
    }
    return read_decimal(text, ".,", number) && fabs(*number) < FLOAT_END;
}

bool perch_number_read_typed(PerchSpan text, float *number) {
    double exact;
    if (!perch_number_read_unrounded(text, &exact)) {
        return false;
    }
    *number = (float)exact;
    return true;
}

bool perch_number_read_whole(PerchSpan text, uint64_t most, uint64_t *number) {
    *number = 0;
    for (size_t i = 0; i < text.length; i++) {
        uint64_t digit = (uint64_t)(text.start[i] - '0');
        if (!perch_is_digit(text.start[i]) || digit > most || *number > (most - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    return text.length > 0;
}

bool perch_number_read_switch(PerchSpan text, bool *on) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < sizeof WORDS / sizeof WORDS[0]; i++) {
        if (perch_span_is(text, WORDS[i])) {
            *on = i % 2;
            return true;
        }
    }
    return false;
}

// A decimal that lies almost half way between two floats reads as one of them through a double and
// as the other through strtof. The margin keeps such decimals from being printed.
static bool surely_reads_as(double decimal, float number) {
    double margin = decimal * 1e-15;
    return decimal + margin < FLOAT_END && (float)(decimal + margin) == number &&
           (float)(decimal - margin) == number;
}

// The fewest digits that, times ten to the `exponent`, read back as the positive `number`.
static uint64_t shortest_digits(float number, int *exponent) {
    int magnitude = 0;
    while (shift(1, magnitude) > number) {
        magnitude--;
    }
    while (shift(1, magnitude + 1) <= number) {
        magnitude++;
    }
    uint64_t digits = 0;
    for (int count = 1; count <= 10; count++) {
        *exponent = magnitude - count + 1;
        digits = (uint64_t)(shift(number, -*exponent) + 0.5);
        if (surely_reads_as(shift((double)digits, *exponent), number)) {
            break;
        }
    }
    for (; digits % 10 == 0; digits /= 10) {
        ++*exponent;
    }
    return digits;
}

PerchNumberText perch_number_text(float number) {
    PerchNumberText out = {"0"};
    const char *sign = number < 0 ? "-" : "";
    float size = number < 0 ? -number : number;
    if (!(size <= FLT_MAX)) {
        snprintf(out.text, sizeof out.text, "%s%s", sign, size > FLT_MAX ? "inf" : "nan");
    } else if (size > 0) {
        int exponent;
        char digits[12];
        unsigned long long whole = shortest_digits(size, &exponent);
        int count = snprintf(digits, sizeof digits, "%llu", whole);
        int point = count + exponent; // How many digits stand before the decimal point.
        const char zeros[] = "000000000000";
        if (point > 12 || point < -5) {
            snprintf(out.text, sizeof out.text, "%s%c%s%se%d", sign, digits[0],
                     count > 1 ? "." : "", digits + 1, point - 1);
        } else if (exponent >= 0) {
            snprintf(out.text, sizeof out.text, "%s%s%.*s", sign, digits, exponent, zeros);
        } else if (point > 0) {
            snprintf(out.text, sizeof out.text, "%s%.*s.%s", sign, point, digits, digits + point);
        } else {
            snprintf(out.text, sizeof out.text, "%s0.%.*s%s", sign, -point, zeros, digits);
        }
    }
    return out;
}

PerchNumberText perch_number_whole_text(int64_t number) {
    PerchNumberText out;
    snprintf(out.text, sizeof out.text, "%lld", (long long)number);
    return out;
}
