/* The rules of Sudoku and of the course format, stated again with nothing of the library. */
#include "harness.h"

void cells_of(const char *digits, uint8_t *grid)
{
    for (int i = 0; i < 81; i++)
        grid[i] = (uint8_t)(digits[i] - '0');
}

/* The digits that the cell's peers hold, as bits 1 to 9. */
static int seen_from(const uint8_t *grid, int cell)
{
    int row = cell / 9, column = cell % 9, seen = 0;
    for (int i = 0; i < 9; i++) {
        int peers[3];
        peers[0] = row * 9 + i;
        peers[1] = i * 9 + column;
        peers[2] = (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3;
        for (int p = 0; p < 3; p++)
            if (peers[p] != cell)
                seen |= 1 << grid[peers[p]];
    }
    return seen & ~1;
}

static int has_clash(const uint8_t *grid)
{
    for (int cell = 0; cell < 81; cell++)
        if (seen_from(grid, cell) >> grid[cell] & 1)
            return 1;
    return 0;
}

int count_blanks(const uint8_t *grid)
{
    int blanks = 0;
    for (int cell = 0; cell < 81; cell++)
        blanks += grid[cell] == 0;
    return blanks;
}

int is_finished(const uint8_t *grid)
{
    for (int cell = 0; cell < 81; cell++)
        if (grid[cell] < 1 || grid[cell] > 9)
            return 0;
    return !has_clash(grid);
}

int solves(const uint8_t *solution, const uint8_t *puzzle)
{
    for (int cell = 0; cell < 81; cell++)
        if (puzzle[cell] != 0 && puzzle[cell] != solution[cell])
            return 0;
    return is_finished(solution);
}

static int search(uint8_t *grid, int limit)
{
    int best = -1, most_seen = -1, found = 0, seen;
    for (int cell = 0; cell < 81; cell++) {
        int count = 0;
        if (grid[cell] != 0)
            continue;
        for (seen = seen_from(grid, cell); seen != 0; seen &= seen - 1)
            count++;
        if (count > most_seen) {
            most_seen = count;
            best = cell;
        }
    }
    if (best < 0)
        return 1;
    seen = seen_from(grid, best);
    for (uint8_t digit = 1; digit <= 9 && found < limit; digit++) {
        if (!(seen >> digit & 1)) {
            grid[best] = digit;
            found += search(grid, limit - found);
        }
    }
    grid[best] = 0;
    return found;
}

int count_solutions(const uint8_t *puzzle, int limit)
{
    uint8_t grid[81];
    memcpy(grid, puzzle, 81);
    return has_clash(grid) ? 0 : search(grid, limit);
}

static int compare_grids(const void *a, const void *b)
{
    return memcmp(a, b, 81);
}

int are_distinct(const uint8_t *grids, size_t count)
{
    uint8_t *sorted = malloc(count * 81);
    int distinct = 1;
    memcpy(sorted, grids, count * 81);
    qsort(sorted, count, 81, compare_grids);
    for (size_t i = 1; i < count; i++)
        distinct &= compare_grids(sorted + (i - 1) * 81, sorted + i * 81) != 0;
    free(sorted);
    return distinct;
}

static int skip(const char **at, const char *text)
{
    int matches = strncmp(*at, text, strlen(text)) == 0;
    *at += matches ? strlen(text) : 0;
    return matches;
}

uint8_t *read_course_file(const char *path, size_t *count)
{
    char *text = read_file(path);
    const char *at = text;
    uint8_t *grids = text ? malloc(strlen(text) + 1) : NULL;
    int fits = text != NULL;
    for (*count = 0; fits && *at != '\0'; ++*count) {
        fits = *count == 0 || skip(&at, EOL);
        for (int cell = 0; fits && cell < 81; cell++) {
            fits = *at >= '0' && *at <= '9';
            if (fits) {
                grids[*count * 81 + (size_t)cell] = (uint8_t)(*at++ - '0');
                fits = skip(&at, cell % 9 == 8 ? EOL : " ");
            }
        }
    }
    free(text);
    if (!fits) {
        free(grids);
        *count = 0;
        return NULL;
    }
    return grids;
}
