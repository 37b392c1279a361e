//! What the flags ask of the library.

use crate::arguments::Arguments;
use crate::values::{FirstDigit, FormatName, StyleName, VariantName};
use crate::wildcards;
use clap::ValueEnum;
use std::ffi::OsString;
use std::path::Path;
use sudoku::{Location, Options, Shape, Table, Variant};

impl Arguments {
    pub fn output(&self) -> Location<'_> {
        let writes_grids = self.create.or(self.generate).is_some() || self.solve.is_some();
        match (&self.output, self.format) {
            (Some(path), _) => location(path),
            (None, Some(FormatName::Svg)) => "sudoku.svg".into(),
            (None, Some(FormatName::Pdf)) => "sudoku.pdf".into(),
            _ if writes_grids => "sudoku.txt".into(),
            _ => Location::Standard,
        }
    }

    /// The file to check, if there is just one and no table is wanted.
    pub fn lone_check(&self) -> Option<&Path> {
        let wants_table = self.csv || self.json || self.output.is_some() || self.line_end.is_some();
        let is_of_class = self.roster.is_some() || self.across_files;
        match &self.check[..] {
            [file] if !wants_table && !is_of_class && !wildcards::is_pattern(file) => Some(file),
            _ => None,
        }
    }

    /// The file of puzzles, unless they stand beside their answers.
    pub fn against(&self) -> Option<&Path> {
        self.against.as_deref().filter(|&name| name != Path::new("itself") || name.is_file())
    }

    pub fn table(&self) -> Table {
        match (self.csv, self.json) {
            (true, _) => Table::Csv,
            (_, true) => Table::Json,
            _ => Table::Text,
        }
    }

    /// A section's own, such as `6,diagonal`: any variants, and a name among them.
    pub fn shape_of_section(&self, values: &[OsString]) -> sudoku::Result<Option<Shape>> {
        let Some(words) = values.get(2).map(|words| words.to_string_lossy()) else {
            return Ok(None);
        };
        let variant = |word| VariantName::from_str(word, false).ok();
        let names = Vec::from_iter(words.split(',').filter(|word| variant(word).is_none()));
        let name = (!names.is_empty()).then(|| names.join(","));
        self.shape_of(name.as_deref(), &Vec::from_iter(words.split(',').filter_map(variant)))
    }

    /// `None` if there is neither a name nor a variant.
    pub fn shape_of(
        &self,
        name: Option<&str>,
        variants: &[VariantName],
    ) -> sudoku::Result<Option<Shape>> {
        let variants = Vec::from_iter(variants.iter().map(|&name| Variant::from(name)));
        let name = name.or((!variants.is_empty()).then_some("9"));
        let shape = name.map(|name| Shape::new(name, &variants)).transpose();
        shape.map_err(|error| error.in_language(self.lang.into()))
    }

    /// What `--grade` asks of every file that it writes or checks.
    pub fn options_of_every_case(&self) -> Options<'static> {
        let options = Options::new()
            .for_the_command()
            .language(self.lang.into())
            .threads(self.threads.unwrap_or(0))
            .strict(self.strict);
        maybe(options, self.blank, Options::blank)
    }

    /// Adds what cannot be asked of the solutions of given puzzles.
    pub fn with_rules_for_new_grids<'a>(&self, options: Options<'a>) -> Options<'a> {
        let options = maybe(options, self.distinct, Options::distinct);
        match self.first_digit {
            Some(FirstDigit::Given(digit)) => options.first_digit(digit),
            Some(FirstDigit::FromId) => options.first_digit_from_id(true),
            None => options,
        }
    }

    pub fn options<'a>(&'a self, shape: Option<&'a Shape>) -> Options<'a> {
        let mut options = self
            .with_rules_for_new_grids(self.options_of_every_case())
            .random(self.random)
            .skip(self.skip.unwrap_or(0))
            .unique(self.unique)
            .minimal(self.minimal)
            .box_blanks(self.box_blanks.unwrap_or(0))
            .course(self.course)
            .against_itself(self.against.is_some() && self.against().is_none())
            .across_files(self.across_files)
            .json(self.json && self.check.is_empty() && self.grade.is_empty())
            .techniques(&self.techniques)
            .all_steps(self.all)
            .puzzles(self.puzzles)
            .skip_solutions(self.skip_solutions)
            .title(self.title.as_deref().unwrap_or_default())
            .answers(self.answers)
            .embed_fonts(self.embed_fonts);
        let is_for_people = (self.explain.is_some() || self.hint.is_some()) && !self.json;
        let style = self.style.or(is_for_people.then_some(StyleName::Player));
        options = maybe(options, self.symmetry, Options::symmetry);
        options = maybe(options, style, Options::style);
        options = maybe(options, shape, Options::shape);
        options = maybe(options, self.format, Options::format);
        options = maybe(options, self.line_end, Options::line_end);
        options = maybe(options, self.per_page, Options::per_page);
        options = maybe(options, self.answers_per_page, Options::answers_per_page);
        options = maybe(options, self.paper.as_deref(), Options::paper_size);
        options = maybe(options, self.binding.as_deref(), Options::binding);
        options = maybe(options, self.font.as_deref(), Options::font);
        options = maybe(options, self.symbols, Options::symbols);
        options = maybe(options, self.effort, Options::effort);
        options = maybe(options, self.expect, Options::expect);
        options = maybe(options, self.from, Options::form);
        options = maybe(options, self.seed, Options::seed);
        options = maybe(options, self.ceiling, Options::ceiling);
        options = maybe(options, self.difficulty.clone(), Options::scores);
        options = maybe(options, self.needs, Options::needs);
        options = maybe(options, self.level, Options::level);
        maybe(options, self.range.clone(), Options::many_blanks)
    }
}

pub fn location(path: &Path) -> Location<'_> {
    if path == Path::new("-") { Location::Standard } else { path.into() }
}

fn maybe<'a, T>(
    options: Options<'a>,
    value: Option<impl Into<T>>,
    set: fn(Options<'a>, T) -> Options<'a>,
) -> Options<'a> {
    value.map(Into::into).into_iter().fold(options, set)
}
