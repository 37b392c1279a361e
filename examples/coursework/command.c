#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void create(int n);

int run_command(const char *flag, const char *value)
{
    if (strcmp(flag, "-c") != 0 || atoi(value) < 1) {
        printf("usage: coursework -c N\n");
        return 2;
    }
    create(atoi(value));
    return 0;
}
