// Defines the C library's inexact functions that Perch has none of its own for, so that a game
// which uses one fails to link. build.cmake writes the source that calls this macro.
#pragma once

// Nothing defines this. Its name is the linker's message.
#define PERCH_REFUSAL \
    erf_gamma_bessel_complex_and_long_double_maths_differ_between_machines___use_perch_pow_perch_exp_perch_log_or_perch_sin
void PERCH_REFUSAL(void);

#define PERCH_REFUSE(name) \
    void name(void);       \
    void name(void) {      \
    }

// The object is linked only if one of its functions is missed. Then the linker must keep this.
#ifdef __wasm__
__attribute__((export_name("refuse")))
#else
__attribute__((constructor))
#endif
void perch_libc_refuse(void);

void perch_libc_refuse(void) {
    PERCH_REFUSAL();
}
