# What makes a game's own C mean the same under every compiler and on every processor.

# The C library's functions that round differently from one library to the next. Each has a float
# form too, whose name ends in f. src/libc gives games Perch's own under these names.
set(inexact_functions sin cos tan sincos asin acos atan atan2 sinh cosh tanh asinh acosh atanh
    exp exp2 exp10 expm1 log log2 log10 log1p pow hypot cbrt)

# The others, which a game cannot link.
list(TRANSFORM inexact_functions APPEND l OUTPUT_VARIABLE refused_functions)
foreach(name erf erfc tgamma lgamma gamma j0 j1 jn y0 y1 yn cabs carg cexp clog clog10 cpow csqrt
        csin ccos ctan casin cacos catan csinh ccosh ctanh casinh cacosh catanh)
  list(APPEND refused_functions ${name} ${name}f ${name}l)
endforeach()
list(APPEND refused_functions lgamma_r lgammaf_r lgammal_r)

set(game_flags
    -ffp-contract=off               # A multiply and an add are rounded one by one.
    -fwrapv                         # Signed numbers wrap around.
    -fno-strict-aliasing            # Memory may be read through a pointer to any type.
    -fsigned-char                   # A plain char has a sign, also on Arm.
    -fno-delete-null-pointer-checks # A use of NULL happens as it is written.
    -Werror=implicit-function-declaration # sinf with no <math.h> would be taken to return an int.
)
# A compiler would work some calls out by itself, or turn them into others.
foreach(name IN LISTS inexact_functions)
  list(APPEND game_flags -fno-builtin-${name} -fno-builtin-${name}f)
endforeach()

# These need version 12, of GCC or of clang.
set(newer_game_flags
    # Local variables start as zero. Before version 16, clang's driver refuses this flag without
    # another that GCC does not know, and -Wp hands it past the driver of either.
    -Wp,-ftrivial-auto-var-init=zero
    -fno-finite-loops # A loop that never ends is not left out.
)

# For CMake, where a game's compiler need not be the one that built Perch, and for pkg-config.
list(TRANSFORM newer_game_flags REPLACE ".+" "$<$<VERSION_GREATER_EQUAL:$<C_COMPILER_VERSION>,12>:\\0>"
     OUTPUT_VARIABLE PERCH_GAME_OPTIONS)
list(PREPEND PERCH_GAME_OPTIONS ${game_flags})
if(CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
  list(PREPEND game_flags ${newer_game_flags})
endif()
list(JOIN game_flags " " PERCH_GAME_CFLAGS)
