//! The results for programs.

use super::comparison::Place;
use super::machine;
use super::race::{Entrant, Race};
use super::statistics::Ratio;
use super::timing::Timing;
use serde::Serialize;

#[derive(Serialize)]
struct Report<'a> {
    cpu: String,
    vector_instructions: &'a str,
    records: u64,
    results: Vec<Row<'a>>,
    #[serde(flatten)]
    races: Option<Races<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    problem: &'a str,
    path: &'a str,
    records: u64,
    bytes: usize,
    samples: &'a [f64],
    records_per_second: Option<u64>,
    mb_per_second: Option<f64>,
    ns_per_record: Option<f64>,
    #[serde(flatten)]
    program: Option<ProgramFields<'a>>,
}

#[derive(Serialize)]
struct ProgramFields<'a> {
    program: String,
    command: String,
    peak_mib: Option<f64>,
    #[serde(flatten)]
    ratio: RatioFields,
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct RatioFields {
    ratio: Option<f64>,
    ratio_low: Option<f64>,
    ratio_high: Option<f64>,
}

#[derive(Serialize)]
struct Races<'a> {
    comparisons: Vec<Comparison>,
    notes: &'a [&'a str],
}

#[derive(Serialize)]
struct Comparison {
    records: u64,
    ranking: Vec<PlaceFields>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct PlaceFields {
    program: String,
    #[serde(flatten)]
    ratio: RatioFields,
    clear: Option<bool>,
}

pub fn of_solvers(timings: &[Timing]) -> String {
    report(
        timings.iter().map(|timing| row(timing, None)).collect(),
        None,
    )
}

pub fn of_races(races: &[Race], notes: &[&str]) -> String {
    let rows = races.iter().flat_map(|race| {
        race.entrants()
            .map(|entrant| program_row(entrant, &race.cubetab))
    });
    let comparisons = races.iter().map(comparison).collect();
    report(rows.collect(), Some(Races { comparisons, notes }))
}

fn report(results: Vec<Row>, races: Option<Races>) -> String {
    let report = Report {
        cpu: machine::cpu_name(),
        vector_instructions: machine::vector_instructions(),
        records: results[0].records,
        results,
        races,
    };
    serde_json::to_string_pretty(&report).expect("every key is text") + "\n"
}

fn row<'a>(timing: &'a Timing, program: Option<ProgramFields<'a>>) -> Row<'a> {
    let rates = timing.rates();
    let in_tenths = |number: f64| (10.0 * number).round() / 10.0;
    Row {
        problem: timing.problem.name(),
        path: timing.path,
        records: timing.records,
        bytes: timing.bytes,
        samples: &timing.samples,
        records_per_second: rates.map(|rates| rates.records_per_second),
        mb_per_second: rates.map(|rates| in_tenths(rates.mb_per_second)),
        ns_per_record: rates.map(|rates| in_tenths(rates.ns_per_record)),
        program,
    }
}

fn program_row<'a>(entrant: &'a Entrant, cubetab: &Entrant) -> Row<'a> {
    let program = ProgramFields {
        program: entrant.program.name(),
        command: entrant.program.command(),
        peak_mib: entrant.peak_mib,
        ratio: ratio_fields(entrant.ratio_to(cubetab)),
        error: entrant.fault.as_ref().map(|fault| fault.cause.as_str()),
    };
    row(&entrant.timing, Some(program))
}

fn comparison(race: &Race) -> Comparison {
    let place = |place: Place| {
        let ratio = place.behind.map(|(_, ratio)| ratio);
        PlaceFields {
            program: place.entrant.program.name(),
            ratio: ratio_fields(ratio),
            clear: ratio.map(Ratio::is_clearly_above_one),
        }
    };
    Comparison {
        records: race.cubetab.timing.records,
        ranking: race.ranking().into_iter().map(place).collect(),
        notes: race.notes(),
    }
}

fn ratio_fields(ratio: Option<Ratio>) -> RatioFields {
    let interval = ratio.and_then(|ratio| ratio.interval);
    RatioFields {
        ratio: ratio.map(|ratio| ratio.median),
        ratio_low: interval.map(|interval| interval.low),
        ratio_high: interval.map(|interval| interval.high),
    }
}
