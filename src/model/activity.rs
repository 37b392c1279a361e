//! Which job takes which option. Every interface goes by this table.

use super::words::caller::Setting;
use super::words::message::joined;

/// Something that a call does. An option applies to the calls that do one of its activities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Creating,
    /// Creating grids that come from a seed.
    CreatingAtRandom,
    CreatingDistinct,
    Generating,
    Minimizing,
    /// Giving grids random equivalents.
    Disguising,
    Checking,
    CheckingFile,
    CheckingFiles,
    CheckingFileOfGrids,
    CheckingGrids,
    CheckingPuzzles,
    /// Holding a file to the course format.
    CheckingFormat,
    Scoring,
    Explaining,
    /// Choosing steps.
    Stepping,
    /// Giving the steps of one position.
    Hinting,
    /// Taking a player's marks.
    Playing,
    Reading,
    ReadingPuzzles,
    Writing,
    WritingGrids,
    /// Giving each grid as a string of one line, as JavaScript does.
    WritingStrings,
    Drawing,
    DrawingPdf,
    /// Drawing answers after their puzzles.
    DrawingAnswers,
}

impl Setting {
    pub(crate) fn activities(self) -> &'static [Activity] {
        use {Activity::*, Setting::*};
        match self {
            FirstDigit => &[Creating, CheckingGrids],
            Random => &[Creating],
            Seed => &[CreatingAtRandom, Generating, CreatingDistinct, Minimizing, Disguising],
            Skip => &[Creating, Generating, Disguising],
            Distinct => &[Creating, Generating, Checking],
            Level | MinBlanks | MaxBlanks | BoxBlanks | Unique => &[Generating, CheckingPuzzles],
            Minimal | Difficulty | MinScore | MaxScore | Needs => &[Generating],
            Symmetry => &[Generating, Minimizing],
            From => &[Reading],
            SkipSolutions => &[ReadingPuzzles],
            Symbols => &[Reading, WritingGrids, WritingStrings, Stepping],
            Expect | Puzzles | Course => &[Checking],
            Strict | AgainstItself => &[CheckingFile],
            FirstDigitFromId => &[CheckingFileOfGrids],
            AcrossFiles => &[CheckingFiles],
            Ceiling => &[Scoring],
            Json => &[Explaining],
            Style | Techniques => &[Stepping],
            AllSteps => &[Hinting],
            PartialMarks => &[Playing],
            LineEnd => &[Writing],
            Format => &[WritingGrids],
            Blank => &[WritingGrids, WritingStrings, CheckingFormat, CheckingPuzzles],
            Title | PerPage | Paper | PaperSize | Answers => &[Drawing],
            Font | Binding | EmbedFonts => &[DrawingPdf],
            AnswersPerPage => &[DrawingAnswers],
        }
    }

    /// The flags with which the command has a use for it.
    pub(crate) fn flags(self, between: &str) -> String {
        joined(self.activities().iter().flat_map(|activity| activity.flags()), between)
    }
}

impl Activity {
    /// The chief flags that make the command do it.
    fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Creating => &["-c"],
            Self::CreatingAtRandom => &["--random"],
            Self::CreatingDistinct => &["--distinct"],
            Self::Generating => &["-n"],
            Self::Minimizing | Self::Disguising | Self::Playing | Self::WritingStrings => &[],
            Self::Checking | Self::CheckingFile | Self::CheckingGrids => &["--check"],
            Self::CheckingFiles | Self::CheckingFileOfGrids => &["--check"],
            Self::CheckingPuzzles => &["--puzzles"],
            Self::CheckingFormat => &["--course", "--strict"],
            Self::Scoring => &["--score"],
            Self::Explaining => &["--explain", "--hint", "--check"],
            Self::Stepping => &["--explain", "--hint"],
            Self::Hinting => &["--hint"],
            Self::Reading => &["-s", "--convert", "--check"],
            Self::ReadingPuzzles => &["-s", "--convert", "--against", "--puzzles"],
            Self::Writing | Self::WritingGrids => &["-c", "-s", "-n", "--convert", "--solutions"],
            Self::Drawing => &["--format pdf", "--format svg"],
            Self::DrawingPdf => &["--format pdf"],
            Self::DrawingAnswers => &["--answers"],
        }
    }
}
