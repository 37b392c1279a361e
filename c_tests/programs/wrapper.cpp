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
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, second.set(SUDOKU_OPTION_FIRST_DIGIT, 26));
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
    EXPECT(contents("out") == explain_grids({puzzle}));
    hint_file("puzzles", "out", SUDOKU_TEXT_WHERE, lines);
    EXPECT(contents("out") == Step(puzzle, puzzle).text(SUDOKU_TEXT_WHERE) + "\n");
    list_solutions_file("puzzles", "out", 5);
    EXPECT(parse(contents("out")) == vector<Grid>{solve(puzzle)});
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
    const Step first(puzzles[0], puzzles[0], {}, Options().techniques({SUDOKU_TECHNIQUE_POINTING}));
    EXPECT(first.get(SUDOKU_STEP_TECHNIQUE) == SUDOKU_TECHNIQUE_POINTING);
    EXPECT(first.area() != first.area(SUDOKU_STEP_COVER_HOUSES));
    EXPECT_THROW(Error, has(error.what(), "81 cells"), Step(grid, grid, {}, Options().shape(Shape("16"))));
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

static void setters_come_in_any_order()
{
    const Shape large("16");
    Options blanks{{SUDOKU_OPTION_MIN_BLANKS, 100}, {SUDOKU_OPTION_MAX_BLANKS, 120}};
    const Cells puzzle = large.generate(1, blanks);
    const auto found = count(puzzle.begin(), puzzle.end(), 0);
    EXPECT(found >= 100 && found <= 120);
    EXPECT_THROW(Error, has(error.what(), "81"), generate_grids(1, blanks));
    EXPECT(generate_file(1, "large", blanks.shape(large)).get(SUDOKU_REPORT_MADE) == 1);

    const Options digit{{SUDOKU_OPTION_FIRST_DIGIT, 16}};
    EXPECT(large.create(1, digit).at(0) == 16);
    EXPECT_THROW(Error, has(error.what(), "1 to 9"), create_grids(1, digit));
    EXPECT_THROW(Error, has(error.what(), "1 to 9"), Options().set(SUDOKU_OPTION_FIRST_DIGIT, 0));

    const Cells sparse = large.generate(1, {{SUDOKU_OPTION_BOX_BLANKS, 10}, {SUDOKU_OPTION_MIN_BLANKS, 200}});
    EXPECT(large.check(sparse, {{SUDOKU_OPTION_BOX_BLANKS, 10}, {SUDOKU_OPTION_PUZZLES, 1}}).faults().empty());
}

static void names_options_that_do_not_apply()
{
    Report report;
    Options seeded{{SUDOKU_OPTION_SEED, 1}};
    create_grids(1, seeded, &report);
    EXPECT(report.warning() == "SUDOKU_OPTION_SEED does not apply to this call without SUDOKU_OPTION_RANDOM");
    EXPECT(report.notes() == vector<string>{report.warning()} && last_warning() == report.warning());
    const Grid puzzle = generate_grids(1, seeded, &report).at(0);
    EXPECT(report.warning().empty() && last_warning().empty());
    score(puzzle, Options().title("Friday").font("a.ttf"));
    EXPECT(has(last_warning(), "Options::title does not") && has(last_warning(), "Options::font does not"));
    EXPECT_THROW(Error, has(error.what(), "SUDOKU_OPTION_SEED"),
                 solve_grids({puzzle}, seeded.set(SUDOKU_OPTION_REFUSE_UNUSED, 1)));

    const Options refusing{{SUDOKU_OPTION_REFUSE_UNUSED, 1}};
    EXPECT(parse(libsudoku::format({puzzle, solve(puzzle)}, refusing), refusing, &report).size() == 2);
    EXPECT(report.notes().size() == 1 && report.warning().empty());
    parse(libsudoku::format({puzzle, solve(puzzle)}), {{SUDOKU_OPTION_UNIQUE, 1}}, &report);
    EXPECT(report.notes().size() == 2 && has(report.warning(), "SUDOKU_OPTION_UNIQUE"));
    const Shape large("16");
    EXPECT_THROW(Error, has(error.what(), "with Shape(\"16\")"), parse(large.format(large.create(1))));
}

static void splits_a_run_of_puzzles()
{
    const vector<Grid> whole = generate_grids(5, {{SUDOKU_OPTION_SEED, 1}});
    EXPECT(generate_grids(2, {{SUDOKU_OPTION_SEED, 1}, {SUDOKU_OPTION_SKIP, 3}}) ==
           vector<Grid>(whole.begin() + 3, whole.end()));
}

static void checks_and_lists_in_memory()
{
    const vector<Grid> puzzles = generate_grids(2), grids = solve_grids(puzzles);
    vector<int> statuses;
    EXPECT(check_grids(grids, {}, puzzles).faults().empty());
    EXPECT(check_grids({grids[0], puzzles[1]}, {}, {}, &statuses).faults().size() == 1);
    EXPECT(statuses == vector<int>{SUDOKU_OK, SUDOKU_ERROR_INVALID});
    EXPECT(check_grids({grids[1], grids[0]}, {}, puzzles).faults().size() == 2);
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, check_grids(grids, {}, {puzzles[0]}));

    const Shape four("4");
    Cells all;
    four.list_solutions(Cells(16), [&](const Cells &grid) {
        all.insert(all.end(), grid.begin(), grid.end());
        return true;
    });
    EXPECT(four.check(all, {{SUDOKU_OPTION_EXPECT, 288}}).faults().empty());
    EXPECT(!four.check(Cells(16)).faults().empty());
    EXPECT_ERROR(SUDOKU_ERROR_ARGUMENT, four.list_solutions(Cells(), [](const Cells &) { return true; }));
}

static void takes_every_name_that_it_prints()
{
    for (int technique = 1; technique <= SUDOKU_TECHNIQUE_NESTED_CHAINS; technique++)
        EXPECT(technique_named(sudoku_technique_name(technique)) == technique);
    EXPECT_THROW(Error, has(error.what(), "guess"), technique_named("guess"));
}

static void draws()
{
    const Grid puzzle = generate_grids(1)[0];
    const Options titled = Options{{SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_SVG}}.title("Friday");
    EXPECT(format(puzzle, titled).find(">Friday<") != std::string::npos);
    const Shape jigsaw("6", SUDOKU_VARIANT_JIGSAW);
    generate_file(2, "easy.txt");
    generate_file(3, "jigsaws.txt", Options().shape(jigsaw));
    const std::vector<BookSection> sections{{"Easy", "easy.txt"}, {"Jigsaws", "jigsaws.txt", jigsaw}};
    Options printed = Options{{SUDOKU_OPTION_ANSWERS, 1}}.paper_size("6x9in").binding("6mm");
    EXPECT(book_file(sections, "book.pdf", printed).get(SUDOKU_REPORT_SOLVED) == 5);
    EXPECT_THROW(Error, has(error.what(), "Options::binding is"),
                 book_file(sections, "book.pdf", printed.binding("6")));
    EXPECT_THROW(Error, has(error.what(), "Options::paper_size is"),
                 book_file(sections, "book.pdf", printed.paper_size("6x9")));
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
    setters_come_in_any_order();
    names_options_that_do_not_apply();
    splits_a_run_of_puzzles();
    checks_and_lists_in_memory();
    takes_every_name_that_it_prints();
    draws();
    puts("passed");
}
