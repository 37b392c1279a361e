// libsudoku for C++11 and later. MIT OR Apache-2.0.
//
//     namespace ls = libsudoku;
//     for (const ls::Grid &puzzle : ls::generate_grids(3, {{SUDOKU_OPTION_SEED, 7}}))
//         std::cout << ls::format(ls::solve(puzzle)) << '\n';
//
// Each function does what its namesake in sudoku.h does (solve is sudoku_solve_grid), and throws
// Error where that one fails. Options, figures and statuses are that header's constants.
// An exception from a callback stops the job, and is rethrown once the library has returned.
//
// puzzle.hpp adds puzzles with cages, lines, dots and other constraints, and steps and grades for
// every shape.
//
// An option that does not apply to a call is named by its Report's warning(), and by
// last_warning(). With SUDOKU_OPTION_REFUSE_UNUSED, the call throws instead.
#ifndef SUDOKU_CPP_API_HPP
#define SUDOKU_CPP_API_HPP

#include "sudoku.h"

#include <array>
#include <exception>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace libsudoku {

/// Row by row, 0 for a blank.
using Grid = std::array<uint8_t, 81>;
/// For each cell, a set of digits. Digit d is the bit 1 << (d - 1).
using Candidates = std::array<uint16_t, 81>;
using Hint = sudoku_hint;
/// Grids of any Shape, end to end.
using Cells = std::vector<uint8_t>;

struct Rating {
    int level;
    /// The hardest SUDOKU_TECHNIQUE_ needed.
    int technique;
};

/// On Sudoku Explainer's scale, in tenths: 71 is 7.1.
struct Score {
    int score, pearl, diamond;
    /// The hardest step's SUDOKU_TECHNIQUE_.
    int technique;
};

namespace detail {
class Job;
struct ShapeAccess;
}

/// What a call did. It never changes, so copies are cheap.
class Report {
public:
    /// Any SUDOKU_REPORT_ figure.
    uint64_t get(int figure) const { return sudoku_report_get(handle_.get(), figure); }
    /// The first ten that a check found.
    std::vector<std::string> faults() const { return texts(sudoku_report_fault); }
    std::vector<std::string> notes() const { return texts(sudoku_report_note); }
    /// The last note, if it names the options that did not apply; "" if all did.
    std::string warning() const { return has_warning_ ? notes().back() : ""; }

private:
    friend class detail::Job;

    std::vector<std::string> texts(decltype(&sudoku_report_note) text_at) const
    {
        std::vector<std::string> found;
        while (const char *text = text_at(handle_.get(), found.size()))
            found.emplace_back(text);
        return found;
    }

    std::shared_ptr<sudoku_report> handle_;
    bool has_warning_ = false;
};

/// what() is one line of UTF-8. On Windows, print its local_text.
class Error : public std::runtime_error {
public:
    Error(int code, const std::string &message, Report done = Report())
        : std::runtime_error(message), status_(code), report_(std::move(done))
    {
    }

    /// A SUDOKU_ERROR_ value.
    int status() const noexcept { return status_; }
    /// What was done before the failure; empty if the C function has no report.
    const Report &report() const noexcept { return report_; }

private:
    int status_;
    Report report_;
};

/// Report::warning of this thread's last call, for the functions that give no report.
inline std::string last_warning()
{
    return sudoku_last_warning();
}

namespace detail {

using OptionsHandle = std::unique_ptr<sudoku_options, decltype(&sudoku_options_free)>;

inline void require_ok(int status)
{
    if (status != SUDOKU_OK)
        throw Error(status, sudoku_last_error());
}

template <class Handle> Handle *allocated(Handle *handle)
{
    if (!handle)
        throw std::bad_alloc();
    return handle;
}

inline const char *c_string(const std::string &text)
{
    if (text.find('\0') != std::string::npos)
        throw Error(SUDOKU_ERROR_ARGUMENT, "a path, a title or a name cannot contain a NUL");
    return text.c_str();
}

/// For a function that takes these arguments before its text, and no options.
template <class Function, class... Arguments>
std::string drawn(Function paint, Arguments... arguments)
{
    size_t length = 0;
    require_ok(paint(arguments..., nullptr, 0, &length));
    std::string svg(length + 1, '\0');
    require_ok(paint(arguments..., &svg[0], svg.size(), nullptr));
    svg.pop_back();
    return svg;
}

} // namespace detail

class Shape;

/// Settings, as in Options{{SUDOKU_OPTION_SEED, 1}} or Options().set(SUDOKU_OPTION_SEED, seed).
/// Threads may share options that none of them changes.
class Options {
public:
    /// Returns true to go on. False cancels the job, which throws SUDOKU_ERROR_CANCELLED.
    using Progress = std::function<bool(uint64_t done, uint64_t total)>;

    Options() = default;
    Options(std::initializer_list<std::pair<int, uint64_t>> settings)
    {
        for (const auto &setting : settings)
            set(setting.first, setting.second);
    }

    /// Sets any SUDOKU_OPTION_, in any order. A value that suits no shape throws, and changes
    /// nothing. One that is only too large for the shape is refused by the call.
    Options &set(int option, uint64_t value)
    {
        if (sudoku_options_set(bare_handle().get(), option, value) != SUDOKU_OK) {
            const Error refusal(SUDOKU_ERROR_ARGUMENT, sudoku_last_error());
            if (!suits_largest_shape(option, value))
                throw refusal;
        }
        values_[option] = value;
        return *this;
    }

    /// For the functions on files. Those on a Grid refuse a shape of another size.
    Options &shape(const Shape &shape);

    /// For SUDOKU_FORMAT_SVG and PDF: the UTF-8 line at the top of each page, and a font's file.
    Options &title(std::string text)
    {
        title_ = std::move(text);
        return *this;
    }

    Options &font(std::string path)
    {
        font_ = std::move(path);
        return *this;
    }

    /// Any size, such as "a5" or "6x9in", in place of SUDOKU_OPTION_PAPER.
    Options &paper_size(std::string size)
    {
        paper_size_ = std::move(size);
        return *this;
    }

    /// What a PDF adds to the margin at the spine, such as "0.25in" or "6mm".
    Options &binding(std::string length)
    {
        binding_ = std::move(length);
        return *this;
    }

    /// The only SUDOKU_TECHNIQUE_ values that steps and explanations try, in order.
    Options &techniques(std::vector<int> listed)
    {
        detail::require_ok(
            sudoku_options_set_techniques(bare_handle().get(), listed.data(), listed.size()));
        techniques_ = std::move(listed);
        return *this;
    }

    Options &on_progress(Progress progress)
    {
        progress_ = std::move(progress);
        return *this;
    }

private:
    friend class detail::Job;

    /// With only what decides whether a value is refused, and in which words.
    detail::OptionsHandle bare_handle() const
    {
        detail::OptionsHandle made(detail::allocated(sudoku_options_new()), sudoku_options_free);
        detail::require_ok(sudoku_options_set(made.get(), SUDOKU_OPTION_CALLER, SUDOKU_CALLER_CPP));
        const auto language = values_.find(SUDOKU_OPTION_LANGUAGE);
        if (language != values_.end())
            detail::require_ok(sudoku_options_set(made.get(), language->first, language->second));
        detail::require_ok(sudoku_options_set_shape(made.get(), shape_.get()));
        return made;
    }

    bool suits_largest_shape(int option, uint64_t value) const
    {
        const detail::OptionsHandle trial = bare_handle();
        const std::shared_ptr<sudoku_shape> largest(detail::allocated(sudoku_shape_new()),
                                                    sudoku_shape_free);
        return sudoku_shape_set(largest.get(), "25", 0) == SUDOKU_OK &&
               sudoku_options_set_shape(trial.get(), largest.get()) == SUDOKU_OK &&
               sudoku_options_set(trial.get(), option, value) == SUDOKU_OK;
    }

    detail::OptionsHandle handle() const
    {
        detail::OptionsHandle made = bare_handle();
        for (const auto &setting : values_)
            detail::require_ok(sudoku_options_set(made.get(), setting.first, setting.second));
        detail::require_ok(sudoku_options_set_title(made.get(), detail::c_string(title_)));
        detail::require_ok(
            sudoku_options_set_techniques(made.get(), techniques_.data(), techniques_.size()));
        if (!font_.empty())
            detail::require_ok(sudoku_options_set_font(made.get(), detail::c_string(font_)));
        if (!paper_size_.empty())
            detail::require_ok(sudoku_options_set_paper_size(made.get(), detail::c_string(paper_size_)));
        if (!binding_.empty())
            detail::require_ok(sudoku_options_set_binding(made.get(), detail::c_string(binding_)));
        return made;
    }

    std::map<int, uint64_t> values_;
    std::shared_ptr<const sudoku_shape> shape_;
    std::string title_, font_, paper_size_, binding_;
    std::vector<int> techniques_;
    Progress progress_;
};

namespace detail {

static_assert(sizeof(Grid) == 81, "grids must lie end to end");

inline uint8_t *cells(std::vector<Grid> &grids)
{
    return reinterpret_cast<uint8_t *>(grids.data());
}

inline const uint8_t *cells(const std::vector<Grid> &grids)
{
    return reinterpret_cast<const uint8_t *>(grids.data());
}

/// A function as a C callback. It holds back an exception, which must not unwind through Rust.
template <class... Arguments> struct Callback {
    std::function<bool(Arguments...)> go_on;
    std::exception_ptr thrown;

    static int call(void *user, Arguments... arguments) noexcept
    {
        Callback &self = *static_cast<Callback *>(user);
        try {
            return !self.thrown && self.go_on(arguments...) ? 0 : 1;
        } catch (...) {
            self.thrown = std::current_exception();
            return 1;
        }
    }

    void rethrow() const
    {
        if (thrown)
            std::rethrow_exception(thrown);
    }
};

struct AnyShape {};

/// One call of a C function whose last two parameters are options and a report.
class Job {
public:
    /// `answer` is a status that this caller does not count as a failure.
    explicit Job(const Options &options, int answer = SUDOKU_OK) : Job(options, answer, AnyShape{})
    {
        if (sudoku_shape_bytes(options.shape_.get()) != sizeof(Grid))
            throw Error(SUDOKU_ERROR_ARGUMENT, "a Grid has 81 cells; use the methods of Shape");
    }

    /// For a call that is given no Grid.
    Job(const Options &options, int answer, AnyShape)
        : options_(options.handle()), progress_{options.progress_, nullptr}, answer_(answer)
    {
        if (progress_.go_on)
            require_ok(sudoku_options_set_progress(options_.get(), progress_.call, &progress_));
    }

    /// For a function whose last parameter is options.
    template <class Function, class... Arguments> void ask(Function call, Arguments... arguments)
    {
        const int status = call(arguments..., options_.get());
        progress_.rethrow();
        require_ok(status);
    }

    template <class Function, class... Arguments> Report run(Function call, Arguments... arguments)
    {
        Report report;
        report.handle_.reset(allocated(sudoku_report_new()), sudoku_report_free);
        const int status = call(arguments..., options_.get(), report.handle_.get());
        report.has_warning_ = *sudoku_last_warning() != '\0';
        progress_.rethrow();
        if (status != SUDOKU_OK && status != answer_)
            throw Error(status, sudoku_report_message(report.handle_.get()), report);
        return report;
    }

    /// For a function that makes text of grids, as sudoku_format does.
    std::string text(decltype(&sudoku_format) write, const uint8_t *grids, size_t count)
    {
        return text_of(write, grids, count);
    }

    /// The same, for one that takes these arguments before its text.
    template <class Function, class... Arguments>
    std::string text_of(Function write, Arguments... arguments)
    {
        size_t length = 0;
        run(write, arguments..., nullptr, length, &length);
        std::string written(length + 1, '\0');
        run(write, arguments..., &written[0], written.size(), nullptr);
        written.pop_back();
        return written;
    }

    void list(const uint8_t *puzzle, const std::function<bool(const uint8_t *)> &visit)
    {
        Callback<const uint8_t *> callback{visit, nullptr};
        const int status =
            sudoku_list_solutions_with(puzzle, callback.call, &callback, options_.get());
        callback.rethrow();
        progress_.rethrow();
        require_ok(status);
    }

private:
    OptionsHandle options_;
    Callback<uint64_t, uint64_t> progress_;
    int answer_;
};

struct AnyJob : Job {
    explicit AnyJob(const Options &options, int answer = SUDOKU_OK) : Job(options, answer, AnyShape{})
    {
    }
};

/// The puzzles that a check's grids must solve, or NULL if there are none.
template <class Grids> const uint8_t *against(const Grids &puzzles, const Grids &grids)
{
    if (!puzzles.empty() && puzzles.size() != grids.size())
        throw Error(SUDOKU_ERROR_ARGUMENT, "there must be as many puzzles as grids");
    return puzzles.empty() ? nullptr : reinterpret_cast<const uint8_t *>(puzzles.data());
}

inline void keep(const Report &report, Report *wanted)
{
    if (wanted)
        *wanted = report;
}

} // namespace detail

// ==== Grids in memory ===========================================================================

/// Finished grids. `report` has the seed that was drawn.
inline std::vector<Grid> create_grids(size_t count, const Options &options = {},
                                      Report *report = nullptr)
{
    std::vector<Grid> grids(count);
    detail::keep(detail::Job(options).run(sudoku_create_grids, detail::cells(grids), count),
                 report);
    return grids;
}

/// Puzzles. `report` has the seed that was drawn.
inline std::vector<Grid> generate_grids(size_t count, const Options &options = {},
                                        Report *report = nullptr)
{
    std::vector<Grid> grids(count);
    detail::keep(detail::Job(options).run(sudoku_generate_grids, detail::cells(grids), count),
                 report);
    return grids;
}

/// With no solution, it throws SUDOKU_ERROR_UNSOLVABLE.
inline Grid solve(Grid puzzle)
{
    detail::require_ok(sudoku_solve_grid(puzzle.data(), puzzle.data()));
    return puzzle;
}

/// Several times faster than one by one. Given `statuses`, it does not throw for a puzzle with no
/// solution, but returns it as it was and marks it SUDOKU_ERROR_UNSOLVABLE there.
inline std::vector<Grid> solve_grids(std::vector<Grid> puzzles, const Options &options = {},
                                     std::vector<int> *statuses = nullptr)
{
    if (statuses)
        statuses->resize(puzzles.size());
    detail::Job(options, statuses ? SUDOKU_ERROR_UNSOLVABLE : SUDOKU_OK)
        .run(sudoku_solve_grids, detail::cells(puzzles), puzzles.size(), detail::cells(puzzles),
             statuses ? statuses->data() : nullptr);
    return puzzles;
}

/// Up to `limit`. A limit of 2 tells none, one and many apart.
inline uint64_t count_solutions(const Grid &puzzle, uint64_t limit)
{
    uint64_t found = 0;
    detail::Job(Options()).run(sudoku_count_grids, puzzle.data(), size_t{1}, limit, &found);
    return found;
}

inline std::vector<uint64_t> count_grids(const std::vector<Grid> &puzzles, uint64_t limit,
                                         const Options &options = {})
{
    std::vector<uint64_t> counts(puzzles.size());
    detail::Job(options).run(sudoku_count_grids, detail::cells(puzzles), puzzles.size(), limit,
                             counts.data());
    return counts;
}

/// Shows `visit` each solution, for as long as it returns true.
inline void list_solutions(const Grid &puzzle, const std::function<bool(const Grid &)> &visit,
                           const Options &options = {})
{
    detail::Job(options).list(puzzle.data(), [&visit](const uint8_t *cells) -> bool {
        Grid solution;
        for (uint8_t &cell : solution)
            cell = *cells++;
        return visit(solution);
    });
}

/// Faults do not throw: the grids pass if the report's faults() are empty. Unless `puzzles` is
/// empty, the grids must solve them. `statuses` gets SUDOKU_OK or SUDOKU_ERROR_INVALID for each.
inline Report check_grids(const std::vector<Grid> &grids, const Options &options = {},
                          const std::vector<Grid> &puzzles = {},
                          std::vector<int> *statuses = nullptr)
{
    if (statuses)
        statuses->resize(grids.size());
    return detail::Job(options, SUDOKU_ERROR_INVALID)
        .run(sudoku_check_grids, detail::cells(grids), grids.size(),
             detail::against(puzzles, grids), statuses ? statuses->data() : nullptr);
}

/// The cells, 0 to 80, whose digit is repeated in a row, column or box. A valid grid has none.
inline std::vector<int> clashes(const Grid &grid)
{
    uint8_t flags[81];
    const int status = sudoku_check_grid(grid.data(), flags, nullptr);
    if (status != SUDOKU_ERROR_INVALID)
        detail::require_ok(status);
    std::vector<int> found;
    for (int cell = 0; cell < 81; cell++)
        if (flags[cell])
            found.push_back(cell);
    return found;
}

inline Grid minimize(Grid puzzle, const Options &options = {})
{
    detail::Job(options).ask(sudoku_minimize_grid, puzzle.data(), puzzle.data());
    return puzzle;
}

inline Grid canonical(Grid grid)
{
    detail::require_ok(sudoku_canonical_grid(grid.data(), grid.data()));
    return grid;
}

inline std::vector<Grid> canonical_grids(std::vector<Grid> grids, const Options &options = {})
{
    detail::Job(options).run(sudoku_canonical_grids, detail::cells(grids), grids.size(),
                             detail::cells(grids));
    return grids;
}

// ==== Scores, steps and levels ==================================================================

inline Score score(const Grid &puzzle, const Options &options = {})
{
    uint8_t tenths[3];
    int technique;
    detail::Job(options).ask(sudoku_score_grid, puzzle.data(), tenths, &technique);
    return Score{tenths[0], tenths[1], tenths[2], technique};
}

/// Each puzzle must have exactly one solution.
inline std::vector<Score> score_grids(const std::vector<Grid> &puzzles, const Options &options = {})
{
    std::vector<uint8_t> tenths(3 * puzzles.size());
    std::vector<int> techniques(puzzles.size());
    detail::Job(options).run(sudoku_score_grids, detail::cells(puzzles), puzzles.size(),
                             tenths.data(), techniques.data(), nullptr);
    std::vector<Score> scores;
    for (size_t i = 0; i < puzzles.size(); i++)
        scores.push_back(Score{tenths[3 * i], tenths[3 * i + 1], tenths[3 * i + 2], techniques[i]});
    return scores;
}

/// The next step in 9x9, or the mistake to undo first. It never changes, so copies are cheap.
/// Puzzle::next_step serves any shape, and gives every step of a position.
class Step {
public:
    /// For a player of `puzzle` who has got as far as `grid`. A blank with no `marks` is unmarked.
    Step(const Grid &puzzle, const Grid &grid, const Candidates &marks = {},
         const Options &options = {})
        : handle_(detail::allocated(sudoku_step_new()), sudoku_step_free)
    {
        detail::Job(options).ask(sudoku_next_step, puzzle.data(), grid.data(), marks.data(),
                                 handle_.get());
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
    Candidates candidates(int role) const
    {
        Candidates sets;
        detail::require_ok(sudoku_step_candidates(handle_.get(), role, sets.data()));
        return sets;
    }

    /// 1 for each cell that the reasoning is in.
    std::array<uint8_t, 81> cells() const
    {
        std::array<uint8_t, 81> found;
        detail::require_ok(sudoku_step_cells(handle_.get(), found.data()));
        return found;
    }

    /// 1 for each cell of its SUDOKU_STEP_HOUSES, or of its SUDOKU_STEP_COVER_HOUSES.
    std::array<uint8_t, 81> area(int figure = SUDOKU_STEP_HOUSES) const
    {
        std::array<uint8_t, 81> found;
        detail::require_ok(sudoku_step_area(handle_.get(), figure, found.data()));
        return found;
    }

    /// In SVG, the position that it was found in, with the step on it.
    std::string draw(const Grid &puzzle, const Grid &grid, const Candidates &marks = {}) const
    {
        return detail::drawn(sudoku_draw, puzzle.data(), grid.data(), marks.data(), handle_.get());
    }

    /// Sets both to what they are once the step is taken.
    void result(Grid &grid, Candidates &marks) const
    {
        detail::require_ok(sudoku_step_result(handle_.get(), grid.data(), marks.data()));
    }

private:
    std::shared_ptr<sudoku_step> handle_;
};

/// In SVG, `puzzle` as far as a player has got.
inline std::string draw(const Grid &puzzle, const Grid &grid, const Candidates &marks = {})
{
    return detail::drawn(sudoku_draw, puzzle.data(), grid.data(), marks.data(), nullptr);
}

/// Each puzzle's board, and then each step of its solution.
inline std::string explain_grids(const std::vector<Grid> &puzzles, const Options &options = {})
{
    return detail::Job(options).text(sudoku_explain_grids, detail::cells(puzzles), puzzles.size());
}

/// The SUDOKU_TECHNIQUE_ of any name that the library prints. For another name, it throws.
inline int technique_named(const std::string &name)
{
    const int technique = sudoku_technique_named(detail::c_string(name));
    if (technique == SUDOKU_TECHNIQUE_NONE)
        throw Error(SUDOKU_ERROR_ARGUMENT, "there is no technique \"" + name + '"');
    return technique;
}

inline Rating rate(const Grid &puzzle)
{
    Rating rating{};
    detail::require_ok(sudoku_rate_grid(puzzle.data(), &rating.level, &rating.technique));
    return rating;
}

inline Candidates candidates(const Grid &grid)
{
    Candidates sets;
    detail::require_ok(sudoku_candidates(grid.data(), sets.data()));
    return sets;
}

/// To go on past a step that removes candidates, pass those that are `left`.
inline Hint next_hint(const Grid &grid, const Candidates &left)
{
    Hint hint;
    detail::require_ok(sudoku_next_hint(grid.data(), left.data(), &hint));
    return hint;
}

inline Hint next_hint(const Grid &grid)
{
    return libsudoku::next_hint(grid, libsudoku::candidates(grid));
}

// ==== Text ======================================================================================

/// A SUDOKU_LANGUAGE_, for this thread's errors, faults and hints.
inline void set_thread_language(int language)
{
    detail::require_ok(sudoku_set_thread_language(language));
}

/// UTF-8 `text` in the encoding to print on Windows. Elsewhere it stays as it is.
inline std::string local_text(const std::string &text)
{
    std::vector<char> buffer(2 * text.size() + 1);
    return sudoku_local_text(text.c_str(), buffer.data(), buffer.size());
}

/// The puzzles in `text`, read as a file would be. `report` says what was skipped.
inline std::vector<Grid> parse(const std::string &text, const Options &options = {},
                               Report *report = nullptr)
{
    size_t count = 0;
    detail::Job job(options);
    job.run(sudoku_parse_with, text.data(), text.size(), nullptr, count, &count);
    std::vector<Grid> grids(count);
    detail::keep(
        job.run(sudoku_parse_with, text.data(), text.size(), detail::cells(grids), count, &count),
        report);
    return grids;
}

inline std::string format(const std::vector<Grid> &grids, const Options &options = {})
{
    return detail::Job(options).text(sudoku_format, detail::cells(grids), grids.size());
}

inline std::string format(const Grid &grid, const Options &options = {})
{
    return libsudoku::format(std::vector<Grid>(1, grid), options);
}

// ==== Other sizes and variants ==================================================================

/// As in Shape("16") or Shape("9", SUDOKU_VARIANT_JIGSAW). Its methods work in memory.
class Shape {
public:
    /// `houses` are added to those of the name.
    explicit Shape(const std::string &name, uint32_t variants = 0,
                   const std::vector<std::vector<uint16_t>> &houses = {})
        : handle_(detail::allocated(sudoku_shape_new()), sudoku_shape_free)
    {
        detail::require_ok(sudoku_shape_set(handle_.get(), name.c_str(), variants));
        for (const auto &house : houses) {
            if (house.size() != std::stoul(name))
                throw Error(SUDOKU_ERROR_ARGUMENT, "a house has as many cells as the side");
            detail::require_ok(sudoku_shape_add_houses(handle_.get(), house.data(), 1));
        }
    }

    /// Of one grid.
    size_t bytes() const { return sudoku_shape_bytes(handle_.get()); }

    Cells create(size_t count, Options options = {}, Report *report = nullptr) const
    {
        Cells grids = room(count);
        detail::AnyJob job(options.shape(*this));
        detail::keep(job.run(sudoku_create_grids, grids.data(), count), report);
        return grids;
    }

    Cells generate(size_t count, Options options = {}, Report *report = nullptr) const
    {
        Cells puzzles = room(count);
        detail::AnyJob job(options.shape(*this));
        detail::keep(job.run(sudoku_generate_grids, puzzles.data(), count), report);
        return puzzles;
    }

    Cells solve(Cells grids, Options options = {}) const
    {
        detail::AnyJob(options.shape(*this))
            .run(sudoku_solve_grids, grids.data(), whole(grids), grids.data(), nullptr);
        return grids;
    }

    std::vector<uint64_t> count(const Cells &puzzles, uint64_t limit, Options options = {}) const
    {
        std::vector<uint64_t> counts(whole(puzzles));
        detail::AnyJob(options.shape(*this))
            .run(sudoku_count_grids, puzzles.data(), counts.size(), limit, counts.data());
        return counts;
    }

    void list_solutions(const Cells &puzzle, const std::function<bool(const Cells &)> &visit,
                        Options options = {}) const
    {
        if (whole(puzzle) != 1)
            throw Error(SUDOKU_ERROR_ARGUMENT, "the cells are not one grid of this shape");
        detail::AnyJob(options.shape(*this)).list(puzzle.data(), [&](const uint8_t *cells) {
            return visit(Cells(cells, cells + bytes()));
        });
    }

    /// As check_grids.
    Report check(const Cells &grids, Options options = {}, const Cells &puzzles = {}) const
    {
        return detail::AnyJob(options.shape(*this), SUDOKU_ERROR_INVALID)
            .run(sudoku_check_grids, grids.data(), whole(grids), detail::against(puzzles, grids),
                 nullptr);
    }

    Cells parse(const std::string &text, Options options = {}, Report *report = nullptr) const
    {
        size_t found = 0;
        detail::AnyJob job(options.shape(*this));
        job.run(sudoku_parse_with, text.data(), text.size(), nullptr, found, &found);
        Cells grids = room(found);
        detail::keep(
            job.run(sudoku_parse_with, text.data(), text.size(), grids.data(), found, &found),
            report);
        return grids;
    }

    std::string format(const Cells &grids, Options options = {}) const
    {
        return detail::AnyJob(options.shape(*this)).text(sudoku_format, grids.data(), whole(grids));
    }

    /// As explain_grids.
    std::string explain(const Cells &puzzles, Options options = {}) const
    {
        return detail::AnyJob(options.shape(*this))
            .text(sudoku_explain_grids, puzzles.data(), whole(puzzles));
    }

private:
    friend class Options;
    friend struct detail::ShapeAccess;

    Cells room(size_t count) const
    {
        if (count > SIZE_MAX / bytes())
            throw std::bad_alloc();
        return Cells(count * bytes());
    }

    size_t whole(const Cells &grids) const
    {
        if (grids.size() % bytes() != 0)
            throw Error(SUDOKU_ERROR_ARGUMENT, "the cells are not whole grids of this shape");
        return grids.size() / bytes();
    }

    std::shared_ptr<sudoku_shape> handle_;
};

struct detail::ShapeAccess {
    static const sudoku_shape *handle(const Shape &shape) { return shape.handle_.get(); }
};

inline Options &Options::shape(const Shape &shape)
{
    shape_ = shape.handle_;
    return *this;
}

// ==== Files =====================================================================================

inline Report create_file(uint64_t count, const std::string &path, const Options &options = {})
{
    return detail::AnyJob(options).run(sudoku_create_file, count, detail::c_string(path));
}

inline Report generate_file(uint64_t count, const std::string &path, const Options &options = {})
{
    return detail::AnyJob(options).run(sudoku_generate_file, count, detail::c_string(path));
}

/// If a puzzle has no solution, it writes the file and then throws SUDOKU_ERROR_UNSOLVABLE.
inline Report solve_file(const std::string &from, const std::string &to,
                         const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_solve_file, detail::c_string(from), detail::c_string(to));
}

inline Report count_file(const std::string &from, const std::string &to, uint64_t limit,
                         const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_count_file, detail::c_string(from), detail::c_string(to), limit);
}

inline Report list_solutions_file(const std::string &from, const std::string &to, uint64_t limit,
                                  const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_list_solutions_file, detail::c_string(from), detail::c_string(to), limit);
}

inline Report score_file(const std::string &from, const std::string &to,
                         const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_score_file, detail::c_string(from), detail::c_string(to));
}

inline Report rate_file(const std::string &from, const std::string &to, const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_rate_file, detail::c_string(from), detail::c_string(to));
}

inline Report explain_file(const std::string &from, const std::string &to,
                           const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_explain_file, detail::c_string(from), detail::c_string(to));
}

/// `depth` is SUDOKU_TEXT_WHERE, TECHNIQUE or WHOLE.
inline Report hint_file(const std::string &from, const std::string &to,
                        int depth = SUDOKU_TEXT_WHOLE, const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_hint_file, detail::c_string(from), detail::c_string(to), depth);
}

inline Report convert_file(const std::string &from, const std::string &to,
                           const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_convert_file, detail::c_string(from), detail::c_string(to));
}

/// A UTF-8 title and a file of puzzles. Without a shape, it is read as convert_file would read it.
struct BookSection {
    BookSection(std::string heading, std::string file) : title(std::move(heading)), path(std::move(file)) {}
    BookSection(std::string heading, std::string file, const Shape &own)
        : title(std::move(heading)), path(std::move(file)), shape(std::make_shared<Shape>(own))
    {
    }

    std::string title, path;
    std::shared_ptr<const Shape> shape;
};

/// Draws the sections as one PDF, numbered throughout, with any SUDOKU_OPTION_ANSWERS at the end.
inline Report book_file(const std::vector<BookSection> &sections, const std::string &to,
                        const Options &options = {})
{
    std::vector<const char *> titles, paths;
    std::vector<const sudoku_shape *> shapes;
    for (const BookSection &section : sections) {
        titles.push_back(detail::c_string(section.title));
        paths.push_back(detail::c_string(section.path));
        shapes.push_back(section.shape ? detail::ShapeAccess::handle(*section.shape) : nullptr);
    }
    return detail::AnyJob(options).run(sudoku_book_file, titles.data(), paths.data(), shapes.data(),
                                       sections.size(), detail::c_string(to));
}

inline Report canonical_file(const std::string &from, const std::string &to,
                             const Options &options = {})
{
    return detail::AnyJob(options)
        .run(sudoku_canonical_file, detail::c_string(from), detail::c_string(to));
}

/// Faults do not throw: the file passes if the report's faults() are empty. Unless `puzzles` is
/// empty, the grids must solve that file.
inline Report check_file(const std::string &path, const Options &options = {},
                         const std::string &puzzles = "")
{
    return detail::AnyJob(options, SUDOKU_ERROR_INVALID)
        .run(sudoku_check_file, detail::c_string(path),
             puzzles.empty() ? nullptr : detail::c_string(puzzles));
}

/// check_file for many. Their verdicts go to the file `to`, as a SUDOKU_TABLE_, and do not throw.
/// The report lists no faults(): all pass if its SUDOKU_REPORT_FAULTS is 0.
inline Report check_files(const std::vector<std::string> &paths, const std::string &to, int table,
                          const Options &options = {}, const std::string &puzzles = "")
{
    std::vector<const char *> names;
    for (const std::string &path : paths)
        names.push_back(detail::c_string(path));
    return detail::AnyJob(options, SUDOKU_ERROR_INVALID)
        .run(sudoku_check_files, names.data(), names.size(),
             puzzles.empty() ? nullptr : detail::c_string(puzzles), detail::c_string(to), table);
}

} // namespace libsudoku

#endif
