//! Reading programs' output. The shapes and their expected verdicts are model-labelled.

mod support;

use hanoi_tower::movelist::{Cause, Checker, Expected, Mistake, OtherReading, Report, Verdict};
use proptest::prelude::*;

type Moves = Vec<(usize, usize, usize)>;

fn check_for(text: &str, disks: Option<u8>) -> Report {
    let mut checker = Checker::new(Expected { disks, goal: None });
    checker.push(text);
    while !checker.work() {}
    checker.report().unwrap().clone()
}

fn check(text: &str) -> Report {
    check_for(text, None)
}

fn solver(n: usize, [from, via, to]: [usize; 3], bug: Option<Mistake>) -> Moves {
    if n == 0 || n == 1 && bug == Some(Mistake::MissingBaseMove) {
        return Vec::new();
    }
    let first = if bug == Some(Mistake::FirstCallSwapped) { [from, via, to] } else { [from, to, via] };
    let second = if bug == Some(Mistake::SecondCallSwapped) { [from, via, to] } else { [via, from, to] };
    let own = if bug == Some(Mistake::PrintedBackwards) { (n, to, from) } else { (n, from, to) };
    [solver(n - 1, first, bug), vec![own], solver(n - 1, second, bug)].concat()
}

fn solution(n: usize) -> Moves {
    solver(n, [0, 1, 2], None)
}

/// In a format, `#` is the step, `%` the disk, `$` the source and `@` the target.
fn print(moves: &Moves, format: &str, pegs: &str) -> String {
    let pegs: Vec<&str> = pegs.split(' ').collect();
    let line = |(step, &(disk, from, to)): (usize, &(usize, usize, usize))| {
        let numbered = format.replace('#', &(step + 1).to_string()).replace('%', &disk.to_string());
        numbered.replace('$', pegs[from]).replace('@', pegs[to])
    };
    moves.iter().enumerate().map(line).collect()
}

const PLAIN: &str = "Move disk % from $ to @\n";
const PEGS: [&str; 10] =
    ["A B C", "1 2 3", "0 1 2", "x y z", "S A D", "А Б В", "А В С", "left middle right", "T1 T2 T3", "Ａ Ｂ Ｃ"];
const SHAPES: [(&str, &str); 18] = [
    ("", PLAIN),
    ("Enter n: ", "Take disk % from rod $ to rod @\r"),
    ("", "Move disk % to @ from $\n"),
    ("", "Step #: $ => @\n"),
    ("", "[12:00:#] INFO \x1b[32m$\x1b[0m -> @\n"),
    ("", "$ @\n"),
    ("[", "('$', '@'), "),
    ("[\n", " {\n  \"from\": \"$\",\n  \"to\": \"@\"\n },\n"),
    ("", "$->@, "),
    ("", "Move disk % from $ to @. "),
    ("| Step | To | From |\n|---|---|---|\n", "| # | @ | $ |\n"),
    ("\u{feff}Move,Disk,From,To,Progress\r\n", "#,%,$,@,closer\r\n"),
    ("\u{feff}Ход;Диск;Откуда;Куда;Оценка\r\n", "#;%;$;@;не ближе\r\n"),
    ("Ход\tДиск\tОт\tКъм\tОценка\n", "#\t%\t$\t@\n"),
    ("", "把第%个盘从$移到@\n"),
    ("", "Переложить диск % с $ на @\n"),
    ("Solving from the start\n", "Move disk % from $ to @\nstate: [7, 8] [9] []\n\n"),
    ("", "Bewege Scheibe % von $ nach @\n"),
];

#[test]
fn the_samples_get_their_reports() {
    let data: serde_json::Value = serde_json::from_str(include_str!("data/move-lists.json")).unwrap();
    for sample in data.as_object().unwrap().values().find_map(|value| value.as_array()).unwrap() {
        let report = serde_json::to_value(check(sample["text"].as_str().unwrap())).unwrap();
        for (field, value) in sample["expect"].as_object().unwrap() {
            assert_eq!(&report[field], value, "{field} of {}", sample["name"]);
        }
    }
}

#[test]
fn every_shape_reads_with_every_set_of_names() {
    let mut misread = Vec::new();
    for (head, format) in SHAPES {
        for pegs in PEGS {
            for n in [2, 3, 6] {
                let report = check(&(head.to_owned() + &print(&solution(n), format, pegs)));
                if (report.verdict, report.disks, report.reached_goal) != (Verdict::Shortest, n as u8, true) {
                    misread.push(format!("{format:?} {pegs} {n}"));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn other_habits_of_programs_are_read() {
    let moves = solution(3);
    let plain = print(&moves, PLAIN, "A B C");
    for text in [
        print(&moves, "$@ ", "A B C"),
        print(&moves, PLAIN, "Tom Dick Harry"),
        print(&moves, PLAIN, "source auxiliary destination"),
        print(&moves, "hanoi(%, A, B, C)\nhanoi(0, $, @, B)\nMove $ to @\n", "A B C"),
        plain.replace("Move disk 1 from", "Now moving the top disk 1 from"),
        format!("Goal: A -> C\n{}", print(&moves, "$ -> @\n", "A B C")),
    ] {
        let report = check(&text);
        assert_eq!((report.verdict, report.disks, report.reached_goal), (Verdict::Shortest, 3, true), "{text}");
    }
}

#[test]
fn each_run_of_a_loop_is_reported() {
    for (heading, format) in [("n = %\n", PLAIN), ("\n", "$@\n"), ("", "$ -> @\n")] {
        let run = |n: usize| heading.replace('%', &n.to_string()) + &print(&solution(n), format, "A B C");
        let text: String = (1..=3).map(run).collect();
        let runs: Vec<_> = check(&text).runs.iter().map(|run| (run.verdict, run.disks)).collect();
        assert_eq!(runs, [1, 2, 3].map(|n| (Verdict::Shortest, n)), "{text}");
        assert_eq!(check_for(&text, Some(2)).run, 1);
        assert_eq!(check_for(&text, Some(4)).verdict, Verdict::Unfinished);
    }
}

#[test]
fn a_damaged_line_is_reported() {
    for damage in ["Move disk 3 from A to", "Move disk x from A to C", "segfault", "???", "Move disk 3 from A to D"] {
        let report = check(&print(&solution(3), PLAIN, "A B C").replace("Move disk 3 from A to C", damage));
        assert_eq!((report.line, report.moves), (Some(4), 3), "{damage}");
    }
}

#[test]
fn real_bugs_are_recognised() {
    use Mistake::*;
    for bug in [FirstCallSwapped, SecondCallSwapped, MissingBaseMove, PrintedBackwards] {
        for n in 3..=8 {
            let report = check(&print(&solver(n, [0, 1, 2], Some(bug)), PLAIN, "A B C"));
            assert_eq!((report.verdict, report.runs[0].mistake), (Verdict::Illegal, Some(bug)), "{n} disks");
        }
    }
    let report = check(&print(&solver(3, [0, 1, 2], Some(PrintedBackwards)), "$ @\n", "1 2 3"));
    assert_eq!(report.verdict, Verdict::Illegal);
    assert_eq!(report.alternative.map(|other| other.reading), Some(OtherReading::TargetFirst));
}

#[test]
fn unreadable_text_says_why() {
    for (text, cause) in [
        (" \n".to_owned(), Cause::Empty),
        ("PK\x03\x04\0\0\0".to_owned(), Cause::Binary),
        ("word ".repeat(100_000), Cause::LineTooLong),
        ("Move disk 99999999999 from A to C".to_owned(), Cause::AbsurdDisk),
    ] {
        assert_eq!(check(&text).fault.map(|fault| fault.cause), Some(cause));
    }
}

proptest! {
    #![proptest_config(support::seeded(400))]

    #[test]
    fn a_solution_is_shortest_until_a_move_is_spoiled(
        shape in 0..SHAPES.len(), pegs in 0..PEGS.len(), n in 2..7usize, at: usize, by in 1..9usize,
    ) {
        let ((head, format), mut moves) = (SHAPES[shape], solution(n));
        let verdict = |moves: &Moves| check(&(head.to_owned() + &print(moves, format, PEGS[pegs]))).verdict;
        prop_assert_eq!(verdict(&moves), Verdict::Shortest);
        let spoiled = &mut moves[at % ((1 << n) - 1)];
        (spoiled.1, spoiled.2) = ((spoiled.1 + by / 3) % 3, (spoiled.2 + by) % 3);
        prop_assert_ne!(verdict(&moves), Verdict::Shortest);
    }
}
