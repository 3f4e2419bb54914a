//! Every program's output is read, whether it is right, spoiled, cut short or printed in a loop.

use hanoi_tower::movelist::{Run, Verdict};

use crate::program::Program;
use crate::{check, report};

/// Fails with every program of which `complain` has something to say, as one heuristic seldom breaks just one.
pub fn each_of(programs: impl Iterator<Item = Program>, complain: impl Fn(Program) -> Option<String>) {
    let tell = |program: Program| Some(format!("{:?} {}: {}", program.each, program.pegs, complain(program.clone())?));
    let complaints: Vec<String> = programs.filter_map(tell).collect();
    assert!(complaints.is_empty(), "{} misread:\n{}", complaints.len(), complaints.join("\n"));
}

fn each_program(complain: impl Fn(Program) -> Option<String>) {
    each_of(Program::all().into_iter(), complain);
}

fn outline(run: &Run) -> String {
    serde_json::to_string(run).unwrap()
}

#[test]
fn a_solution_is_shortest() {
    each_program(|program| {
        [3, 4, 2, 5, 8].into_iter().find_map(|disks| {
            let runs = report(&program.run(disks).text).runs;
            let found = (runs.len(), runs[0].verdict, runs[0].disks, runs[0].end_peg);
            (found != (1, Verdict::Shortest, disks as u8, Some('C'))).then(|| format!("{disks}: {}", outline(&runs[0])))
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
                let run = check(&Program { spoil: Some(spoil), ..program.clone() }.run(disks).text);
                (run.verdict == Verdict::Shortest).then(|| format!("{disks} {spoil:?}: {}", outline(&run)))
            })
        })
    });
}

#[test]
fn a_wrong_disk_number_is_found_wherever_it_is_printed() {
    let elsewhere = ["{f} -> {t} [{d}]\n", "{f} {t} ({d})\n", "[{d}] {f} {t}\n", "{f} to {t} (size {d}), move {s}\n"];
    let programs = Program::all().into_iter().filter(|program| program.each.contains("{d}"));
    let programs =
        programs.chain(elsewhere.iter().flat_map(|each| ["A,B,C", "1,2,3"].map(|pegs| Program::new(each, pegs))));
    each_of(programs, |program| {
        [(3, 3, 2), (3, 5, 3), (3, 1, 3), (4, 9, 3), (4, 7, 1)].into_iter().find_map(|(disks, at, disk)| {
            let run = check(&Program { misnumber: Some((at, disk)), ..program.clone() }.run(disks).text);
            let found = (run.verdict, run.moves as usize);
            (found != (Verdict::Illegal, at)).then(|| format!("{disks} at {at}: {found:?}"))
        })
    });
}

#[test]
fn an_illegal_move_is_found_where_it_is() {
    each_program(|program| {
        [(3, 1, 0, 2), (3, 3, 0, 1), (3, 4, 0, 1), (4, 7, 0, 1), (5, 30, 1, 2)].into_iter().find_map(
            |(disks, at, from, to)| {
                let run = check(&Program { spoil: Some((at, from, to)), ..program.clone() }.run(disks).text);
                let found = (run.verdict, run.moves as usize);
                (found != (Verdict::Illegal, at)).then(|| format!("{disks} at {at}: {}", outline(&run)))
            },
        )
    });
}

#[test]
fn output_that_stops_early_is_unfinished() {
    each_program(|program| {
        [(3, 5), (4, 13)].into_iter().find_map(|(disks, kept)| {
            let output = program.run(disks);
            let run = check(&output.text[..output.offsets[kept]]);
            let found = (run.verdict, run.moves as usize);
            (found != (Verdict::Unfinished, kept)).then(|| format!("{disks}: {}", outline(&run)))
        })
    });
}

#[test]
fn each_run_of_a_loop_is_reported() {
    each_program(|program| {
        [1..=3, 2..=4].into_iter().find_map(|sizes| {
            let text: String =
                sizes.clone().map(|disks| format!("n = {disks}\n{}\n", program.run(disks).text)).collect();
            let found: Vec<_> = report(&text).runs.iter().map(|run| (run.verdict, usize::from(run.disks))).collect();
            let wanted: Vec<_> = sizes.map(|disks| (Verdict::Shortest, disks)).collect();
            (found != wanted).then(|| format!("{found:?}"))
        })
    });
}
