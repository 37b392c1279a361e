/* Linked into the harness, so that neighbour.rs runs in the same program. */
#include <stdbool.h>
#include <stdlib.h>

bool neighbour_catches_a_panic(void);

__attribute__((constructor, destructor)) static void call_neighbour(void)
{
    if (!neighbour_catches_a_panic())
        abort();
}
