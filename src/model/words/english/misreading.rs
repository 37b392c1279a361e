//! The reader's errors and notes in English.

use super::phrases::{counted, region_size};
use crate::model::words::caller::{Caller, Setting};
use crate::model::words::message::joined;
use crate::model::words::misreading::{Misreading, Note};

pub(super) fn misreading(misreading: &Misreading, caller: Caller) -> String {
    use Misreading::*;
    match misreading {
        Empty => "it is empty".into(),
        NoPuzzle => "there is no puzzle in it".into(),
        NotOnePuzzle(count) => format!("the text has {count} puzzles, not one"),
        OtherSize { side, names } => {
            let shapes = joined(names.iter().map(|name| caller.shape(name)), " or ");
            format!("this grid is {side}x{side}; say so with {shapes}")
        }
        SmallOrCutShort { side } => format!(
            "this is a 9x9 puzzle cut short, or a {side}x{side} one; for that, give {}",
            caller.shape(&side.to_string())
        ),
        NoRegions => "this jigsaw has no map of its regions".into(),
        SpareRegions => "this map of regions has no puzzle; a file has one map for each puzzle, or one at its top for all".into(),
        RegionSize { region, cells, side } => region_size(region, *cells, *side),
        CountsFromZero => "the digits seem to count from 0, which is a blank; write them from 1, or use one kind of blank".into(),
        RegionSymbol => "this grid has a symbol that only a map of regions may have".into(),
        UnwantedMarks => "these are pencilmarks, where only clues can be taken".into(),
        MisplacedMark { digit } => format!("729 cells are pencilmarks, which have a {digit} or a blank here"),
        OtherForm { found, forced } => {
            format!("this puzzle is in the form \"{found}\", not \"{forced}\"")
        }
        CutUtf16 => "the file ends in the middle of a UTF-16 character".into(),
        MixedUtf16 => "the file's UTF-16 goes on in another encoding here".into(),
        ControlCharacter(byte) => {
            format!("control character {byte:#04x}: this is not text in one encoding")
        }
        LongLine { mebibytes } => format!("the line is longer than the limit of {mebibytes} MiB"),
        LongTag { mebibytes } => {
            format!("the text or tag is longer than the limit of {mebibytes} MiB")
        }
        DeepNesting { limit } => format!("the nesting is deeper than the limit of {limit}"),
        NotACell { character: Some(character), first, last } => format!("'{character}' is not a digit from {first} to {last} or a blank"),
        NotACell { character: None, first, last } => format!("this character is not a digit from {first} to {last} or a blank"),
        NoForm { groups, cells, side, could_be_row } => format!(
            "this line fits no form: it was split into {}, and {} with the blanks are neither a \
             row of {side} nor a puzzle of {}; {}",
            groups.join(" "),
            counted(cells, "cell"),
            side * side,
            match could_be_row {
                true => format!("if the grid is {cells}x{cells}, give {}", caller.shape(&cells.to_string())),
                false => format!("if you know the form, name it with {}", caller.option(Setting::From)),
            }
        ),
        NoDigitAboveNine { side } => format!(
            "these lines fit no form that {} can name: they split into {side} rows of {side} \
             cells, but have no digit above 9; overlapping grids, such as a samurai, are not read",
            caller.option(Setting::From)
        ),
        BadPosition => "the candidates of this position are damaged, or in an unknown code".into(),
        UnevenGroups => "the cells are unevenly grouped".into(),
        RowLength { cells, side } => {
            format!("a row of {}; a row has {side}", counted(cells, "cell"))
        }
        PuzzleLength { cells, wanted } => {
            format!("a puzzle of {}; a puzzle has {wanted}", counted(cells, "cell"))
        }
        WideCell => "a cell is one digit or one blank".into(),
        Rounded => "this puzzle was saved as a rounded number; save it as text".into(),
        KeyedCells => "each of these cells has a key of its own; put them in a list".into(),
        Scattered => "the cells from here on are in no form that can be read".into(),
        RowTooMany => "this grid has a row too many, or a header and digits that clash".into(),
        RowTooFew => "this is a header over a grid with a row too few, or the digits clash".into(),
        BlanksOrDivider => "this could be blank cells or a divider; write blanks as 0".into(),
        MissingEmptyRow => "the empty row that parts the other grids is missing here".into(),
        LostCellOrLabel => "this row has lost a cell, or its label".into(),
        DisorderedLabels { side } => format!(
            "a row of {} cells; a row has {side}, and labels must be in order on every row",
            side + 1
        ),
        SpacesAsBlanks => "this row has too few cells; spaces are blanks only if every row is as \
                           long, and has no other blanks"
            .into(),
        LeftoverRows { rows, side } => format!(
            "{} left over after the grids above; a grid has {side} rows",
            counted(rows, "row")
        ),
        BrokenGrid { rows, last_line, side } => format!(
            "the grid that starts here breaks off after {}, at line {last_line}; a grid has {side}",
            counted(rows, "row")
        ),
        BrokenList { rows, side } => format!(
            "the grid that starts here breaks off after {}; a grid has {side}",
            counted(rows, "row")
        ),
        UndividedRow => "this row is not divided into fields as the others are".into(),
        RowFields { found, usual } => {
            format!("a row of {found} fields, where the others have {usual}")
        }
        LineFields { found, usual } => {
            format!("a line of {found} fields, where the table has {usual}")
        }
        SpareColumn { cells } => {
            format!("these rows seem to have {cells} cells and a spare column")
        }
        UnclearColumns { columns, side } => {
            format!("cannot tell which of these {columns} columns are the {side} of the grid")
        }
        HeaderColumns { columns, cells } => {
            format!("the header numbers {columns} columns; a puzzle has {cells}")
        }
        DisorderedColumns => "the columns are not in order, row by row".into(),
        FewTriples { clues, fewest } => format!(
            "only {} as row, column and digit; fewer than {fewest} need {}",
            counted(clues, "clue"), caller.choice(Setting::From, "triples")
        ),
        UnclearOrigin => "cannot tell whether these rows and columns count from 0 or from 1".into(),
        RepeatedTriple { row, column } => format!("row {row}, column {column} is given twice"),
        PartialTriples { cells } => {
            format!("these triples list blanks too, but only {}", counted(cells, "cell"))
        }
        WrongBracket { found, wanted } => format!("'{found}' where '{wanted}' should close a list"),
        OpenBracket => "this bracket is never closed".into(),
        OpenComment => "this /* comment is never closed".into(),
        OpenElement => "this element is never closed".into(),
        CellsInTag => "this tag is damaged: it has cells that are in no attribute".into(),
        OpenTag => "the file ends inside a tag or a comment".into(),
    }
}

pub(super) fn note(note: Note, caller: Caller) -> String {
    use Note::*;
    match note {
        UnlabelledSolution | SolutionFirst => {
            let place = if note == SolutionFirst { "after" } else { "before" };
            format!(
                "this grid solves the puzzle {place} it, but was read as another puzzle; \
             {} passes over such grids",
                caller.option(Setting::SkipSolutions)
            )
        }
        StraySolution => {
            "this grid was skipped as a solution, though not of a puzzle next to it".into()
        }
        UnreadCandidates => {
            "the numbers after this puzzle were skipped, though they may be deleted candidates"
                .into()
        }
        Placeholder => "this grid of blanks was skipped as a placeholder for a solution".into(),
        CommentedPuzzle => "the puzzle in this comment was skipped".into(),
        WideRule => "this was skipped as a drawn line, though it is as long as a puzzle".into(),
        StrayNumber => {
            "this number was skipped as a title, though it does not count or number the puzzles"
                .into()
        }
        CoordinatesXy => "x was taken as the row, and y as the column".into(),
        HeaderAsRow => "this was read as a row, though it looks like a header".into(),
        LooksLikeRegions => {
            format!(
                "this was read as a puzzle, though it looks like the regions of {}",
                caller.variant("jigsaw")
            )
        }
        CountsFromZero => "0 was read as a blank, though the digits seem to count from 0".into(),
        CandidatesLeftOut => {
            "only the digits of this position were read; its candidates cannot be used here".into()
        }
        Drawing => {
            "this puzzle has a drawing or a colour that may stand for a rule, which was not applied"
                .into()
        }
        NotGiven => "digits that this puzzle does not mark as given were left out".into(),
        OwnShape => {
            "this puzzle states its own shape and rules, so those of the file do not apply to it"
                .into()
        }
        LoneRule => {
            "this one rule was read as a whole puzzle; all of a puzzle's ISS text goes on one line"
                .into()
        }
        ShortLink => {
            "this link was skipped: it has no puzzle in it, only a name that its site looks up"
                .into()
        }
        SkippedLink => {
            "the link among this text was skipped; one is read only on a line of its own".into()
        }
        HexOrNot => format!(
            "the symbols could count from 0 or from 1; {} or {} says which",
            caller.choice(Setting::Symbols, "hex"),
            caller.choice(Setting::Symbols, "1-9a")
        ),
    }
}
