// Calls a function that cannot be the same everywhere.
#include <math.h>

int main(int argument_count, char **arguments) {
    return (int)erf(argument_count);
}
