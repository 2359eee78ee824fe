//! What a race shows: ratios, a ranking, and notes on how far to trust them.

use super::race::{Entrant, Race};
use super::statistics::{Ratio, median};
use crate::failure::printable;

/// An interval whose end is this many times its start tells little.
const WIDE: f64 = 1.5;

/// A place in the ranking.
pub struct Place<'a> {
    pub entrant: &'a Entrant,
    /// The one before it, and how many times as long as that it takes.
    pub behind: Option<(&'a Entrant, Ratio)>,
}

impl Entrant {
    pub fn ratio_to(&self, other: &Self) -> Option<Ratio> {
        Ratio::of(&self.timing.samples, &other.timing.samples)
    }
}

impl Race {
    /// Those that were timed, the fastest first.
    pub fn ranking(&self) -> Vec<Place<'_>> {
        let with_ratio =
            |entrant| Some((entrant, Entrant::ratio_to(entrant, &self.cubetab)?.median));
        let mut timed: Vec<_> = self.entrants().filter_map(with_ratio).collect();
        timed.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut places = Vec::<Place>::new();
        for (entrant, _) in timed {
            let ahead = places.last().map(|place| place.entrant);
            let behind = ahead.and_then(|ahead| Some((ahead, entrant.ratio_to(ahead)?)));
            places.push(Place { entrant, behind });
        }
        places
    }

    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for entrant in &self.programs {
            let name = printable(entrant.program.name());
            notes.extend(entrant.referee.note().map(|note| format!("{name}: {note}")));
        }
        let ratios = self
            .programs
            .iter()
            .filter_map(|entrant| entrant.ratio_to(&self.cubetab));
        let mut intervals = ratios.filter_map(|ratio| ratio.interval);
        if intervals.any(|interval| interval.high > WIDE * interval.low) {
            let note =
                "the times vary widely; a quieter machine or more --runs narrows the intervals";
            notes.push(note.into());
        }
        let half_of_a_run = median(&self.cubetab.timing.samples).map(|time| time / 2.0);
        if median(&self.start_up) > half_of_a_run {
            let note = "the input is so small that the start of the process is most of cubetab's \
                        time; a larger --count shows throughput";
            notes.push(note.into());
        }
        notes
    }
}
