//! Holds each reason that a report can give to the oracle.

use super::support::{field, records};
use crate::oracle;
use cubetab::Problem;
use serde_json::Value;

/// What a report shows, and the words of its reason that fill the gaps of a pattern.
pub struct Claim<'a> {
    records: Vec<&'a str>,
    output: &'a str,
    gaps: Vec<&'a str>,
}

/// A pattern in which `_` is a gap, and whether a reason of that pattern is true.
type Rule = (&'static str, fn(&Claim) -> bool);

#[rustfmt::skip]
const HANDEDNESS: &[Rule] = &[
    ("the output is empty", |c| c.words().is_empty()),
    ("the output ends before the answer to die _", |c| c.words().len() + 1 == c.number(0)),
    ("\"_\" follows the last answer", |c| c.words()[c.records.len()] == c.gaps[0]),
    ("die _: \"_\" is neither \"left\" nor \"right\"", |c| {
        c.words()[c.number(0) - 1] == c.gaps[1] && !["left", "right"].contains(&c.gaps[1])
    }),
    ("die _ is _-handed: turned so that 1 is east and 2 north, it has 3 _", |c| {
        let turned = if c.gaps[2] == "up" { [1, 6, 2, 5, 3, 4] } else { [1, 6, 2, 5, 4, 3] };
        oracle::handedness(c.die(0), "RLBFUD") == Some(c.gaps[1])
            && oracle::rotations(c.die(0), "RLBFUD").contains(&turned)
            && c.words()[c.number(0) - 1] != c.gaps[1]
    }),
];

#[rustfmt::skip]
const SCHEMES: &[Rule] = &[
    ("the output is empty", |c| c.words().is_empty()),
    ("the first line must hold only the number of different dice", |c| c.lines()[0].len() > 1),
    ("\"_\" is neither a count nor a die's number", |c| {
        c.words().contains(&c.gaps[0]) && (c.gaps[0].starts_with('0') || c.gaps[0].parse::<u32>().is_err())
    }),
    ("there is no die _: the numbers go from 1 to _", |c| {
        c.listings(0) > 0 && c.number(1) == c.records.len() && !(1..=c.number(1)).contains(&c.number(0))
    }),
    ("die _ is listed twice", |c| c.listings(0) > 1),
    ("die _ is on no line after the count", |c| c.listings(0) == 0 && c.number(0) <= c.records.len()),
    ("dice _ and _ are the same die: a rotation turns one into the other\nthe output has them on different lines", |c| {
        is_rotation(c.die(0), c.die(1), "LRUFDB") && !c.share_a_line()
    }),
    ("dice _ and _ are mirror images, and no rotation turns one into the other\nthe output has them on one line", |c| {
        is_rotation(c.die(0), oracle::mirror(c.die(1), "LRUFDB"), "LRUFDB") && c.share_a_line()
    }),
    ("dice _ and _ are different: opposite _, the first has _ and the second _\nthe output has them on one line", |c| {
        let opposite = |die| {
            let axes = oracle::relayout(die, "LRUFDB", oracle::AXES).map(usize::from);
            axes[axes.iter().position(|&n| n == c.number(2)).unwrap() ^ 1]
        };
        [c.die(0), c.die(1)].map(opposite) == [c.number(3), c.number(4)] && c.gaps[3] != c.gaps[4] && c.share_a_line()
    }),
    ("the groups are right, but their number is _, not _", |c| {
        c.has_right_groups() && c.lines().len() == c.number(0) + 1 && c.lines()[0] == [c.gaps[1]] && c.gaps[0] != c.gaps[1]
    }),
    ("the groups are right, but the numbers on a line must ascend: _ is before _", |c| {
        c.has_right_groups() && c.lines()[1..].iter().any(|line| c.descends_in(line))
    }),
    ("the groups are right, but the lines' first numbers must ascend: _ is before _", |c| {
        c.has_right_groups() && c.descends_in(&Vec::from_iter(c.lines()[1..].iter().map(|line| line[0])))
    }),
];

#[rustfmt::skip]
const COLORING: &[Rule] = &[
    ("the output is empty", |c| c.words().is_empty()),
    ("case _: the output ends before its answer", |c| c.answer().is_empty()),
    ("\"_\" follows the last answer", |c| c.words()[c.words_due(c.records.len())] == c.gaps[0]),
    ("case _: \"_\" is neither six capitals nor \"Impossible\"", |c| {
        let is_cube = c.gaps[1].len() == 6 && c.gaps[1].bytes().all(|b| b.is_ascii_uppercase());
        c.answer().contains(&c.gaps[1]) && !is_cube && c.gaps[1] != "Impossible"
    }),
    ("case _: it is not impossible: _ fits", |c| c.fits(1) && c.answer().contains(&"Impossible")),
    ("case _: the mirror image is missing: _ fits too, and is no rotation of _", |c| {
        let second = c.answer().get(1).and_then(|word| word.as_bytes().try_into().ok());
        c.fits(1) && c.fits(2) && !is_rotation(c.cube(1), c.cube(2), "UFRBLD") && c.answer()[0] == c.gaps[2]
            && second.is_none_or(|second| !is_rotation(second, c.cube(1), "UFRBLD"))
    }),
    ("case _: the same cube was printed twice, as _ and as _", |c| {
        let answer = c.answer();
        let first = answer.iter().position(|&word| word == c.gaps[1]).unwrap();
        is_rotation(c.cube(1), c.cube(2), "UFRBLD") && answer[first + 1..].contains(&c.gaps[2])
    }),
    ("case _: _ has the word _ (a face _ beside _), which the _ lacks\nno cube fits: _", |c| {
        c.lacks_the_word() && oracle::fitting(c.vision()).is_empty()
    }),
    ("case _: _ has the word _ (a face _ beside _), which the _ lacks", |c| c.lacks_the_word()),
    ("case _: _ has the word _ (a face _ beside _) _ times, but the _ has only _", |c| {
        c.word_counts() == (c.number(5), c.gaps[7][..1].parse().unwrap()) && c.names_the_case(6)
    }),
];

pub fn rules(problem: Problem) -> &'static [Rule] {
    match problem {
        Problem::Handedness => HANDEDNESS,
        Problem::Schemes => SCHEMES,
        _ => COLORING,
    }
}

/// Asserts that the report's input is valid and its reason true. Returns the reason's pattern.
pub fn assert_true(problem: Problem, report: &Value) -> &'static str {
    let [input, output, reason] = ["input", "output", "reason"].map(|name| field(report, name));
    problem.validate(input.as_bytes()).unwrap();
    let mut rules = rules(problem).iter();
    let found = rules.find_map(|rule| Some((rule, gaps(rule.0, reason)?)));
    let ((pattern, is_true), gaps) = found.unwrap_or_else(|| panic!("unknown reason: {report}"));
    let claim = Claim {
        records: records(problem, input),
        output,
        gaps,
    };
    assert!(is_true(&claim), "false reason: {report}");
    pattern
}

fn gaps<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let mut pieces = pattern.split('_');
    let (mut rest, mut gaps) = (text.strip_prefix(pieces.next()?)?, Vec::new());
    for piece in pieces {
        let gap;
        (gap, rest) = match piece {
            "" => (rest, ""),
            _ => rest.split_once(piece)?,
        };
        gaps.push(gap);
    }
    rest.is_empty().then_some(gaps)
}

fn is_rotation(a: [u8; 6], b: [u8; 6], layout: &str) -> bool {
    oracle::rotations(a, layout).contains(&b)
}

fn die(record: &str) -> [u8; 6] {
    let digits = record.bytes().filter(u8::is_ascii_digit).map(|b| b - b'0');
    Vec::from_iter(digits).try_into().unwrap()
}

impl Claim<'_> {
    fn words(&self) -> Vec<&str> {
        self.lines().concat()
    }

    fn lines(&self) -> Vec<Vec<&str>> {
        let lines = self.output.lines().filter(|line| !line.trim().is_empty());
        Vec::from_iter(lines.map(|line| line.split_whitespace().collect()))
    }

    fn number(&self, gap: usize) -> usize {
        self.gaps[gap].parse().unwrap()
    }

    fn die(&self, gap: usize) -> [u8; 6] {
        die(self.records[self.number(gap) - 1])
    }

    fn listings(&self, gap: usize) -> usize {
        let words = self.words();
        words[1..].iter().filter(|&&w| w == self.gaps[gap]).count()
    }

    fn share_a_line(&self) -> bool {
        let has_both = |line: &Vec<&str>| self.gaps[..2].iter().all(|die| line.contains(die));
        self.lines()[1..].iter().any(has_both)
    }

    fn descends_in(&self, numbers: &[&str]) -> bool {
        self.number(0) > self.number(1) && numbers.windows(2).any(|pair| pair == self.gaps)
    }

    fn has_right_groups(&self) -> bool {
        let dice = Vec::from_iter(self.records.iter().map(|record| die(record)));
        let right = oracle::schemes(&dice, "LRUFDB");
        let right = right.lines().map(|line| line.split(' ').collect());
        let [found, right] = [self.lines(), right.collect()].map(|mut lines| {
            lines.remove(0);
            lines.iter_mut().for_each(|line| line.sort());
            lines.sort();
            lines
        });
        found == right
    }

    /// The vision of the case that the first gap names.
    fn vision(&self) -> oracle::Words {
        oracle::normalized(oracle::parse_vision(self.records[self.number(0) - 1]))
    }

    fn words_due(&self, cases: usize) -> usize {
        let due = |record: &&str| oracle::colorings(oracle::parse_vision(record)).len().max(1);
        self.records[..cases].iter().map(due).sum()
    }

    /// The words where that case's answer belongs, and one more.
    fn answer(&self) -> Vec<&str> {
        let [start, end] = [self.number(0) - 1, self.number(0)].map(|n| self.words_due(n));
        Vec::from_iter(self.words().into_iter().take(end + 1).skip(start))
    }

    fn cube(&self, gap: usize) -> [u8; 6] {
        self.gaps[gap].as_bytes().try_into().unwrap()
    }

    fn fits(&self, gap: usize) -> bool {
        oracle::vision(self.cube(gap)) == self.vision()
    }

    fn names_the_case(&self, gap: usize) -> bool {
        self.gaps[gap] == "case" || self.gaps[gap] == "input" && self.records.len() == 1
    }

    fn lacks_the_word(&self) -> bool {
        self.word_counts().1 == 0 && self.names_the_case(5)
    }

    /// How often the printed cube has the named word, and how often the input does.
    fn word_counts(&self) -> (usize, usize) {
        let word = self.gaps[2].as_bytes();
        let count = |words: oracle::Words| words.iter().filter(|w| w[..] == *word).count();
        let counts = (count(oracle::vision(self.cube(1))), count(self.vision()));
        assert!(self.answer().contains(&self.gaps[1]) && counts.0 > counts.1);
        counts
    }
}
