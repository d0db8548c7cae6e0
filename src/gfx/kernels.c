#include "gfx/kernels.h"

PerchKernelSets perch_kernel_sets(void) {
    const PerchKernels *all[] = {&perch_kernels_portable, perch_kernels_avx2(),
                                 perch_kernels_avx512()};
    PerchKernelSets sets = {0};
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++) {
        if (all[i]) {
            sets.items[sets.count++] = all[i];
        }
    }
    return sets;
}
