// The program that `perch dev` starts. The engine loads the game's code, and again after each edit.
int perch_dev_host(int argument_count, char **arguments);

// The sanitizers ask for these, if the game is built with them. What they find is to become a crash
// that the engine shows, and leaks are those of the graphics driver. NVIDIA's needs the gap.
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__asan_default_options(void);
const char *__ubsan_default_options(void);

const char *__asan_default_options(void) {
    return "halt_on_error=0:suppress_equal_pcs=0:symbolize=0:print_legend=0:detect_leaks=0:"
           "detect_stack_use_after_return=1:detect_odr_violation=0:allocator_may_return_null=1:"
           "protect_shadow_gap=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
           "verify_asan_link_order=0";
}

const char *__ubsan_default_options(void) {
    return "abort_on_error=1";
}
// NOLINTEND(bugprone-reserved-identifier)

int main(int argument_count, char **arguments) {
    return perch_dev_host(argument_count, arguments);
}
