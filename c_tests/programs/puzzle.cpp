// <libsudoku/puzzle.hpp>
#include "expect.hpp"

#include <libsudoku/puzzle.hpp>

using namespace libsudoku;

static const Cells SOLUTION = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};

static bool has(const std::string &text, const char *part)
{
    return text.find(part) != std::string::npos;
}

static Puzzle with_three_solutions()
{
    return Puzzle(Shape("4")).add("Thermo", {0, 1, 2, 3}).add("Cage", {4, 8}, {5});
}

static void copies_are_puzzles_of_their_own()
{
    const Puzzle original = with_three_solutions();
    Puzzle copy = original;
    EXPECT(copy.set_given(15, 1).count(9) == 1 && original.count(9) == 3);
    EXPECT(copy.solve() == SOLUTION && copy.cells()[15] == 1 && copy.regions()[15] == 4);
    const Puzzle moved = std::move(copy);
    copy = original;
    EXPECT(copy.count(9) == 3 && moved.count(9) == 1 && Puzzle().side() == 9);
}

static void it_is_checked_written_and_read()
{
    const Puzzle puzzle = with_three_solutions();
    EXPECT(puzzle.check(SOLUTION).faults().empty());
    EXPECT(has(puzzle.check({1, 2, 3, 4, 4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2}).faults().at(0), "cage"));
    const Constraint cage = puzzle.constraints().at(1);
    EXPECT(cage.rule == "Cage" && cage.cells == std::vector<size_t>{4, 8} && cage.numbers.at(0) == 5);
    EXPECT(Puzzle::parse(puzzle.format()).count(9) == 3);
    EXPECT(Puzzle::parse(puzzle.format({{SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_LINK}})).count(9) == 3);
    const Options drawn{{SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_SVG}, {SUDOKU_OPTION_SEED, 1}};
    EXPECT(has(puzzle.format(drawn), "<svg") && has(last_warning(), "SEED"));
}

static void killers_are_generated()
{
    Report report;
    const std::vector<Puzzle> made =
        Puzzle::generate(2, Options().shape(Shape("6", SUDOKU_VARIANT_KILLER)), &report);
    EXPECT(made.size() == 2 && report.get(SUDOKU_REPORT_MADE) == 2);
    for (const Puzzle &puzzle : made)
        EXPECT(puzzle.count(2) == 1 && puzzle.cells() == Cells(36) && has(puzzle.format(), ".Cage"));
}

static void each_shape_is_graded_and_played()
{
    const uint32_t variants[] = {0, SUDOKU_VARIANT_JIGSAW, SUDOKU_VARIANT_KILLER};
    for (uint32_t variant : variants) {
        Options making{{SUDOKU_OPTION_SEED, 1}, {SUDOKU_OPTION_DIFFICULTY, SUDOKU_DIFFICULTY_EASY}};
        const Puzzle puzzle = Puzzle::generate(1, making.shape(Shape("6", variant))).at(0);
        EXPECT(puzzle.grade().difficulty == SUDOKU_DIFFICULTY_EASY);
        Cells grid;
        DigitSets marks = puzzle.candidates();
        PuzzleStep step = puzzle.next_step();
        EXPECT(has(puzzle.explain(), step.text().c_str()) && has(step.draw(), "<circle"));
        EXPECT(step.count() == 1 && step.get(SUDOKU_STEP_SIDE) == 6 && step.area() != Cells(36));
        for (; step.get(SUDOKU_STEP_KIND) != SUDOKU_KIND_FINISHED; step = puzzle.next_step(grid, marks))
            step.result(grid, marks);
        EXPECT(grid == puzzle.solve() && marks == DigitSets(36) && puzzle.candidates(grid) == marks);
    }
}

static void steps_are_listed_and_chosen()
{
    Cells givens = SOLUTION;
    givens[0] = givens[15] = 0;
    const Puzzle puzzle(Shape("4"), givens);
    Options all{{SUDOKU_OPTION_ALL_STEPS, 1}};
    PuzzleStep steps = puzzle.next_step({}, {}, all.techniques({SUDOKU_TECHNIQUE_NAKED_SINGLE}));
    EXPECT(steps.count() == 2 && steps.cells().at(0) && steps.link(0, SUDOKU_LINK_KIND) == -1);
    EXPECT(steps.select(1).candidates(SUDOKU_ROLE_PLACE).at(15) == 1);
    EXPECT(has(Shape("4").explain(givens), puzzle.next_step().text().c_str()));
    EXPECT_THROW(Error, has(error.what(), "no step 2"), steps.select(2));
    steps = puzzle.next_step({}, {}, all.techniques({SUDOKU_TECHNIQUE_X_WING}));
    EXPECT(steps.count() == 0);
    EXPECT_THROW(Error, has(error.what(), "step"), steps.cells());
    EXPECT_THROW(Error, has(error.what(), "no technique 99"), all.techniques({99}));
    EXPECT_THROW(Error, has(error.what(), "each cell"), puzzle.next_step(givens, DigitSets(9)));
    EXPECT_THROW(Error, has(error.what(), "each cell"), puzzle.candidates(Cells(81)));

    DigitSets marks(16);
    marks[0] = 2;
    EXPECT(puzzle.next_step({}, marks).get(SUDOKU_STEP_KIND) == SUDOKU_KIND_MISSING_CANDIDATE);
    const Options partial{{SUDOKU_OPTION_PARTIAL_MARKS, 1}};
    EXPECT(puzzle.next_step({}, marks, partial).get(SUDOKU_STEP_KIND) == SUDOKU_KIND_PLACE);
}

static void failures_throw()
{
    Puzzle puzzle = with_three_solutions();
    EXPECT_THROW(Error, has(error.what(), "Zipper"), puzzle.add("Zipper", {0, 1}));
    EXPECT_THROW(Error, has(error.what(), "outside"), puzzle.add("Thermo", {0, 16}));
    EXPECT_THROW(Error, has(error.what(), "one grid"), Puzzle(Shape("6"), SOLUTION));
    EXPECT_THROW(Error, error.status() == SUDOKU_ERROR_MALFORMED, Puzzle::parse(".Cage~3~R1C1~R0C1"));
    int visits = 0;
    puzzle.list_solutions([&](const Cells &solution) { return solution.size() == 16 && ++visits < 2; });
    EXPECT(visits == 2);
    EXPECT_THROW(int, error == 7, puzzle.list_solutions([](const Cells &) -> bool { throw 7; }));
    EXPECT_THROW(Error, error.status() == SUDOKU_ERROR_UNSOLVABLE, puzzle.set_given(0, 2).solve());
}

int main()
{
    copies_are_puzzles_of_their_own();
    it_is_checked_written_and_read();
    killers_are_generated();
    each_shape_is_graded_and_played();
    steps_are_listed_and_chosen();
    failures_throw();
    std::puts("passed");
}
