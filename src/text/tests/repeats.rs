//! Files that repeat a template read the same with the shortcut as without it, whatever their damage.

use super::samples::rows;
use crate::model::batch::Batch;
use crate::model::grid::Grid;
use crate::model::poll::NEVER;
use crate::runtime::rng::Rng;
use crate::text::agreement::read_every_way;
use crate::text::reader::{ReadOptions, Reader};
use crate::text::shortcut::Run;

/// `P` is a puzzle, `D` one with dots, `S` its solution, `R` and `T` its rows with and without spaces,
/// `N` a number, `W` a word and `H` a hash.
const TAKEN: [&str; 13] = [
    "P,S\n",
    "N,D,S,N,N\r\n",
    "W\tS\tD\n",
    "H D  N\n",
    "\"P\";\"W\"\n\n",
    "{\"id\": N, \"puzzle\": \"P\", \"solution\": \"S\", \"level\": \"W\"}\n",
    "{\"type\":\"W\",\"a\":\"D\",\"b\":\"S\",\"tags\":[N,\"W\"]}\n",
    "grid N\nT",
    "puzzle N - W\r\nR\n",
    "# W N\nD\n",
    "第N题\nR\n",
    "== W N ==\n\nT\n",
    "D # W N\n",
];
const OTHERS: [&str; 7] = [
    "N\nT",
    "[\"N\",\"P\"]\n",
    "[\"W\",\"P\"]\n",
    "--- N ---\nT",
    "W N N N P\n",
    "P\nS\nW\n",
    "W: N\nN D\n",
];
const WORDS: [&str; 4] = ["easy", "medium", "very_hard", "l3vel"];
const ODD: [&str; 16] = [
    "",
    "0",
    "123456789",
    "12345678",
    "1.5",
    "1.",
    "solution",
    "puzzle",
    "null",
    "xx",
    "a",
    "2024-1-15",
    "-1",
    "999999999999999999999",
    "5.3E+80",
    "12ab",
];

fn file(template: &str, puzzles: &[[Grid; 2]], odd: usize, rng: &mut Rng) -> Vec<u8> {
    let mut text = String::new();
    for (index, [puzzle, solution]) in puzzles.iter().enumerate() {
        for mark in template.chars() {
            let is_odd = rng.below(1000) < odd;
            text += &match mark {
                'N' | 'W' | 'H' if is_odd => ODD[rng.below(ODD.len())].into(),
                'P' | 'D' if is_odd => solution.to_string(),
                'S' if is_odd => puzzles[0][1].to_string(),
                'P' => puzzle.to_string(),
                'D' => puzzle.to_string().replace('0', "."),
                'S' => solution.to_string(),
                'R' => rows(&puzzle.to_string(), " ", "0"),
                'T' => rows(&puzzle.to_string(), "", "0"),
                'N' => (index + 1).to_string(),
                'W' => WORDS[rng.below(WORDS.len())].into(),
                'H' => format!("{:016x}{:016x}", rng.next(), rng.next()),
                other => other.into(),
            };
        }
    }
    text.into()
}

fn puzzles() -> Vec<[Grid; 2]> {
    let mut puzzles = [Grid::EMPTY; 110];
    crate::generate_grids(&mut puzzles, &crate::Options::new().blanks(1..=60).seed(1)).unwrap();
    puzzles.iter().map(|puzzle| [*puzzle, puzzle.solve().unwrap()]).collect()
}

#[test]
fn a_template_is_taken_by_the_shortcut() {
    let puzzles = puzzles();
    for template in TAKEN {
        let text = file(template, &puzzles, 0, &mut Rng::new(1, 0));
        let (read, _) = read_every_way(&text).expect(template);
        let read = read.iter().map(|(read, _)| read.grid());
        assert!(read.eq(puzzles.iter().map(|&[puzzle, _]| puzzle)), "{template}");
        let (mut reader, mut run) = (Reader::of_puzzles(ReadOptions::default()), Run::default());
        let (mut before, mut after) = (Batch::default(), Batch::default());
        reader.feed(&text, &mut before, NEVER).and_then(|()| run.guess(&text)).unwrap();
        let stands = reader.feed_around(&text, &mut run, &mut before, &mut after, NEVER).unwrap();
        assert!(stands && run.grids.len() > 100, "{template}");
    }
}

#[test]
fn odd_values_and_damage_read_as_they_would_without_it() {
    let (puzzles, rng) = (puzzles(), &mut Rng::new(2, 0));
    let rounds = std::env::var("PROPTEST_CASES").map_or(600, |cases| cases.parse().unwrap());
    for template in TAKEN.iter().chain(&OTHERS).cycle().take(rounds) {
        let mut text =
            file(template, &puzzles[rng.below(70)..][..40], [0, 5, 30][rng.below(3)], rng);
        for _ in 0..rng.below(3) {
            let (at, byte) = (rng.below(text.len()), b"0.19 ,\n\r\"#x-_:[}"[rng.below(16)]);
            text.splice(at..at + rng.below(2), [byte].into_iter().take(rng.below(2)));
        }
        _ = read_every_way(&text);
    }
}
