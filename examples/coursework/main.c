/*
 * A coursework program whose own create() has been deleted. Nothing else was changed: it still
 * declares create itself, in two files. It builds as C or as C++:
 *
 *     cc -Iinclude examples/coursework/main.c examples/coursework/command.c \
 *         include/sudoku_legacy.c target/release/libsudoku.a -o coursework
 */
void create(int);
int run_command(const char *flag, const char *value);

int main(int argc, char **argv)
{
    if (argc == 3)
        return run_command(argv[1], argv[2]);
    create(1);
    return 0;
}
