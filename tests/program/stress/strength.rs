//! One solution of each problem, with a switch for each slip: the tests must catch them all.
//!
//! `tests/mutants/` does the same on many more programs, in C, but takes minutes.

use super::support::{records, right, test_function, tester};
use crate::oracle::{self, Words};
use cubetab::Problem::{self, Coloring, Schemes};
use cubetab::judge::{Package, PackageFormat};

/// The inputs of the package, and those of `test` at five seeds.
fn suites(problem: Problem) -> Vec<Vec<String>> {
    let files = Package::new(problem, PackageFormat::Plain).files().unwrap();
    let inputs = files.iter().filter(|(path, _)| path.ends_with(".in"));
    let package = Vec::from_iter(inputs.map(|(_, input)| oracle::text(input)));
    assert!(package.len() <= 25);
    let tests = (0..5).map(|seed| inputs_of_test(problem, false, seed));
    [package].into_iter().chain(tests).collect()
}

fn inputs_of_test(problem: Problem, each: bool, seed: u64) -> Vec<String> {
    let mut inputs = Vec::new();
    test_function(tester(problem).each(each).seed(seed), |input| {
        inputs.push(input.to_owned());
        right(problem, input)
    });
    inputs
}

/// What is compared in place of four sorted letters, which count from 0.
type Summary = fn([i64; 4]) -> i64;

const EXACT: Summary = |n| in_base(n, 26);
const SUMMARIES: [Summary; 21] = [
    |_| 0,
    |n| n.iter().sum(),
    |n| n.iter().map(|n| (n + 65) * (n + 65)).sum(),
    |n| n.iter().map(|n| n * n * n).sum(),
    |n| n.iter().map(|n| n + 1).product(),
    |n| n.iter().map(|n| n + 65).product(),
    |n| n.iter().fold(0, |bits, n| bits ^ (n + 65)),
    |n| n.iter().fold(0, |bits, n| bits | 1 << n),
    |n| n.iter().fold(0, |bits, n| bits ^ 1 << n),
    |n| n.iter().map(|n| 1 << n).sum(),
    |n| n.iter().map(|n| 1 << (4 * n % 32)).sum(),
    |n| EXACT(n) / 26,
    |n| EXACT(n) % (26 * 26 * 26),
    |[a, _, _, d]| 26 * a + d,
    |n| in_base(n, 7),
    |n| in_base(n, 10),
    |n| in_base(n, 16),
    |[a, b, c, d]| in_base([d, c, b, a], 13),
    |n| in_base(n, 31) % 256,
    |n| in_base(n, 29) % 101,
    |n| n.iter().map(|&n| 10_i128.pow(n as u32)).sum::<i128>() as i32 as i64,
];

fn in_base(digits: [i64; 4], base: i64) -> i64 {
    digits.iter().fold(0, |number, digit| number * base + digit)
}

/// How each of the three pairs' words are compared with each other, and with the other faces.
#[derive(Clone, Copy)]
struct Pairing {
    words: [Summary; 3],
    faces: [Summary; 3],
}

impl Pairing {
    fn finds_a_cube(self, words: &Words, unpaired: &[usize]) -> bool {
        let [first, rest @ ..] = unpaired else {
            return true;
        };
        let numbers = |mut letters: [u8; 4]| {
            letters.sort();
            letters.map(|letter| i64::from(letter - b'A'))
        };
        let seen = |word: usize| numbers(words[word][1..].try_into().unwrap());
        let pair = 3 - unpaired.len() / 2;
        rest.iter().any(|second| {
            let mut others = (0..6).filter(|word| word != first && word != second);
            let around = numbers([(); 4].map(|()| words[others.next().unwrap()][0]));
            self.words[pair](seen(*first)) == self.words[pair](seen(*second))
                && self.faces[pair](seen(*first)) == self.faces[pair](around)
                && self.finds_a_cube(
                    words,
                    &Vec::from_iter(rest.iter().copied().filter(|w| w != second)),
                )
        })
    }
}

#[test]
fn every_weak_comparison_of_neighbours_is_caught() {
    let exact = Pairing {
        words: [EXACT; 3],
        faces: [EXACT; 3],
    };
    let slips_with = |weak| {
        [
            Pairing {
                words: weak,
                ..exact
            },
            Pairing {
                faces: weak,
                ..exact
            },
        ]
    };
    let in_one_pair =
        |summary, pair| slips_with([0, 1, 2].map(|p| if p == pair { summary } else { EXACT }));
    let mut slips = Vec::from_iter(
        SUMMARIES
            .into_iter()
            .flat_map(|summary| slips_with([summary; 3])),
    );
    slips.extend((0..9).flat_map(|i| in_one_pair(SUMMARIES[i / 3], i % 3)));
    let survivors = |inputs: Vec<String>| {
        let visions = inputs.iter().flat_map(|input| input.lines());
        let finds =
            |pairing: Pairing, words: &Words| pairing.finds_a_cube(words, &[0, 1, 2, 3, 4, 5]);
        let impossible = Vec::from_iter(
            visions
                .rev()
                .map(oracle::parse_vision)
                .filter(|w| !finds(exact, w)),
        );
        assert!(
            impossible
                .iter()
                .take(20)
                .all(|&words| oracle::fitting(words).is_empty())
        );
        let survives = |&slip: &usize| !impossible.iter().any(|words| finds(slips[slip], words));
        Vec::from_iter((0..slips.len()).filter(survives))
    };
    for inputs in suites(Coloring) {
        assert!(inputs.iter().all(|input| input.lines().count() <= 1200));
        assert_eq!(survivors(inputs), [0; 0]);
    }
    let mut passing_each = 0;
    for seed in 0..5 {
        let inputs = inputs_of_test(Coloring, true, seed);
        assert!(inputs.len() <= 1000 && inputs.iter().all(|input| input.lines().count() == 1));
        passing_each += survivors(inputs).len();
    }
    assert!(20 * passing_each <= 5 * slips.len(), "{passing_each}");
}

/// Whether a program with this slip goes wrong, given the right groups.
type Slip = fn(&[Vec<usize>]) -> bool;

#[rustfmt::skip]
const SLIPS: [(&str, Slip); 12] = [
    ("room for 99,000 in the second group", |g| g.get(1).is_some_and(|group| group.len() > 99_000)),
    ("room for 99,000 in the third", |g| g.get(2).is_some_and(|group| group.len() > 99_000)),
    ("room for 99,000 in the last of 30", |g| g.get(29).is_some_and(|group| group.len() > 99_000)),
    ("room for one die too few", |g| g[0].len() == 100_000),
    ("the first group overwrites the second", |g| g.len() > 1 && g[0].len() > 99_000),
    ("a group that starts at the last die is lost", |g| g.iter().any(|group| group[0] == 100_000)),
    ("the search ends once 29 groups are found", |g| g.get(29).is_some_and(|group| group[0] > 90_000)),
    ("a size of 16 bits is taken for empty", |g| g.iter().any(|group| group.len() == 1 << 16)),
    ("a size of 8 bits is taken for empty", |g| g.iter().any(|group| group.len() == 1 << 8)),
    ("gaps of 16 bits", |g| g.iter().flat_map(|group| group.windows(2)).any(|two| two[1] - two[0] >= 1 << 16)),
    ("groups are sorted by 16 bits", |g| !g.is_sorted_by_key(|group| group[0] as u16)),
    ("groups are sorted by five digits", |g| !g.is_sorted_by_key(|group| group[0] % 100_000)),
];

#[test]
fn every_slip_in_keeping_groups_is_caught() {
    for inputs in suites(Schemes) {
        let mut uncaught = Vec::from(SLIPS);
        for input in inputs {
            assert!(records(Schemes, &input).len() <= 100_000);
            let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|n| n.parse().unwrap()));
            let groups = Vec::from_iter(right(Schemes, &input).lines().skip(1).map(numbers));
            uncaught.retain(|(_, goes_wrong)| !goes_wrong(&groups));
        }
        assert_eq!(Vec::from_iter(uncaught.iter().map(|slip| slip.0)), [""; 0]);
    }
}
