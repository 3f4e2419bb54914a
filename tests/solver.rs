mod support;

use hanoi_tower::{Goal, Peg, Plan, Position, Puzzle, PuzzleError, Rules, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;
use support::*;

fn plan(rules: Rules, start: &str, goal: &str) -> Plan {
    Solver::new(puzzle(rules, start, goal)).plan()
}

fn from(solver: &Solver, position: &str) -> Plan {
    solver.plan_from(position.parse().unwrap()).unwrap()
}

/// Plays a plan in the independent model, and returns where it ends.
fn replay(rules: Rules, start: &str, plan: &Plan) -> String {
    let mut position = start.to_string();
    for (index, step) in plan.steps().enumerate() {
        assert_eq!(position.find(&step.from.to_string()), Some(usize::from(step.disk.number()) - 1));
        position = after(rules, &position, &step.to_move().to_string()).expect("a legal move");
        assert_eq!(plan.position_after(index as u128 + 1).to_string(), position);
    }
    position
}

fn answers(section: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("data/answers.json")).unwrap();
    all[section].as_array().unwrap().clone()
}

#[test]
fn classic_matches_a_search_from_every_position_up_to_seven_disks() {
    for disks in 1..=7 {
        let goal = "C".repeat(disks);
        let solver = Solver::new(Puzzle::classic(disks as u8).unwrap());
        let distances = distances_to(Rules::Classic, &[goal]);
        assert_eq!(distances.len(), 3usize.pow(disks as u32));
        for (position, &distance) in &distances {
            let plan = from(&solver, position);
            assert_eq!(plan.len(), distance, "{position}");
            if let Some(step) = plan.step(0) {
                let next = after(Rules::Classic, position, &step.to_move().to_string()).unwrap();
                assert_eq!(distances[&next], distance - 1);
            }
        }
    }
}

#[test]
fn every_pair_up_to_four_disks_matches_a_search() {
    for rules in ALL_RULES {
        for goal in (1..=4).flat_map(|disks| all_positions(rules, disks)) {
            let solver = Solver::new(puzzle(rules, &goal, &goal));
            for (start, distance) in distances_to(rules, std::slice::from_ref(&goal)) {
                let plan = from(&solver, &start);
                assert_eq!((plan.len(), plan.is_shortest()), (distance, true), "{rules:?} {start} to {goal}");
                assert_eq!(replay(rules, &start, &plan), goal);
            }
        }
    }
}

#[test]
fn any_tower_is_the_nearest_one_away_from_the_start() {
    for rules in ALL_RULES {
        for home in letters(rules).chars() {
            let towers: Vec<String> =
                letters(rules).chars().filter(|&peg| peg != home).map(|peg| peg.to_string().repeat(5)).collect();
            let solver = Solver::new(puzzle(rules, &format!("ABCA{home}"), "any"));
            for (position, distance) in distances_to(rules, &towers) {
                let plan = from(&solver, &position);
                assert_eq!((plan.len(), plan.is_shortest()), (distance, true), "{rules:?} {position}");
                assert!(towers.contains(&plan.position_after(distance).to_string()));
            }
        }
    }
}

#[test]
fn one_table_serves_every_tower_on_four_pegs() {
    let distances = distances_to(Rules::FourPegs, &["D".repeat(6)]);
    let solver = Solver::new(puzzle(Rules::FourPegs, &"A".repeat(12), "any"));
    for (position, &distance) in distances.iter().filter(|known| known.0.starts_with("AC")) {
        for peg in ["B", "C", "D"] {
            let swapped = position.replace('D', "-").replace(peg, "D").replace('-', peg);
            assert_eq!(from(&solver, &(swapped + &peg.repeat(6))).len(), distance, "{position} on {peg}");
        }
    }
}

#[test]
fn towers_match_the_known_answers() {
    for row in answers("towers") {
        let tower = |peg: &str| peg.repeat(row["disks"].as_u64().unwrap() as usize);
        for (name, rules, goal) in [
            ("classic", Rules::Classic, "C"),
            ("adjacent", Rules::Adjacent, "C"),
            ("cyclicToB", Rules::Cyclic, "B"),
            ("cyclicToC", Rules::Cyclic, "C"),
            ("fourPegs", Rules::FourPegs, "D"),
        ] {
            let plan = plan(rules, &tower("A"), &tower(goal));
            assert_eq!(plan.len().to_string(), row[name], "{name} {}", row["disks"]);
            assert!(plan.is_shortest());
        }
    }
}

#[test]
fn pairs_match_the_known_answers() {
    for row in answers("pairs") {
        let rules = match (row["rules"].as_str().unwrap(), row["pegs"].as_u64()) {
            (_, Some(4)) => Rules::FourPegs,
            ("adjacent", _) => Rules::Adjacent,
            ("cyclic", _) => Rules::Cyclic,
            _ => Rules::Classic,
        };
        let plan = plan(rules, row["start"].as_str().unwrap(), row["goal"].as_str().unwrap());
        assert_eq!(plan.len().to_string(), row["moves"], "{row}");
        assert_eq!(plan.position_after(plan.len()).to_string(), row["goal"]);
    }
}

#[test]
fn positions_along_64_disks_match_the_known_answers() {
    let plan = Solver::new(Puzzle::classic(64).unwrap()).plan();
    for row in answers("classicAfterMove") {
        assert_eq!(plan.position_after(row["move"].as_str().unwrap().parse().unwrap()).to_string(), row["position"]);
    }
}

#[test]
fn four_pegs_stay_exact_all_along_the_route_between_towers() {
    for (disks, goal) in [(11, "D"), (17, "B"), (23, "any"), (64, "D")] {
        let (start, goal) = ("A".repeat(disks), if goal == "any" { goal.into() } else { goal.repeat(disks) });
        let solver = Solver::new(puzzle(Rules::FourPegs, &start, &goal));
        let whole = solver.plan();
        assert_eq!(replay(Rules::FourPegs, &start, &whole).len(), disks);
        for made in (0..=whole.len()).step_by(if disks == 64 { 7 } else { 1 }) {
            let rest = solver.plan_from(whole.position_after(made)).unwrap();
            assert_eq!((rest.len(), rest.is_shortest()), (whole.len() - made, true), "{disks} disks, move {made}");
        }
    }
}

#[test]
fn four_pegs_ignore_large_disks_that_are_in_place() {
    let small = plan(Rules::FourPegs, "BDACBBBA", "DBDDDDDD");
    let tail = "ABCD".repeat(14);
    let large = plan(Rules::FourPegs, &format!("BDACBBBA{tail}"), &format!("DBDDDDDD{tail}"));
    assert_eq!((small.len(), large.len(), large.is_shortest()), (18, 18, true));
}

#[test]
fn bad_positions_are_named() {
    let three: Position = "AAA".parse().unwrap();
    assert_eq!("".parse::<Position>(), Err(PuzzleError::DiskCount));
    assert_eq!("A".repeat(257).parse::<Position>(), Err(PuzzleError::DiskCount));
    assert_eq!("AX".parse::<Position>(), Err(PuzzleError::NotAPeg('X')));
    let to = |goal: &str| Puzzle::new(Rules::Cyclic, three, Goal::Position(goal.parse().unwrap()));
    assert_eq!(to("AAD"), Err(PuzzleError::NoSuchPeg(Peg::D)));
    assert_eq!(to("AA"), Err(PuzzleError::DifferentSizes));
    assert_eq!(Solver::new(Puzzle::classic(4).unwrap()).plan_from(three), Err(PuzzleError::DifferentSizes));
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn samples_up_to_eight_disks_match_a_search(disks in 5..=8usize, numbers in vec(vec(any::<u8>(), 8), 30)) {
        for rules in ALL_RULES {
            let goal = position_from(rules, &numbers[0][..disks]);
            let distances = distances_to(rules, std::slice::from_ref(&goal));
            let solver = Solver::new(puzzle(rules, &goal, &goal));
            for start in numbers.iter().map(|numbers| position_from(rules, &numbers[..disks])) {
                let plan = from(&solver, &start);
                prop_assert_eq!(plan.len(), distances[&start]);
                prop_assert_eq!(&replay(rules, &start, &plan), &goal);
            }
        }
    }

    #[test]
    fn a_bound_on_four_pegs_falls_with_every_step(pairs in vec(any::<(u8, u8)>(), 11..=16), tower in any::<bool>()) {
        let (start, goal): (Vec<u8>, Vec<u8>) = pairs.into_iter().unzip();
        let goal = if tower { "any".into() } else { position_from(Rules::FourPegs, &goal) };
        let mut position = position_from(Rules::FourPegs, &start);
        let puzzle = puzzle(Rules::FourPegs, &position, &goal);
        let solver = Solver::new(puzzle);
        let mut plan = solver.plan();
        prop_assert!(puzzle.is_solved(replay(Rules::FourPegs, &position, &plan).parse().unwrap()));
        while let Some(step) = plan.step(0) {
            position = after(Rules::FourPegs, &position, &step.to_move().to_string()).unwrap();
            let rest = from(&solver, &position);
            prop_assert!(rest.len() < plan.len());
            prop_assert!(!plan.is_shortest() || rest.len() == plan.len() - 1);
            plan = rest;
        }
        prop_assert!(puzzle.is_solved(position.parse().unwrap()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn up_to_64_disks_a_seek_leaves_the_rest_and_a_step_takes_one(
        pairs in vec(any::<(u8, u8)>(), 1..=64),
        seek in any::<u128>(),
    ) {
        let (start, goal): (Vec<u8>, Vec<u8>) = pairs.into_iter().unzip();
        for rules in ALL_RULES {
            let solver = Solver::new(puzzle(rules, &position_from(rules, &start), &position_from(rules, &goal)));
            let whole = solver.plan();
            let seek = seek % (whole.len() + 1);
            let mut position = whole.position_after(seek).to_string();
            let mut left = whole.len() - seek;
            for _ in 0..20 {
                let rest = from(&solver, &position);
                prop_assert!(if whole.is_shortest() { rest.len() == left } else { rest.len() <= left }, "{:?}", rules);
                let Some(step) = rest.step(0) else { break };
                position = after(rules, &position, &step.to_move().to_string()).unwrap();
                left = rest.len() - 1;
            }
        }
    }
}
