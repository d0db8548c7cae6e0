target_compile_definitions(perch_system PRIVATE _WIN32_WINNT=0x0601)
# The stack of 8 MiB that Linux gives, in place of 2; and no DLL of the compiler's to hand out.
target_link_options(perch_system INTERFACE -Wl,--stack,8388608 -static-libgcc)
# MSYS2's SDL asks for -mwindows, which would cut a program off from its terminal.
target_link_options(perch_system INTERFACE -mconsole)

# GCC does not align the stack to 32 bytes on Windows, yet spills AVX registers as if it did.
include(CheckCCompilerFlag)
check_c_compiler_flag(-Wa,-muse-unaligned-vector-move PERCH_HAS_UNALIGNED_MOVES)
if(PERCH_HAS_UNALIGNED_MOVES)
  target_compile_options(perch_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
