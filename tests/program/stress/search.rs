//! The stages, the shrinking and the hints, with functions in place of programs.

use super::support::{failing_on, field, printing, records, right, solved, test_function, tester};
use crate::oracle;
use cubetab::Problem::{self, Coloring, Handedness, Schemes};
use cubetab::judge::stress::{Ending, Execution, Outcome, Report, Stage};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::time::Duration;

#[test]
fn the_inputs_are_valid_and_cover_the_domain() {
    for (problem, domain) in [(Handedness, 48), (Schemes, 720), (Coloring, 150)] {
        let mut sizes = Vec::new();
        let report = test_function(tester(problem).seed(u64::MAX), |input| {
            problem.validate(input.as_bytes()).unwrap();
            let records = records(problem, input);
            sizes.push((records.len(), BTreeSet::from_iter(records).len()));
            right(problem, input)
        });
        assert_eq!(report["verdict"], "accepted");
        assert_eq!(sizes[..2], [(3, 3), (domain, domain)]);
        assert_eq!(sizes.last().unwrap().0, sizes.iter().max().unwrap().0);
        assert!(
            report["passed"]
                .to_string()
                .contains(&format!(" {domain} "))
        );
    }
}

#[test]
fn the_seed_alone_decides_the_inputs() {
    let inputs = |seed| {
        let mut inputs = Vec::new();
        test_function(tester(Handedness).each(true).seed(seed), |input| {
            inputs.push(input.to_owned());
            right(Handedness, input)
        });
        inputs
    };
    assert_eq!(inputs(1), inputs(1));
    assert_ne!(inputs(1), inputs(2));
}

#[test]
fn a_fault_keeps_the_records_that_it_needs() {
    let needed = ["162534", "615234", "345261"];
    let program = failing_on(Handedness, |dice| needed.iter().all(|n| dice.contains(n)));
    let report = test_function(tester(Handedness), program);
    let mut kept = records(Handedness, field(&report, "input"));
    kept.sort();
    assert_eq!(kept, ["162534", "345261", "615234"]);
    assert!(report["minimal"] == true && report["hint"].is_null());

    let report = test_function(tester(Schemes), failing_on(Schemes, |dice| dice.len() > 99));
    assert!(field(&report, "input").starts_with("100\n1 2 3 4 5 6\n"));
}

#[test]
fn letters_are_simplified_as_far_as_the_fault_allows() {
    for letter in ["B", "Z"] {
        let program = failing_on(Coloring, |cases| cases.concat().contains(letter));
        let report = test_function(tester(Coloring), program);
        let letters = BTreeSet::from_iter(field(&report, "input").matches(char::is_alphabetic));
        assert!(letters.contains(letter) && letters.iter().all(|l| ["A", letter].contains(l)));
    }
}

#[test]
fn shrinking_says_when_its_time_ran_out() {
    let tester = tester(Schemes).shrink_time(Duration::ZERO);
    let report = test_function(tester, failing_on(Schemes, |dice| dice.len() > 99));
    assert_eq!(report["minimal"], false);
    assert!(field(&report, "input").starts_with("720\n"));
}

#[test]
fn the_face_order_of_any_program_is_found() {
    let orders = oracle::dice().filter(|&die| die == oracle::smallest(die, oracle::AXES));
    let orders = orders.map(|places| {
        let face = |place| places.iter().position(|&p| p == place).unwrap();
        String::from_iter((1..=6).map(|place| &oracle::AXES[face(place)..][..1]))
    });
    for (i, order) in orders.enumerate() {
        for &problem in Problem::ALL {
            let places = |order: &str| oracle::relayout([1, 2, 3, 4, 5, 6], order, oracle::AXES);
            // Only `handedness` tells an order from its mirror image.
            let is_equivalent = |other: &str| {
                let turns = oracle::rotations(places(&order), oracle::AXES);
                let mirror = oracle::mirror(places(other), oracle::AXES);
                turns.contains(&places(other)) || problem != Handedness && turns.contains(&mirror)
            };
            if !is_equivalent(&problem.layout().to_string()) {
                let tester = tester(problem).each(i % 2 == 0);
                let report = test_function(tester, |input| solved(problem, &order, input));
                assert!(is_equivalent(field(&report, "layout")), "{order}: {report}");
            }
        }
    }
}

#[test]
fn a_program_with_one_answer_is_told_of_each() {
    for (problem, order) in [(Handedness, "RLBFUD"), (Coloring, "UFRBLD")] {
        let program = |input: &str| solved(problem, order, input.lines().next().unwrap());
        let report = test_function(tester(problem), program);
        assert!(field(&report, "hint").contains("--each"));
        let report = test_function(tester(problem).each(true), program);
        assert_eq!(report["verdict"], "accepted");
        assert!(test_function(tester(problem), |_| "hello".into())["hint"].is_null());
    }
}

#[test]
fn a_report_has_the_same_result_typed_and_as_json() {
    let typed = |report: Report| {
        let json: Value = serde_json::from_str(&report.json()).unwrap();
        let seconds = |time: Option<Duration>| time.map(|time| time.as_secs_f64());
        let from_methods = json!({
            "verdict": report.verdict().to_string(),
            "passed": report.passed(),
            "notes": report.notes(),
            "peak_mib": report.peak_mib(),
            "seconds": report.time().as_secs_f64(),
            "cpu_seconds": seconds(report.cpu_time()),
            "cubetab_seconds": seconds(report.cubetab_time()),
            "failed_in": report.failed_in(),
            "input": report.failing_input(),
            "minimal": report.is_minimal(),
            "repeatable": report.is_repeatable(),
            "output": report.output(),
            "expected": report.expected(),
            "stderr": report.stderr().map(oracle::text),
            "last_words": report.last_words(),
            "reason": report.reason(),
            "hint": report.hint(),
            "layout": report.layout().map(|layout| layout.to_string()),
        });
        // Both go through text, which may change a number's last digit.
        let from_methods: Value = serde_json::from_str(&from_methods.to_string()).unwrap();
        let [all, present] = [&from_methods, &json].map(|object| object.as_object().unwrap());
        assert!(
            all.iter().all(|(name, value)| json[name] == *value),
            "{json}"
        );
        assert!(present.keys().all(|name| all.contains_key(name)), "{json}");
        (
            report.verdict(),
            report.layout().map(|layout| layout.to_string()),
        )
    };
    let in_order = |order| {
        let program = |input: &str, _: &str| Ok(printing(solved(Coloring, order, input)));
        typed(tester(Coloring).each(true).test(program).unwrap())
    };
    assert_eq!(in_order("UFRBLD"), (Outcome::Accepted, None));
    assert_eq!(in_order("UFRLBD"), (Outcome::Wrong, Some("UFRLBD".into())));

    let crash = Execution::new(Ending::Crashed, "1".into(), "oops".into(), Duration::MAX);
    assert_eq!(
        (crash.ending(), crash.output(), crash.stderr(), crash.time()),
        (Ending::Crashed, &b"1"[..], &b"oops"[..], Duration::MAX)
    );
    let report = tester(Schemes).test(|_, _| Ok(crash.clone()));
    assert_eq!(typed(report.unwrap()), (Outcome::Crashed, None));
}

#[test]
fn a_report_has_what_the_run_had_and_what_the_caller_adds() {
    let second = Duration::from_secs(1);
    let crash = Execution::new(Ending::Crashed, "ri".into(), "oops".into(), second);
    let crash = crash
        .with_cpu_time(Some(second / 4))
        .with_peak_kib(Some(2048));
    let report = tester(Handedness).test(|_, _| Ok(crash.clone())).unwrap();
    assert_eq!(report.stage(), Some(Stage::Sample));
    let report = report
        .with_fact("team", "blue")
        .with_note("late")
        .with_reason("or not");
    let expected = json!({
        "verdict": "crashed", "passed": [], "failed_in": "the sample",
        "input": "162534\n", "minimal": true, "repeatable": true,
        "output": "ri", "expected": "right\n", "stderr": "oops", "last_words": ["oops"],
        "reason": "it crashed\nor not", "hint": null, "layout": null,
        "seconds": 1.0, "cpu_seconds": 0.25, "peak_mib": 2.0, "notes": ["late"], "team": "blue",
    });
    assert_eq!(
        serde_json::from_str::<Value>(&report.json()).unwrap(),
        expected
    );
}
