/* How these examples show a grid: 81 digits on a line. */
#ifndef PRINT_H
#define PRINT_H

#include <stdio.h>

static void print(const int *grid)
{
    int cell;
    for (cell = 0; cell < 81; cell++)
        printf("%d", grid[cell]);
    printf("\n");
}

#endif
