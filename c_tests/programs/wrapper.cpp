// <libsudoku/sudoku.hpp>, after the macros of <windows.h>.
#include "expect.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#ifdef _WIN32
#undef NOMINMAX
#include <windows.h>
#else
// The standard headers are not ours to make safe.
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <vector>
#define min(a, b) not allowed
#define max(a, b) not allowed
#define small char
#define near
#define far
#define interface struct
#define ERROR 0
#endif

#include <libsudoku/core.hpp>
#include <libsudoku/sudoku.hpp>

using namespace std;
using namespace libsudoku;

#define EXPECT_ERROR(code, ...) EXPECT_THROW(Error, error.status() == code, __VA_ARGS__)

static const Grid no_clues{}, clashing{{1, 1}};

struct Stop {
    int code;
};

static bool has(const string &text, const char *part)
{
    return text.find(part) != string::npos;
}

static string contents(const char *path)
{
    string text;
    ifstream file(path, ios::binary);
    getline(file, text, '\0');
    return text;
}

static void options_are_values()
{
    Options first{{SUDOKU_OPTION_FIRST_DIGIT, 7}}, second = first;
    second.set(SUDOKU_OPTION_FIRST_DIGIT, 2);
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, second.set(SUDOKU_OPTION_FIRST_DIGIT, 10));
    EXPECT_THROW(Error, has(error.what(), "9999"), second.set(9999, 1));
    const Options moved = std::move(second);
    EXPECT(create_grids(1)[0][0] == 4 && create_grids(1, first)[0][0] == 7 && create_grids(1, moved)[0][0] == 2);

    Report report;
    EXPECT(report.get(SUDOKU_REPORT_MADE) == 0 && report.faults().empty());
    const vector<Grid> puzzles = generate_grids(2, {}, &report);
    EXPECT(generate_grids(2, {{SUDOKU_OPTION_SEED, report.get(SUDOKU_REPORT_SEED)}}) == puzzles);
}

static void solves_and_counts()
{
    const Grid puzzle = generate_grids(1)[0], solution = solve(puzzle);
    EXPECT(clashes(solution).empty() && count(solution.begin(), solution.end(), 0) == 0);
    EXPECT(clashes(clashing) == vector<int>{0, 1});
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, clashes(Grid{{10}}));
    EXPECT_ERROR(SUDOKU_ERROR_UNSOLVABLE, solve(clashing));
    EXPECT_THROW(Error, error.report().get(SUDOKU_REPORT_SOLVED) == 1, solve_grids({puzzle, clashing}));

    vector<int> statuses;
    EXPECT(solve_grids({puzzle, clashing}, {}, &statuses) == vector<Grid>{solution, clashing});
    EXPECT(statuses == vector<int>{SUDOKU_OK, SUDOKU_ERROR_UNSOLVABLE});
    EXPECT(count_solutions(no_clues, 5) == 5);
    EXPECT(count_grids({clashing, puzzle, no_clues}, 2) == vector<uint64_t>{0, 1, 2});
    EXPECT(solve_grids({}).empty() && count_grids({}, 1).empty() && create_grids(0).empty());
}

static void reasons()
{
    const Grid puzzle = generate_grids(1, {{SUDOKU_OPTION_LEVEL, 1}})[0], solution = solve(puzzle);
    EXPECT(rate(puzzle).level == 1 && rate(solution).technique == SUDOKU_TECHNIQUE_NONE);
    EXPECT_ERROR(SUDOKU_ERROR_NOT_UNIQUE, rate(no_clues));
    const Hint hint = next_hint(puzzle);
    EXPECT(solution.at(static_cast<size_t>(hint.place_cell)) == hint.place_digit);
    EXPECT(candidates(no_clues)[80] == 511);
    EXPECT(minimize(solution) != solution && solve(minimize(solution)) == solution);
    EXPECT(canonical(Grid{{9}})[80] == 1 && canonical_grids({puzzle}).at(0) == canonical(puzzle));
}

static void reads_and_writes_text()
{
    const vector<Grid> puzzles = generate_grids(3);
    EXPECT(parse(libsudoku::format(puzzles)) == puzzles);
    EXPECT(libsudoku::format(vector<Grid>()).empty());
    const Options line{{SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_LINE},
                       {SUDOKU_OPTION_LINE_END, SUDOKU_LINE_END_LF}};
    EXPECT(libsudoku::format(no_clues, line) == string(81, '0') + "\n");
    EXPECT_THROW(Error, error.report().get(SUDOKU_REPORT_LINE) == 2,
                 parse(string(81, '0') + "\n" + string(80, '0') + "\n"));
}

static void works_on_files()
{
    const Options lines{{SUDOKU_OPTION_LINE_END, SUDOKU_LINE_END_LF}, {SUDOKU_OPTION_LEVEL, 2}};
    EXPECT(create_file(2, "grids").get(SUDOKU_REPORT_MADE) == 2);
    generate_file(1, "puzzles", lines);
    const Grid puzzle = parse(contents("puzzles")).at(0);
    solve_file("puzzles", "solved");
    EXPECT(check_file("solved", {}, "puzzles").faults().empty());
    EXPECT(!check_file("solved", {}, "grids").faults().empty());
    EXPECT(check_file("grids").faults().empty() && check_file("puzzles").faults().size() == 1);
    EXPECT(check_files({"grids", "absent"}, "out", SUDOKU_TABLE_CSV).get(SUDOKU_REPORT_FAULTS) == 1);
    EXPECT(has(contents("out"), "pass") && has(contents("out"), "missing"));

    count_file("puzzles", "out", 2, lines);
    EXPECT(contents("out") == "1\n");
    rate_file("puzzles", "out");
    EXPECT(contents("out").substr(0, 2) == "2 ");
    explain_file("puzzles", "out");
    EXPECT(has(contents("out"), Step(puzzle, puzzle).text().c_str()));
    score_file("puzzles", "out");
    EXPECT(has(contents("out"), sudoku_technique_name(score(puzzle).technique)));
    convert_file("puzzles", "out");
    EXPECT(contents("out") == libsudoku::format(puzzle));
    canonical_file("puzzles", "out");
    EXPECT(parse(contents("out")).at(0) == canonical(puzzle));

    EXPECT_THROW(Error, has(error.what(), "absent"), solve_file("absent", "out"));
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, create_file(1, string("a\0b", 3)));
}

static void scores_and_steps()
{
    const vector<Grid> puzzles = generate_grids(2, {{SUDOKU_OPTION_NEEDS, SUDOKU_TECHNIQUE_SKYSCRAPER}});
    EXPECT(score(puzzles[0]).score == 66 && score_grids(puzzles).at(1).technique == SUDOKU_TECHNIQUE_SKYSCRAPER);
    EXPECT_ERROR(SUDOKU_ERROR_NOT_UNIQUE, score_grids({no_clues}));

    Grid grid = puzzles[0];
    Candidates marks{};
    Step step(puzzles[0], grid);
    for (; step.get(SUDOKU_STEP_RATING) < 66; step = Step(puzzles[0], grid, marks))
        step.result(grid, marks);
    const size_t start = static_cast<size_t>(step.link(0, SUDOKU_LINK_FROM_CELL));
    EXPECT(step.cells().at(start) && step.candidates(SUDOKU_ROLE_FALSE).at(start));
}

static void speaks_chinese()
{
    const char *cannot = "\xe4\xb8\x8d\xe8\x83\xbd", *repeated = "\xe9\x87\x8d\xe5\xa4\x8d";
    Options chinese{{SUDOKU_OPTION_LANGUAGE, SUDOKU_LANGUAGE_CHINESE}};
    EXPECT_THROW(Error, has(error.what(), cannot), chinese.set(SUDOKU_OPTION_LEVEL, 4));
    EXPECT_THROW(Error, has(error.what(), repeated), solve_grids({clashing}, chinese));

    set_thread_language(SUDOKU_LANGUAGE_CHINESE);
    EXPECT_THROW(Error, has(error.what(), repeated) && local_text(error.what()) == sudoku_last_error_local(),
                 solve(clashing));
    set_thread_language(SUDOKU_LANGUAGE_ENGLISH);
    EXPECT_THROW(Error, has(error.what(), "language"), set_thread_language(-1));
    EXPECT(local_text("").empty());
}

static void calls_back()
{
    set<Grid> seen;
    list_solutions(no_clues, [&](const Grid &grid) { return seen.insert(grid).second && seen.size() < 3; });
    EXPECT(seen.size() == 3 && clashes(*seen.begin()).empty());

    uint64_t heard = 0;
    Options options;
    create_grids(5000, options.on_progress([&](uint64_t, uint64_t total) { return (heard = total) > 0; }));
    EXPECT(heard == 5000);
    options.on_progress([](uint64_t, uint64_t) { return false; });
    EXPECT_ERROR(SUDOKU_ERROR_CANCELLED, create_grids(5000, options));
}

// Unwinding through Rust would abort the program.
static void carries_exceptions_round_the_library()
{
    int calls = 0;
    EXPECT_THROW(Stop, error.code == 1 && calls == 1,
                 list_solutions(no_clues, [&](const Grid &) -> bool { throw Stop{++calls}; }));

    Options options;
    options.on_progress([&](uint64_t, uint64_t) -> bool { throw Stop{++calls}; });
    create_file(1, "kept");
    EXPECT_THROW(Stop, error.code == 2 && calls == 2, create_file(100000, "kept", options));
    EXPECT(parse(contents("kept")).size() == 1);

    options.on_progress([](uint64_t, uint64_t) { return solve(clashing) != no_clues; });
    EXPECT_ERROR(SUDOKU_ERROR_UNSOLVABLE, create_grids(5000, options));
}

static void takes_other_shapes()
{
    const Shape four("4", 0, {{0, 3, 12, 15}}), large("16");
    EXPECT(four.count(Cells(16), 999) == std::vector<uint64_t>{168});
    const Cells puzzles = four.generate(2), grids = four.solve(puzzles);
    EXPECT(four.parse(four.format(puzzles)) == puzzles && grids.size() == 32 && grids[31] != 0);
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, four.solve(Cells(17)));
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, Shape("4", 0, {{0, 1, 2}}));

    const Options options = Options().shape(large).set(SUDOKU_OPTION_FIRST_DIGIT, 16);
    create_file(1, "large", options);
    EXPECT(large.parse(contents("large")) == large.create(1, options));
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, create_grids(1, options));
}

static void draws()
{
    const Grid puzzle = generate_grids(1)[0];
    const Options titled = Options{{SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_SVG}}.title("Friday");
    EXPECT(format(puzzle, titled).find(">Friday<") != std::string::npos);
    EXPECT(draw(puzzle, puzzle).find("<circle") == std::string::npos);
    EXPECT(Step(puzzle, puzzle).draw(puzzle, puzzle).find("<circle") != std::string::npos);
}

int main()
{
    options_are_values();
    solves_and_counts();
    reasons();
    reads_and_writes_text();
    works_on_files();
    scores_and_steps();
    speaks_chinese();
    calls_back();
    carries_exceptions_round_the_library();
    takes_other_shapes();
    draws();
    puts("passed");
}
