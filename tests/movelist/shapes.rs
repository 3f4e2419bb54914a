//! Every program's output is read, whether it is right, spoiled, cut short or printed in a loop.

use hanoi_tower::movelist::{Report, Verdict};

use crate::check;
use crate::program::Program;

/// Fails with every program of which `complain` has something to say, as one heuristic seldom breaks just one.
fn each_program(complain: impl Fn(Program) -> Option<String>) {
    let tell = |program: Program| Some(format!("{:?} {}: {}", program.each, program.pegs, complain(program.clone())?));
    let complaints: Vec<String> = Program::all().into_iter().filter_map(tell).collect();
    assert!(complaints.is_empty(), "{} misread:\n{}", complaints.len(), complaints.join("\n"));
}

fn outline(report: &Report) -> String {
    let Report { verdict, disks, moves, line, end_peg, .. } = report;
    let cause = report.fault.map(|fault| fault.cause);
    format!(
        "{verdict:?} {cause:?} n{disks} m{moves} line {line:?} {end_peg:?} runs {} {:?}",
        report.runs.len(),
        report.reading.pegs
    )
}

#[test]
fn a_solution_is_shortest() {
    each_program(|program| {
        [3, 4, 2, 5, 8].into_iter().find_map(|disks| {
            let report = check(&program.run(disks).text);
            let found = (report.verdict, report.disks, report.reached_goal, report.runs.len());
            (found != (Verdict::Shortest, disks as u8, true, 1)).then(|| format!("{disks}: {}", outline(&report)))
        })
    });
}

#[test]
fn a_spoiled_move_never_passes() {
    each_program(|program| {
        (2..=4).find_map(|disks| {
            let right = program.run(disks).moves;
            let spoils = (0..right.len() * 9).map(|case| (case / 9, case / 3 % 3, case % 3));
            spoils.filter(|&(at, from, to)| (right[at].1, right[at].2) != (from, to)).find_map(|spoil| {
                let report = check(&Program { spoil: Some(spoil), ..program.clone() }.run(disks).text);
                (report.verdict == Verdict::Shortest).then(|| format!("{disks} {spoil:?}: {}", outline(&report)))
            })
        })
    });
}

#[test]
fn an_illegal_move_is_found_where_it_is() {
    each_program(|program| {
        [(3, 1, 0, 2), (3, 3, 0, 1), (3, 4, 0, 1), (4, 7, 0, 1), (5, 30, 1, 2)].into_iter().find_map(
            |(disks, at, from, to)| {
                let report = check(&Program { spoil: Some((at, from, to)), ..program.clone() }.run(disks).text);
                let found = (report.verdict, report.moves as usize);
                (found != (Verdict::Illegal, at)).then(|| format!("{disks} at {at}: {}", outline(&report)))
            },
        )
    });
}

#[test]
fn output_that_stops_early_is_unfinished() {
    each_program(|program| {
        [(3, 5), (4, 13)].into_iter().find_map(|(disks, kept)| {
            let output = program.run(disks);
            let report = check(&output.text[..output.offsets[kept]]);
            let found = (report.verdict, report.moves as usize);
            (found != (Verdict::Unfinished, kept)).then(|| format!("{disks}: {}", outline(&report)))
        })
    });
}

#[test]
fn each_run_of_a_loop_is_reported() {
    each_program(|program| {
        [1..=3, 2..=4].into_iter().find_map(|sizes| {
            let text: String =
                sizes.clone().map(|disks| format!("n = {disks}\n{}\n", program.run(disks).text)).collect();
            let report = check(&text);
            let found = report.runs.iter().map(|run| (run.verdict, usize::from(run.disks)));
            (!found.eq(sizes.clone().map(|disks| (Verdict::Shortest, disks))))
                .then(|| format!("{sizes:?}: {}", outline(&report)))
        })
    });
}
