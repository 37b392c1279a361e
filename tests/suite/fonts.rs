//! Fonts for a PDF, made here byte by byte.

use std::fs;
use sudoku::{ErrorKind, Format, Grid, Options, Result};

/// The one character that these fonts have.
const LETTER: &str = "Ж";

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

/// One contour of three points, all on the curve: (0, 0), (500, 0) and (500, 700).
fn triangle() -> Vec<u8> {
    let head = words(&[1, 0, 0, 500, 700, 2, 0]);
    [head, vec![1; 3], words(&[0, 500, 0, 0, 0, 700]), vec![0]].concat()
}

/// Two copies of another glyph.
fn twice(glyph: u16) -> Vec<u8> {
    const OFFSET: u16 = 0x02;
    const MORE_PARTS: u16 = 0x20;
    words(&[u16::MAX, 0, 0, 500, 700, OFFSET | MORE_PARTS, glyph, 0, OFFSET, glyph, 0])
}

/// A TrueType font in which glyph 1 is the first of `outlines`, and [`LETTER`] is the last.
fn font(outlines: &[Vec<u8>], embedding: u16) -> Vec<u8> {
    file_of(tables_of(outlines, embedding))
}

type Tables = Vec<(&'static [u8; 4], Vec<u8>)>;

fn tables_of(outlines: &[Vec<u8>], embedding: u16) -> Tables {
    let last = outlines.len() as u16;
    let mut starts = vec![0, 0];
    for outline in outlines {
        starts.push(starts[starts.len() - 1] + outline.len() as u16 / 2);
    }
    vec![
        (b"OS/2", words(&[&[0, 0, 400, 5, embedding][..], &[0; 34]].concat())),
        (b"cmap", words(&[0, 1, 0, 3, 0, 12, 6, 12, 0, 'Ж' as u16, 1, last])),
        (b"glyf", outlines.concat()),
        (b"head", words(&[&[1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000][..], &[0; 17]].concat())),
        (b"hhea", words(&[&[1][..], &[0; 16], &[1]].concat())),
        (b"hmtx", words(&[vec![600], vec![0; outlines.len() + 1]].concat())),
        (b"loca", words(&starts)),
        (b"maxp", words(&[0, 0x5000, last + 1])),
    ]
}

/// Of two tables with one name, the first counts.
fn file_of(mut tables: Tables) -> Vec<u8> {
    tables.sort_by_key(|table| table.0);
    tables.dedup_by_key(|table| table.0);
    let mut file = words(&[1, 0, tables.len() as u16, 0, 0, 0]);
    let mut start = file.len() + 16 * tables.len();
    for (tag, table) in &tables {
        file.extend(*tag);
        file.extend(words(&[0, 0, 0, start as u16, 0, table.len() as u16]));
        start += table.len();
    }
    file.extend(tables.into_iter().flat_map(|(_, table)| table));
    file
}

/// A font whose letter is 2 to the power `depth` triangles.
fn nested(depth: u16) -> Vec<u8> {
    font(&[triangle()].into_iter().chain((1..=depth).map(twice)).collect::<Vec<_>>(), 0)
}

/// One axis, of weight, from 100 to 1300. Its default is the thinnest.
fn weight_axis() -> (&'static [u8; 4], Vec<u8>) {
    let axis = [b"wght".to_vec(), words(&[100, 0, 100, 0, 1300, 0, 0, 256])].concat();
    (b"fvar", [words(&[1, 0, 16, 2, 1, 20, 0, 8]), axis].concat())
}

/// The triangle, which is 1 unit wider for each 12 of weight over 100, and so is its advance.
fn variable_truetype() -> Tables {
    let all_points = [0, 6, 0, 100, 100, 0, 100, 0, 0, 0x86];
    let variation = [words(&[1, 10, 10, 0xA000, 0x4000]), all_points.into()].concat();
    let head = words(&[1, 0, 1, 0, 0, 26, 2, 0, 0, 26, 0, 0, 10]);
    [vec![weight_axis(), (b"gvar", [head, variation].concat())], tables_of(&[triangle()], 0)]
        .concat()
}

/// The same, in CFF2.
fn variable_postscript() -> Tables {
    let number = |value: u16| [vec![28], words(&[value])].concat();
    let index = |items: &[&[u8]]| {
        let ends = (0..=items.len()).map(|count| 1 + items[..count].concat().len() as u8);
        [words(&[0, items.len() as u16]), vec![1], ends.collect(), items.concat()].concat()
    };
    let store = |deltas: &[u16]| {
        let regions = [1, 1, 0, 0x4000, 0x4000];
        words(
            &[&[1, 0, 12, 1, 0, 22][..], &regions, &[deltas.len() as u16, 1, 1, 0], deltas]
                .concat(),
        )
    };
    let ([move_to, line_to, blend], [zero, one]) = ([21, 5, 16], [139, 140]);
    let base = [number(500), number(100), vec![one, blend, zero, zero]].concat();
    let outline = [vec![zero, zero, move_to], base, number(700), vec![line_to]].concat();
    let (glyphs, subfonts) = (index(&[&[], &outline]), index(&[&[zero, zero, 18]]));
    let [glyphs_at, subfonts_at, store_at] =
        [0, glyphs.len(), glyphs.len() + subfonts.len()].map(|at| number(22 + at as u16));
    let top = [glyphs_at, vec![17], subfonts_at, vec![12, 36], store_at, vec![24]].concat();
    let sized_store = [words(&[store(&[]).len() as u16]), store(&[])].concat();
    let table = [vec![2, 0, 5, 0, 13], top, vec![0; 4], glyphs, subfonts, sized_store].concat();
    let advances = [words(&[1, 0, 0, 20, 0, 0, 0, 0, 0, 0]), store(&[0, 100])].concat();
    [vec![weight_axis(), (b"CFF2", table), (b"HVAR", advances)], tables_of(&[triangle()], 0)]
        .concat()
}

/// Draws every character from a space to U+4FFF with its one glyph.
fn with_every_character(tables: Tables) -> Vec<u8> {
    let count = 0x5000 - 0x20;
    let map = [words(&[0, 1, 0, 3, 0, 12, 6, 0, 0, 0x20, count]), words(&vec![1; count.into()])];
    file_of([vec![(b"cmap", map.concat())], tables].concat())
}

fn drawn(title: &str, font: &[u8]) -> Result<String> {
    drawn_with(Options::new().title(title), Grid::EMPTY, font)
}

fn drawn_with(options: Options, grid: Grid, font: &[u8]) -> Result<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, font).unwrap();
    sudoku::format(&[grid], &options.format(Format::Pdf).font(file.path()))
}

#[track_caller]
fn assert_refused(title: &str, font: &[u8], cause: &str) {
    let error = drawn(title, font).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Argument);
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn every_part_of_a_glyph_is_copied() {
    for depth in [0, 1, 4] {
        let file = drawn(LETTER, &nested(depth)).unwrap();
        assert_eq!(file.matches("0 0 m\n500 0 l\n500 700 l\n").count(), 1 << depth);
    }
}

#[test]
fn a_glyph_of_countless_parts_is_refused() {
    let cause = "the outline of Ж (U+0416) is damaged or has too many parts";
    for depth in [20, 30, 60, 1000] {
        assert_refused(LETTER, &nested(depth), cause);
    }
    let made_of_itself = twice(1);
    assert_refused(LETTER, &font(&[made_of_itself], 0), cause);
}

#[test]
fn a_font_must_have_the_title_and_allow_embedding() {
    assert_refused("ЖЯ", &nested(0), "lacks Я");
    for (bits, cause) in [(2, "may not be embedded"), (0x104, "only whole"), (0x208, "as bitmaps")]
    {
        assert_refused(LETTER, &font(&[triangle()], bits), cause);
        assert!(drawn("Nothing is copied", &font(&[triangle()], bits)).is_ok());
    }
    // To print, to edit, and an old font's several levels at once.
    for bits in [4, 8, 6] {
        assert!(drawn(LETTER, &font(&[triangle()], bits)).is_ok(), "{bits}");
    }
}

fn with_a_clue() -> Grid {
    format!("{:0<81}", 5).parse().unwrap()
}

#[test]
fn a_variable_font_is_drawn_regular_and_bold_whatever_its_default() {
    for tables in [variable_truetype(), variable_postscript()] {
        let font = with_every_character(tables);
        let file = drawn_with(Options::new().embed_fonts(true), with_a_clue(), &font).unwrap();
        let glyphs = |width: usize| {
            let outline = format!("0 0 m\n{width} 0 l\n{width} 700 l\n");
            let advance = format!("{} 0 ", width + 100);
            let streams = file.split("stream\n").filter(|one| one.starts_with(&advance));
            streams.filter(|one| one.contains(&outline) && one.ends_with("\nf\nend")).count()
        };
        let all = file.matches(" d1\n").count();
        assert_eq!([glyphs(525), glyphs(550)], [all - 1, 1]);
        assert!(!file.contains("Helvetica"));
    }
}

#[test]
fn a_font_with_no_bold_is_thickened_for_the_clues() {
    let font = with_every_character(tables_of(&[triangle()], 0));
    let file = drawn_with(Options::new().embed_fonts(true), with_a_clue(), &font).unwrap();
    assert_eq!(file.matches("\nB\nendstream").count(), 1);
}

#[test]
fn titles_may_have_more_characters_than_a_font_has_codes() {
    let folder = tempfile::tempdir().unwrap();
    let [font, input, output] = ["font", "in", "out"].map(|name| folder.path().join(name));
    fs::write(&font, with_every_character(tables_of(&[triangle()], 0))).unwrap();
    fs::write(&input, with_a_clue().to_string()).unwrap();
    let characters = Vec::from_iter(('一'..).take(258));
    let titles = Vec::from_iter(characters.chunks(51).map(String::from_iter));
    let sections = Vec::from_iter(titles.iter().map(|title| sudoku::Section::new(title, &input)));
    sudoku::book_file(&sections, &output, &Options::new().font(&font)).unwrap();
    let file = fs::read_to_string(output).unwrap();
    assert!(file.contains("/Other1 20 Tf\n<FF> Tj\n/Other2 20 Tf\n(\\000\\001) Tj"), "{file}");
    assert!(file.contains("<FF> <4EFF>") && file.contains("<01> <4F01>"));
}

#[test]
fn a_damaged_font_is_drawn_or_refused_as_an_argument() {
    for whole in [nested(2), file_of(variable_truetype()), file_of(variable_postscript())] {
        assert_damage_is_refused(whole);
    }
}

fn assert_damage_is_refused(whole: Vec<u8>) {
    assert!(drawn(LETTER, &whole).is_ok());
    let mut refusals = 0;
    for place in 0..whole.len() {
        let mut changed = whole.clone();
        changed[place] ^= 0xFF;
        for error in [&changed, &whole[..place]].iter().filter_map(|font| drawn(LETTER, font).err())
        {
            assert_eq!(error.kind(), ErrorKind::Argument, "{place}: {error}");
            refusals += 1;
        }
    }
    assert!(refusals > whole.len(), "{refusals}");
}
