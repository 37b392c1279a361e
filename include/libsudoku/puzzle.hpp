// Puzzles with cages, lines, dots and other constraints, for C++11 and later. MIT OR Apache-2.0.
//
//     libsudoku::Puzzle puzzle;
//     puzzle.add("Cage", {0, 1, 9}, {7}).add("Thermo", {2, 3, 4}).set_given(80, 5);
//     const libsudoku::Cells solution = puzzle.solve();
//
// It is apart from sudoku.hpp, whose programs may have a Puzzle of their own.
#ifndef SUDOKU_CPP_PUZZLE_HPP
#define SUDOKU_CPP_PUZZLE_HPP

#include "sudoku.hpp"

namespace libsudoku {

/// What Puzzle::add takes. docs/puzzle-api.md lists the rules.
struct Constraint {
    std::string rule;
    /// Counted row by row from 0.
    std::vector<size_t> cells;
    std::vector<int32_t> numbers;
};

/// For each cell of any shape, a set of digits. Digit d is the bit 1 << (d - 1).
using DigitSets = std::vector<uint16_t>;

struct Graded {
    /// A SUDOKU_DIFFICULTY_.
    uint32_t difficulty;
    /// The hardest SUDOKU_TECHNIQUE_ needed, which is BEYOND for an extreme puzzle.
    int technique;
};

class Puzzle;

/// A Step of any shape. With SUDOKU_OPTION_ALL_STEPS it holds every step of a position, and so
/// perhaps none, and tells of the one that is selected. It can be moved, but not copied.
class PuzzleStep {
public:
    /// How many it holds.
    size_t count() const { return handle_ ? static_cast<size_t>(get(SUDOKU_STEP_COUNT)) : 0; }

    /// From 0.
    PuzzleStep &select(size_t index)
    {
        detail::require_ok(sudoku_step_select(handle_.get(), index));
        return *this;
    }

    /// Any SUDOKU_STEP_ figure, SUDOKU_TEXT_, or SUDOKU_LINK_ figure.
    int get(int figure) const { return sudoku_step_get(handle_.get(), figure); }
    std::string text(int which = SUDOKU_TEXT_WHOLE) const
    {
        return sudoku_step_text(handle_.get(), which);
    }
    int link(size_t index, int figure) const
    {
        return sudoku_step_link(handle_.get(), index, figure);
    }

    /// Those that have a SUDOKU_ROLE_.
    DigitSets candidates(int role) const
    {
        DigitSets sets(size_);
        detail::require_ok(sudoku_step_candidates(handle_.get(), role, sets.data()));
        return sets;
    }

    /// 1 for each cell that the reasoning is in.
    Cells cells() const
    {
        Cells found(size_);
        detail::require_ok(sudoku_step_cells(handle_.get(), found.data()));
        return found;
    }

    /// 1 for each cell of its SUDOKU_STEP_HOUSES, with any cage or line, or of its COVER_HOUSES.
    Cells area(int figure = SUDOKU_STEP_HOUSES) const
    {
        Cells found(size_);
        detail::require_ok(sudoku_step_area(handle_.get(), figure, found.data()));
        return found;
    }

    /// In SVG, the position that it was found in, with the step on it.
    std::string draw() const { return detail::drawn(sudoku_step_draw, handle_.get()); }

    /// Sets both to what they are once the step is taken.
    void result(Cells &grid, DigitSets &marks) const
    {
        Cells after(size_);
        DigitSets left(size_);
        detail::require_ok(sudoku_step_result(handle_.get(), after.data(), left.data()));
        grid.swap(after);
        marks.swap(left);
    }

private:
    friend class Puzzle;

    explicit PuzzleStep(size_t size)
        : handle_(detail::allocated(sudoku_step_new()), sudoku_step_free), size_(size)
    {
    }

    std::unique_ptr<sudoku_step, decltype(&sudoku_step_free)> handle_;
    /// The cells of its grid.
    size_t size_;
};

/// A sudoku_puzzle. A copy is a puzzle of its own. Threads may share one that none of them changes.
class Puzzle {
public:
    /// An empty classic 9x9.
    Puzzle() : handle_(detail::allocated(sudoku_puzzle_new()), sudoku_puzzle_free) {}

    /// `grid` has the givens, and then a jigsaw's regions. Any other shape may do without.
    explicit Puzzle(const Shape &shape, const Cells &grid = {}) : Puzzle()
    {
        if (!grid.empty() && grid.size() != shape.bytes())
            throw Error(SUDOKU_ERROR_ARGUMENT, "the cells are not one grid of this shape");
        detail::require_ok(sudoku_puzzle_set(handle_.get(), detail::ShapeAccess::handle(shape),
                                             grid.empty() ? nullptr : grid.data()));
    }

    Puzzle(const Puzzle &other) : Puzzle() { *this = other; }

    Puzzle &operator=(const Puzzle &other)
    {
        detail::require_ok(sudoku_puzzle_copy(handle_.get(), other.handle_.get()));
        return *this;
    }

    /// The one puzzle in `text`. The notes of `report` name any drawing that may stand for a rule.
    static Puzzle parse(const std::string &text, const Options &options = {},
                        Report *report = nullptr)
    {
        Puzzle puzzle;
        detail::AnyJob job(options);
        detail::keep(job.run(sudoku_puzzle_parse, puzzle.handle_.get(), text.data(), text.size()),
                     report);
        return puzzle;
    }

    /// Those that generate_file would write. `report` has the seed that was drawn.
    static std::vector<Puzzle> generate(size_t count, const Options &options = {},
                                        Report *report = nullptr)
    {
        std::vector<Puzzle> puzzles(count);
        std::vector<sudoku_puzzle *> handles;
        for (Puzzle &puzzle : puzzles)
            handles.push_back(puzzle.handle_.get());
        detail::AnyJob job(options);
        detail::keep(job.run(sudoku_puzzle_generate, handles.data(), count), report);
        return puzzles;
    }

    /// 0 makes the cell blank.
    Puzzle &set_given(size_t cell, uint8_t digit)
    {
        detail::require_ok(sudoku_puzzle_set_given(handle_.get(), cell, digit));
        return *this;
    }

    /// A constraint that is unsound throws, and changes nothing.
    Puzzle &add(const std::string &rule, const std::vector<size_t> &cells = {},
                const std::vector<int32_t> &numbers = {})
    {
        detail::require_ok(sudoku_puzzle_add(handle_.get(), detail::c_string(rule), cells.data(),
                                             cells.size(), numbers.data(), numbers.size()));
        return *this;
    }

    size_t side() const { return sudoku_puzzle_side(handle_.get()); }

    /// The givens, 0 for a blank.
    Cells cells() const
    {
        Cells found = room();
        detail::require_ok(sudoku_puzzle_cells(handle_.get(), found.data(), nullptr, found.size()));
        return found;
    }

    /// Each cell's box or jigsaw region from 1, or 0 if the shape has none.
    Cells regions() const
    {
        Cells found = room();
        detail::require_ok(sudoku_puzzle_cells(handle_.get(), nullptr, found.data(), found.size()));
        return found;
    }

    std::vector<Constraint> constraints() const
    {
        std::vector<Constraint> found;
        const size_t *places;
        const int32_t *numbers;
        size_t place_count, number_count;
        while (const char *rule = sudoku_puzzle_constraint(handle_.get(), found.size(), &places,
                                                           &place_count, &numbers, &number_count))
            found.push_back(Constraint{rule, std::vector<size_t>(places, places + place_count),
                                       std::vector<int32_t>(numbers, numbers + number_count)});
        return found;
    }

    /// With no solution, it throws SUDOKU_ERROR_UNSOLVABLE.
    Cells solve(const Options &options = {}) const
    {
        Cells found = room();
        detail::AnyJob(options).run(sudoku_puzzle_solve, handle_.get(), found.data(), found.size());
        return found;
    }

    /// Up to `limit`. A limit of 2 tells none, one and many apart.
    uint64_t count(uint64_t limit, const Options &options = {}) const
    {
        uint64_t found = 0;
        detail::AnyJob(options).run(sudoku_puzzle_count, handle_.get(), limit, &found);
        return found;
    }

    /// Shows `visit` each solution, for as long as it returns true.
    void list_solutions(const std::function<bool(const Cells &)> &visit,
                        const Options &options = {}) const
    {
        const size_t size = side() * side();
        detail::Callback<const uint8_t *> callback{
            [&](const uint8_t *solution) { return visit(Cells(solution, solution + size)); },
            nullptr};
        detail::AnyJob(options).run(sudoku_puzzle_list_solutions, handle_.get(), callback.call,
                                    &callback);
        callback.rethrow();
    }

    /// A fault does not throw: `grid` solves the puzzle if the report's faults() are empty.
    Report check(const Cells &grid, const Options &options = {}) const
    {
        return detail::AnyJob(options, SUDOKU_ERROR_INVALID)
            .run(sudoku_puzzle_check, handle_.get(), grid.data(), grid.size());
    }

    /// By default, as ISS text.
    std::string format(const Options &options = {}) const
    {
        return detail::AnyJob(options).text_of(sudoku_puzzle_format, handle_.get());
    }

    /// It must have exactly one solution.
    Graded grade(const Options &options = {}) const
    {
        Graded found{};
        detail::AnyJob(options).ask(sudoku_puzzle_grade, handle_.get(), &found.difficulty,
                                    &found.technique);
        return found;
    }

    /// For each blank of `grid`, the digits that no cell which it sees has. With none, of the givens.
    DigitSets candidates(const Cells &grid = {}) const
    {
        DigitSets sets(side() * side());
        detail::require_ok(
            sudoku_puzzle_candidates(handle_.get(), per_cell(grid), sets.data(), sets.size()));
        return sets;
    }

    /// For a player who has got as far as `grid`; with none, from the start.
    PuzzleStep next_step(const Cells &grid = {}, const DigitSets &marks = {},
                         const Options &options = {}) const
    {
        PuzzleStep step(side() * side());
        detail::AnyJob(options).ask(sudoku_puzzle_next_step, handle_.get(), per_cell(grid),
                                    per_cell(marks), step.size_, step.handle_.get());
        return step;
    }

    /// Its board, and then each step of its solution.
    std::string explain(const Options &options = {}) const
    {
        return detail::AnyJob(options).text_of(sudoku_puzzle_explain, handle_.get());
    }

private:
    Cells room() const { return Cells(side() * side()); }

    /// NULL if there are no items.
    template <class Item> const Item *per_cell(const std::vector<Item> &items) const
    {
        if (!items.empty() && items.size() != side() * side())
            throw Error(SUDOKU_ERROR_ARGUMENT, "a grid and its marks have an item for each cell");
        return items.empty() ? nullptr : items.data();
    }

    std::unique_ptr<sudoku_puzzle, decltype(&sudoku_puzzle_free)> handle_;
};

} // namespace libsudoku

#endif
