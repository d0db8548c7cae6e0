// Errors. What can fail returns false or NULL and fills in a PerchError; the library never prints.
#ifndef PERCH_ERROR_H
#define PERCH_ERROR_H

#if defined(__MINGW32__) && !defined(__clang__) // There "printf" means Microsoft's, without %zu.
#define PERCH_PRINTF(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined(__GNUC__)
#define PERCH_PRINTF(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PERCH_PRINTF(format_at, values_at)
#endif

typedef struct PerchError {
    char file[1024]; // Empty when no file is at fault.
    int line;        // Counted from 1; 0 when there is none.
    char cause[1024];
} PerchError;

// Receives what is wrong but not fatal. One without a function drops it.
typedef struct PerchWarner {
    void (*warn)(void *user, const PerchError *warning);
    void *user;
} PerchWarner;

#endif
