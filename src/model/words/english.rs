//! Every message in English.

pub(super) mod caption;
mod misreading;
mod misstatement;
mod phrases;
pub(super) mod reasoning;
mod unprintable;

use super::caller::{Caller, Setting};
use super::message::*;
use super::misreading::Misreading;
use super::misstatement::Misstatement;
use super::name::Role;
use super::unprintable::Unprintable;
use crate::model::technique::Technique;
use misreading::note;
use phrases::{counted, name, region_size};
use std::ffi::CStr;
use std::fmt::Display;

topics! {InEnglish:
    Refusal => |said, _| refusal(said),
    Unmakeable => |said, _| unmakeable(said),
    Misshapen => |said, _| misshapen(said),
    Failure => |said, _| failure(said),
    Fault => |said, _| fault(said),
    OutOfReach => |said, _| out_of_reach(said),
    Vec<Unused> => |said, caller| unused(said, caller),
    Misreading => misreading::misreading,
    Misstatement => misstatement::misstatement,
    Unprintable => unprintable::unprintable,
}

pub(super) fn message(said: &Message, caller: Caller) -> String {
    use Message::*;
    let message = |part| message(part, caller);
    match said {
        Plain(said) => InEnglish::words(&**said, caller),
        Note { note: said, line, others: 0 } => format!("line {line}: {}", note(*said, caller)),
        Note { note: said, line, others } => {
            format!("line {line} and {}: {}", counted(others, "other"), note(*said, caller))
        }
        Verdict { file, verdict, grids, faults, first } => {
            let counts = format!("{file}: {}, grids: {grids}, faults: {faults}", verdict.key());
            first.iter().fold(counts, |counts, first| format!("{counts}; {first}"))
        }
        NoteOnFile { file, note } => format!("{}: {note}", name(file)),
        At { line, column: None, cause } => format!("line {line}: {}", message(cause)),
        At { line, column: Some(column), cause } => {
            format!("line {line}, column {column}: {}", message(cause))
        }
        AtIndex { array, index, cause } => format!("{array}, index {index}: {}", message(cause)),
        InFile(file, cause) => format!("{}: {}", name(file), message(cause)),
        Faults { count, grids, at, first } => {
            let (faults, grids) = (counted(count, "fault"), counted(grids, "grid"));
            format!("{faults} in {grids}; the first is at {at}: {}", message(first))
        }
        AsOtherSize { cause, side, further } => {
            format!("{}. Read as {side}x{side}, {}", message(cause), message(further))
        }
        LooksLikeOtherSymbols(cause) => format!(
            "{}; these lines look like a grid in other symbols, or the regions of {}",
            message(cause),
            caller.variant("jigsaw")
        ),
    }
}

fn unused(options: &[Unused], caller: Caller) -> String {
    let mut remarks = Vec::from_iter(options.iter().map(|option| unused_option(option, caller)));
    // Some callers set two bounds under one name.
    remarks.dedup();
    remarks.join("; ")
}

fn unused_option(&Unused { setting, lacking, drawing }: &Unused, caller: Caller) -> String {
    let option = caller.option(setting);
    if let Some(format) = drawing.map(|name| caller.choice(Setting::Format, name)) {
        return format!("{option} does not apply to {format}");
    }
    match lacking.map(|lacking| caller.option(lacking)) {
        _ if caller == Caller::Command => format!("{option} needs {}", setting.flags(" or ")),
        Some(lacking) => format!("{option} does not apply to this call without {lacking}"),
        None => format!("{option} does not apply to this call"),
    }
}

fn refusal(refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        Null(name) => format!("{name} is NULL"),
        Overflow { array, count } => format!("a count of {count} overflows {array}"),
        Overlap([one, other]) => format!("{one} and {other} overlap"),
        NotUtf8(name) => format!("{name} is not valid in UTF-8"),
        NotInCodePage(name) => format!("{name} is not valid in the system's code page"),
        NoRoom { buffer, capacity, needed } => {
            format!("{buffer} has room for {capacity}, and needs {needed}")
        }
        NegativeCount(n) => format!("n is {n}; it must not be negative"),
        UnknownOption(option) => format!("there is no option {option}"),
        UnknownValue { option, value } => format!("{value} is not a value of option {option}"),
        UnknownTable(table) => format!("there is no table {table}"),
        UnknownLanguage(language) => format!("there is no language {language}"),
        UnknownVariants(variants) => format!("{variants} is not a sum of variants"),
        OnlyClassic(what, shape) => {
            let what = match what {
                Classic::Reasoning => "scores and levels are",
                Classic::Equivalence => "canonical forms, and equivalence by symmetry, are",
                Classic::Pencilmarks => "pencilmarks are",
                Classic::Grid => "a Grid is",
            };
            format!("{what} only for classic 9x9, not the shape {shape}")
        }
        LetteredMarks => "pencilmarks are written only in digits, not in letters".into(),
        ScatteredRegions => "these regions are too scattered to be read back as a map".into(),
        NotBuilt(feature) => format!("the library was built without its feature \"{feature}\""),
        SmallHex => {
            "hex is for sides above 9: in a smaller grid, 0 would be read back as a blank".into()
        }
        BlankIsSymbol(blank) => {
            format!("a blank cannot be written as {blank:?}, which is one of the symbols")
        }
        WideStrict => "the course format is checked only for sides up to 9".into(),
        BlankCharacter(blank) => {
            format!("a blank is written as one of 0 . $ _ * x X ?, not {blank:?}")
        }
        Threads { most, asked } => format!("the most threads is {most}, not {asked}"),
        TooLargeToReason { side } => {
            format!("hints, candidates and grades are for sides of up to 16, not {side}")
        }
        ExplainerOnlyClassic => "Sudoku Explainer's style is only for classic 9x9".into(),
        NoListedStep => "none of the listed techniques has a step here".into(),
        UnknownTechnique(code) => format!("there is no technique {code}"),
        UnknownFigure(code) => format!("figure {code} of a step is no set of houses"),
        NoSuchStep { index, count } => {
            format!("there is no step {index} among {count}, which count from 0")
        }
        UnknownDepth(depth) => format!("there is no depth {depth}"),
        UnknownRole(role) => format!("there is no role {role}"),
        NoStep => "step is NULL, or has not been given to sudoku_next_step".into(),
        ZeroLimit => "the limit must be at least 1".into(),
        UnequalCounts => "there must be as many counts as puzzles".into(),
        EmptyPath(Role::Input) => "the input path is empty".into(),
        EmptyPath(Role::Output) => "the output path is empty".into(),
        RedirectedToInput(output) => format!("{} is redirected to the input file", name(output)),
        TableOverInput(input) => {
            format!("cannot write the table to a file that the check reads: {}", name(input))
        }
        StandardInputTwice => "only one file can be standard input".into(),
        PuzzlesAgainstPuzzles => "a file of puzzles cannot be checked against other puzzles".into(),
        AgainstTwo => "a file cannot be checked against both itself and another".into(),
        SolutionsAcrossFiles => {
            "solutions of the same puzzles are alike, so they are not compared across files".into()
        }
        PastSequence { count, skip, available } => {
            format!("cannot make {count} grids after skipping {skip}: the sequence has {available}")
        }
        TooManyGridsToCompare => "too many grids to look for repeats".into(),
        TextTooLong => "the text would be too long to hold".into(),
    }
}

fn unmakeable(cause: &Unmakeable) -> String {
    use Unmakeable::*;
    match cause {
        NoBoxes(shape) => format!("the shape {shape} has no boxes to count blanks in"),
        FirstDigit { digit, side } => format!("the first digit is 1 to {side}, not {digit}"),
        MoreThanExist { available: 0, shape, .. } => format!("no grid fits the shape {shape}"),
        MoreThanExist { count, skip: 0, available, shape } => {
            format!("cannot make {count} grids: the shape {shape} has only {available} such")
        }
        MoreThanExist { count, skip, available, shape } => format!(
            "cannot make {count} grids after skipping {skip}: the shape {shape} has only {available} such"
        ),
        Level(level) => format!("the level is 1, 2 or 3, not {level}"),
        Blanks { blanks, cells } => format!("a grid has at most {cells} blanks, not {blanks}"),
        BoxBlanks { blanks, side } => format!("a box has at most {side} blanks, not {blanks}"),
        GradesOnly(shape) => format!(
            "the shape {shape} has no scores, so ask for easy, medium, hard, expert or extreme"
        ),
        OtherGrade(needed, grade) => format!(
            "a puzzle whose hardest step is {} has the grade {}",
            technique(*needed),
            grade.key()
        ),
        NeverHardest(needed, shape) => format!(
            "no puzzle of the shape {shape} is made with {} as its hardest step",
            technique(*needed)
        ),
        NoSuchScore { needs: Some(needed), .. } => {
            format!(
                "no puzzle in that range of scores has {} as its hardest step",
                technique(*needed)
            )
        }
        NoSuchScore { lowest, highest, .. } => {
            format!("no puzzle has a score of {}", span(*lowest, *highest))
        }
        CrossedBlanks { least, most } => {
            format!("the fewest blanks ({least}) is more than the most ({most})")
        }
        BoxBlanksOverMost { each, side, most } => {
            format!(
                "with {each} in each box there are {} blanks, and the most is {most}",
                side * each
            )
        }
        TooFewBlanksForLevel3 { floor, most } => {
            format!("level 3 puzzles are made with at least {floor} blanks, not {most}")
        }
        TooManyBlanksForUnique { least, most } => {
            format!("no puzzle with {least} blanks has one solution; the most is {most}")
        }
        BlanksAgainstSymmetry { least, most } => {
            format!("that symmetry blanks cells in groups, which never make {least} to {most}")
        }
        SeedExhausted { found } => format!("this seed gives only {found} such grids"),
        TooManyPuzzles { most } => format!("one run makes at most {most} puzzles"),
    }
}

fn misshapen(cause: &Misshapen) -> String {
    use Misshapen::*;
    match cause {
        NotAShape(name) => format!(
            "\"{name}\" is not a shape: give a side from 3 to 25, as in 16, 8:4x2 or 7:none"
        ),
        BoxSize { rows, columns, side } => {
            format!("a box of {rows}x{columns} does not have {side} cells")
        }
        UnsettledBoxes { side, names } => format!(
            "the side alone does not settle the boxes of {side}x{side}: give {}",
            names.join(" or ")
        ),
        WindowsWithoutSquares(shape) => {
            format!("windoku needs square boxes, which the shape {shape} lacks")
        }
        BadHouse { index, side } => format!(
            "the house at index {index} is not {side} different cells from 0 to {}",
            side * side - 1
        ),
        NoHouse => "the shape has no house".into(),
        TooLargeForVariant(shape) => {
            format!("the shape {shape} is too large: such rules are for sides up to 16")
        }
        OnlyToGenerate(shape) => format!(
            "the shape {shape} is only for generating puzzles as text, drawings or puzzle objects; \
             those state their own rules, and other jobs need no variant for them"
        ),
        NotWholeGrids { bytes, each } => {
            format!("{bytes} bytes are not the grids wanted, of {each} bytes each")
        }
        RegionSize { region, cells, side } => region_size(region, *cells, *side),
        SetValue(cell, value) => format!("cell {cell} is {value}; a set of digits is 0 to 511"),
        CellValue { cell, value, side } => format!("cell {cell} is {value}; a cell is 0 to {side}"),
        ClueNotKept(cell, clue) => {
            format!("the grid does not keep the puzzle's clue {clue} in {cell}")
        }
        NotOneACell { array, found, cells } => {
            format!("{array} has {found} items, but the puzzle has {cells} cells")
        }
    }
}

fn out_of_reach(OutOfReach { wanted, found, tried }: &OutOfReach) -> String {
    let minimal = if wanted.minimal { "minimal " } else { "" };
    let symmetric = if wanted.symmetric { "symmetric " } else { "" };
    let level = wanted.level.map(|level| format!("level {level} ")).unwrap_or_default();
    let with = [
        wanted.is_just_unique().then(|| "one solution".into()),
        wanted.scores.map(|scores| match scores {
            (lowest, Some(highest)) => format!("a score of {}", span(lowest, highest)),
            (lowest, None) => format!("a score of {lowest} or more"),
        }),
        wanted.grade.map(|grade| format!("the grade {}", grade.key())),
        wanted.needs.map(|needed| format!("{} as the hardest step", technique(needed))),
        Some(format!("{} to {} blanks", wanted.least_blanks, wanted.most_blanks)),
    ];
    let puzzles =
        format!("{minimal}{symmetric}{level}puzzles with {}", listed(with.iter().flatten()));
    format!("{puzzles} are out of practical reach: {found} in {tried} attempts")
}

fn failure(failure: &Failure) -> String {
    use Failure::*;
    match failure {
        Io(Action::Open, file, cause) => format!("cannot open {}: {}", name(file), cause.text),
        Io(Action::Read, file, cause) => format!("cannot read {}: {}", name(file), cause.text),
        Io(Action::Write, file, cause) => format!("cannot write {}: {}", name(file), cause.text),
        Shrank(file) => format!("cannot read {}: it shrank while it was being read", name(file)),
        OutOfMemory => "out of memory".into(),
        Cancelled => "cancelled by the progress callback".into(),
        Stopped => "stopped".into(),
        Internal(Some(cause)) => format!("internal fault: {cause}"),
        Internal(None) => "internal fault: no message".into(),
        Unsolvable { puzzles: Portion { count, read, first }, clash: found, shape } => {
            let read = counted(read, "puzzle");
            let shape =
                shape.as_ref().map(|shape| format!(" as the shape {shape}")).unwrap_or_default();
            let whole =
                format!("no solution for {count} of {read}{shape}; the first is at {first}");
            found.iter().fold(whole, |whole, found| format!("{whole}, where {}", clash(found)))
        }
        GivenUp(Portion { count, read, first }) => {
            let read = counted(read, "puzzle");
            format!(
                "the limit on effort was reached for {count} of {read}; the first is at {first}"
            )
        }
        EffortSpent => "the search reached the limit on effort".into(),
        FailedFiles { count, files } => {
            format!("{count} of {} did not pass", counted(files, "file"))
        }
        Clashes { first, cells } => {
            format!("{}; {} clash in all", clash(first), counted(cells, "cell"))
        }
        AnswerLeftOut(cell) => format!("the candidates of {cell} leave out its answer"),
    }
}

fn fault(fault: &Fault) -> String {
    use Fault::*;
    match fault {
        FirstDigit { found, wanted, student: None } => {
            format!("the first digit is {found}, not {wanted}")
        }
        FirstDigit { found, wanted, student: Some(number) } => {
            format!("the first digit is {found}, not {wanted} as for the student number {number}")
        }
        NoStudentNumber(text) => {
            format!("\"{text}\" has no student number to take the first digit from")
        }
        SeveralStudentNumbers(numbers) => format!(
            "the student number is ambiguous: {}; the first digit is not checked",
            numbers.join(" or ")
        ),
        NoBlank => "the grid is finished, and so is no puzzle".into(),
        NoAnswer => "the puzzle has no answer beside it".into(),
        NoPuzzle => "the grid has no puzzle beside it".into(),
        InOtherFile { repeat, file } => {
            format!("{} (in {})", self::fault(repeat), name(file))
        }
        Clash(found) => clash(found),
        Broken(one) => format!("the grid breaks {}", misstatement::clue(one)),
        OtherSize { cells, side } => {
            format!("the grid has {cells} cells, but its puzzle is {side}x{side}")
        }
        NotTheClue { cell, digit, clue } => format!("{cell} is {digit}, but the puzzle has {clue}"),
        Unfinished { blanks } => format!("the grid has {}", counted(blanks, "blank")),
        Unsolvable(Some(found)) => format!("the puzzle has no solution: {}", clash(found)),
        Unsolvable(None) => "the puzzle has no solution".into(),
        WrittenBack { puzzle } => {
            format!("the puzzle at {puzzle} has no solution, and is written back as it was")
        }
        ChangedClue { cell, digit, clue, puzzle } => {
            format!("{cell} is {digit}, but the puzzle at {puzzle} has {clue}")
        }
        NotMarked { cell, digit, puzzle } => {
            format!("{cell} is {digit}, which the pencilmarks at {puzzle} rule out")
        }
        ChangedRegions { puzzle } => {
            format!("the regions are not those of the puzzle at {puzzle}")
        }
        Repeat { earlier } => format!("the grid repeats the one at {earlier}"),
        RepeatedPuzzle { earlier } => format!("the puzzle repeats the one at {earlier}"),
        Renamed { earlier } => {
            format!("the grid is the one at {earlier}, up to renaming digits")
        }
        Equivalent { earlier } => format!("the grid is equivalent to the one at {earlier}"),
        RenamedSolution { earlier } => {
            format!("the solution is that of the puzzle at {earlier}, up to renaming digits")
        }
        EquivalentSolution { earlier } => {
            format!("the solution is equivalent to that of the puzzle at {earlier}")
        }
        SeveralSolutions => "the puzzle has several solutions".into(),
        Level { found, wanted } => format!("the puzzle is of level {found}, not {wanted}"),
        Blanks { found, least, most } => {
            format!("the puzzle has {}, not {least} to {most}", counted(found, "blank"))
        }
        BoxBlanks { block, found, least } => {
            format!("box {} has {}, not {least} or more", block + 1, counted(found, "blank"))
        }
        Count { found, wanted, is_file } => {
            let whole = if *is_file { "file" } else { "array" };
            format!("the {whole} has {}, not {wanted}", counted(found, "grid"))
        }
        CountAgainst { grids, puzzles } => {
            format!("{} for {}", counted(grids, "grid"), counted(puzzles, "puzzle"))
        }
        Format { column, departure: found } => format!("at column {column} {}", departure(*found)),
    }
}

fn departure(departure: Departure) -> String {
    use Departure::*;
    let instead = |byte: u8, wanted: &str| {
        let found = match byte {
            b' ' => "a space".into(),
            0x80.. => "a character that is not ASCII".into(),
            _ => format!("'{}'", byte.escape_ascii()),
        };
        format!("there is {found}; the course format has {wanted}")
    };
    match departure {
        ByteOrderMark => "there is a byte order mark; the course format starts with a digit".into(),
        ExtraSpace => "there is an extra space; the course format has a digit".into(),
        TrailingSpace => {
            "there is a space at the end of the line; the course format has none".into()
        }
        EmptyLine => "there is an empty line; the course format has a row".into(),
        ShortRow => "the line ends; the course format has more digits in a row".into(),
        NoDigit(byte) => instead(byte, "a digit"),
        NoSpace(byte) => instead(byte, "one space"),
        LongRow(byte) => instead(byte, "the end of the line"),
        NoEmptyLine(byte) => instead(byte, "one empty line between grids"),
        MixedLineEnds => {
            "the line ends unlike the first; the course format has LF or CRLF throughout".into()
        }
        LoneCarriageReturn => "a CR has no LF after it; the course format has LF or CRLF".into(),
        EmptyLastLine => {
            "there is an empty line after the last grid; the course format has none".into()
        }
        ShortGrid => "the file ends; the course format has the rest of the grid".into(),
    }
}

pub(super) fn hardest(hardest: Hardest) -> &'static str {
    match hardest {
        Hardest::Nothing => "already solved",
        Hardest::Technique(used) => technique(used),
        Hardest::AboveCeiling => "above the ceiling",
        Hardest::Beyond => "these techniques do not suffice",
    }
}

pub(super) fn term(term: Term) -> &'static CStr {
    match term {
        Term::Technique(technique) => technique.row().english,
        Term::NoTechnique => c"none",
        Term::BeyondTechniques => c"beyond these techniques",
        Term::UnknownTechnique => c"unknown technique",
        Term::Success => c"success",
        Term::BadArgument => c"bad argument",
        Term::IoFailure => c"I/O failure",
        Term::MalformedInput => c"malformed input",
        Term::UnsolvablePuzzle => c"unsolvable puzzle",
        Term::LimitExceeded => c"limit exceeded",
        Term::InternalFault => c"internal fault",
        Term::Cancelled => c"cancelled",
        Term::CheckFailed => c"check failed",
        Term::SeveralSolutions => c"several solutions",
        Term::EffortSpent => c"effort spent",
        Term::UnknownStatus => c"unknown status",
    }
}

fn technique(technique: Technique) -> &'static str {
    term(Term::Technique(technique)).to_str().unwrap_or_default()
}

fn clash(Clash { digit, unit: within, cells }: &Clash) -> String {
    format!("{digit} is repeated in {} ({})", unit(within), joined(cells, ", "))
}

fn unit(unit: &Unit) -> String {
    match unit {
        Unit::Row(number) => format!("row {number}"),
        Unit::Column(number) => format!("column {number}"),
        Unit::Box(number) => format!("box {number}"),
        Unit::Region(number) => format!("region {number}"),
        Unit::Diagonal(number) => format!("diagonal {number}"),
        Unit::Window(number) => format!("window {number}"),
        Unit::ImpliedWindow(number) => format!("implied window {number}"),
        Unit::House(number) => format!("house {number}"),
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Index(index) => write!(f, "index {index}"),
        }
    }
}

/// `a`, `a and b`, `a, b and c`.
fn listed(items: impl IntoIterator<Item: Display>) -> String {
    let mut names: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

fn span(lowest: Tenths, highest: Tenths) -> String {
    if lowest.0 == highest.0 { lowest.to_string() } else { format!("{lowest} to {highest}") }
}
