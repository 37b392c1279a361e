//! How each interface spells an option, so that a message can name it as its reader would write it.

/// The interface through which a job was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Caller {
    #[default]
    Rust,
    Command,
    C,
    Cpp,
    Python,
    JavaScript,
}

/// An option that a message may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    FirstDigit,
    Format,
    LineEnd,
    Blank,
    Symbols,
    Random,
    Seed,
    Skip,
    Distinct,
    Level,
    MinBlanks,
    MaxBlanks,
    BoxBlanks,
    Unique,
    Minimal,
    Symmetry,
    Difficulty,
    MinScore,
    MaxScore,
    Needs,
    From,
    SkipSolutions,
    Strict,
    Course,
    FirstDigitFromId,
    AgainstItself,
    AcrossFiles,
    Expect,
    Puzzles,
    Ceiling,
    Json,
    Style,
    Techniques,
    AllSteps,
    PartialMarks,
    Title,
    Font,
    PerPage,
    Paper,
    Answers,
    PaperSize,
    Binding,
    AnswersPerPage,
    EmbedFonts,
}

impl Setting {
    /// Its name after `SUDOKU_OPTION_`, which the other interfaces follow unless they say otherwise.
    fn name(self) -> String {
        let mut name = String::new();
        for letter in format!("{self:?}").chars() {
            name.extend((letter.is_ascii_uppercase() && !name.is_empty()).then_some('_'));
            name.push(letter.to_ascii_lowercase());
        }
        name
    }
}

impl Caller {
    /// As in `--first-digit`, `SUDOKU_OPTION_FIRST_DIGIT` or `firstDigit`.
    pub(super) fn option(self, setting: Setting) -> String {
        use {Caller::*, Setting::*};
        let own = setting.name();
        let name = match (self, setting) {
            (Command, Level) => return "-m".into(),
            (Command, MinBlanks | MaxBlanks) => return "-r".into(),
            (Command, Unique) => return "-u".into(),
            (Command, FirstDigitFromId) => return "--first-digit id".into(),
            (Command, AgainstItself) => return "--against itself".into(),
            (Command, MinScore | MaxScore) => "difficulty",
            (Command, AllSteps) => "all",
            (C, Title | Font | PaperSize | Binding | Techniques) => {
                return format!("sudoku_options_set_{own}");
            }
            (Cpp, Title | Font | PaperSize | Binding | Techniques) => {
                return format!("Options::{own}");
            }
            (Command | Python | JavaScript, PaperSize) => "paper",
            (C | Cpp, _) => &own,
            (_, MinBlanks | MaxBlanks) => "blanks",
            (_, MinScore | MaxScore) => "scores",
            (Rust, From) => "form",
            (Python, From) => "from_",
            (Python | JavaScript, Puzzles) => "of_puzzles",
            _ => &own,
        };
        match self {
            Rust => format!("Options::{name}"),
            Command => format!("--{}", name.replace('_', "-")),
            C | Cpp => format!("SUDOKU_OPTION_{}", name.to_ascii_uppercase()),
            Python => name.into(),
            JavaScript => name[..1].to_owned() + &pascal_case(name)[1..],
        }
    }

    /// An option with a value, which is named as the command has it: `--from triples`, or
    /// `SUDOKU_FORM_TRIPLES`.
    pub(super) fn choice(self, setting: Setting, value: &str) -> String {
        let (option, kind) = (self.option(setting), setting.name().replace("from", "form"));
        match self {
            Self::Rust if value == "1-9a" => "Symbols::DigitsThenLetters".into(),
            Self::Rust => format!("{}::{}", pascal_case(&kind), pascal_case(value)),
            Self::Command => format!("{option} {value}"),
            Self::C | Self::Cpp => {
                format!("SUDOKU_{kind}_{}", value.replace('-', "_")).to_ascii_uppercase()
            }
            Self::Python => format!("{option}=\"{value}\""),
            Self::JavaScript => format!("{option}: \"{value}\""),
        }
    }

    /// How to ask for the shape `name`, such as `8:4x2`.
    pub(super) fn shape(self, name: &str) -> String {
        match self {
            Self::Rust => format!("Shape::new(\"{name}\", &[])"),
            Self::Command => format!("--shape {name}"),
            Self::C => format!("sudoku_shape_set(shape, \"{name}\", 0)"),
            Self::Cpp => format!("Shape(\"{name}\")"),
            Self::Python => format!("shape=\"{name}\""),
            Self::JavaScript => format!("shape: \"{name}\""),
        }
    }

    /// The call that reads a puzzle with its rules. The command needs none.
    pub(super) fn puzzle_reader(self) -> Option<&'static str> {
        match self {
            Self::Command => None,
            Self::C => Some("sudoku_puzzle_parse"),
            Self::Rust | Self::Cpp => Some("Puzzle::parse"),
            Self::Python | Self::JavaScript => Some("Puzzle.parse"),
        }
    }

    /// How to ask for the variant `name`, such as `jigsaw`.
    pub(super) fn variant(self, name: &str) -> String {
        match self {
            Self::Rust => format!("Variant::{}", pascal_case(name)),
            Self::Command => format!("--variant {name}"),
            Self::C | Self::Cpp => format!("SUDOKU_VARIANT_{}", name.to_ascii_uppercase()),
            Self::Python => format!("Shape({name}=True)"),
            Self::JavaScript => format!("variants: [\"{name}\"]"),
        }
    }
}

fn pascal_case(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}
