// Defines functions of the C library, for games, as Perch's own. build.cmake writes the source that
// calls these macros. They are hidden, so a shared library such as SDL keeps the real ones.
#pragma once

#include "base/maths/doubles.h"
#include "base/sort.h"

#include <perch/math.h>

// A game may have a `log` of its own. On Windows a weak function would also give way to the C
// library's, so there each is alone in its object, which is linked only if it is missed.
#ifdef _WIN32
#define PERCH_YIELDING
#else
#define PERCH_YIELDING __attribute__((weak))
#endif

#define PERCH_DEFINE(head) \
    head;                  \
    PERCH_YIELDING head

// `type` and `own` are a type and part of a name, which cannot stand in brackets.
// NOLINTBEGIN(bugprone-macro-parentheses)

#define PERCH_DEFINE_UNARY(name, type, own) \
    PERCH_DEFINE(type name(type x)) {       \
        return (type)perch_double_##own(x); \
    }

#define PERCH_DEFINE_BINARY(name, type, own)   \
    PERCH_DEFINE(type name(type a, type b)) {  \
        return (type)perch_double_##own(a, b); \
    }

// Games call sinf and cosf most, and within its range Perch's float form is much the quicker.
#define PERCH_WAVE(type, own, x)                                                  \
    (sizeof(type) == sizeof(float) && x > -1e6 && x < 1e6 ? perch_##own((float)x) \
                                                          : (type)perch_double_##own(x))

#define PERCH_DEFINE_WAVE(name, type, own) \
    PERCH_DEFINE(type name(type x)) {      \
        return PERCH_WAVE(type, own, x);   \
    }

#define PERCH_DEFINE_SINCOS(name, type, own)                    \
    PERCH_DEFINE(void name(type x, type *sine, type *cosine)) { \
        *sine = PERCH_WAVE(type, sin, x);                       \
        *cosine = PERCH_WAVE(type, cos, x);                     \
    }

// NOLINTEND(bugprone-macro-parentheses)

#define PERCH_DEFINE_QSORT()                                               \
    PERCH_DEFINE(void qsort(void *items, size_t count, size_t item_size,   \
                            int (*compare)(const void *, const void *))) { \
        perch_sort_stable(items, count, item_size, compare);               \
    }

// Keeps a shared library that comes first from supplying a function of refused.h. The section is
// there only to mention the name, and is not linked.
#ifdef __ELF__
#define PERCH_HIDE(name)                                                                           \
    __asm__(".weak " #name "\n.hidden " #name "\n.pushsection .perch_refused, \"e\"\n.long " #name \
            "\n.popsection");
#else
#define PERCH_HIDE(name)
#endif

// What the linker is asked for, to make it take the object.
#define PERCH_DEFINE_ANCHOR() const char perch_libc_names = 0;
