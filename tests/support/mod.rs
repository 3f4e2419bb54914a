//! An independent model of the puzzle, which shares no code with the crate: positions are strings of letters.
#![allow(dead_code)]

use std::collections::{HashMap, VecDeque};

use hanoi_tower::{Goal, Puzzle, Rules};
use proptest::test_runner::{Config, RngSeed};

pub const ALL_RULES: [Rules; 4] = [Rules::Classic, Rules::Adjacent, Rules::Cyclic, Rules::FourPegs];

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

pub fn puzzle(rules: Rules, start: &str, goal: &str) -> Puzzle {
    let goal = if goal == "any" { Goal::AnyTower } else { Goal::Position(goal.parse().unwrap()) };
    Puzzle::new(rules, start.parse().unwrap(), goal).unwrap()
}

pub fn letters(rules: Rules) -> &'static str {
    if rules == Rules::FourPegs { "ABCD" } else { "ABC" }
}

fn links(rules: Rules) -> &'static [&'static str] {
    match rules {
        Rules::Adjacent => &["AB", "BA", "BC", "CB"],
        Rules::Cyclic => &["AB", "BC", "CA"],
        Rules::FourPegs => &["AB", "AC", "AD", "BA", "BC", "BD", "CA", "CB", "CD", "DA", "DB", "DC"],
        _ => &["AB", "AC", "BA", "BC", "CA", "CB"],
    }
}

fn shift(position: &str, from: &str, to: &str) -> Option<String> {
    let disk = position.find(from)?;
    position.find(to).is_none_or(|below| below > disk).then(|| position.replacen(from, to, 1))
}

/// The position after a move such as `AC`, if it is legal.
pub fn after(rules: Rules, position: &str, pegs: &str) -> Option<String> {
    links(rules).contains(&pegs).then(|| shift(position, &pegs[..1], &pegs[1..])).flatten()
}

/// The distance from every position to the nearest of `goals`, by breadth-first search backwards.
pub fn distances_to(rules: Rules, goals: &[String]) -> HashMap<String, u128> {
    let mut distances: HashMap<String, u128> = goals.iter().map(|goal| (goal.clone(), 0)).collect();
    let mut queue: VecDeque<String> = goals.iter().cloned().collect();
    while let Some(position) = queue.pop_front() {
        let distance = distances[&position] + 1;
        for before in links(rules).iter().filter_map(|pegs| shift(&position, &pegs[1..], &pegs[..1])) {
            distances.entry(before.clone()).or_insert_with(|| {
                queue.push_back(before);
                distance
            });
        }
    }
    distances
}

pub fn all_positions(rules: Rules, disks: usize) -> Vec<String> {
    (0..disks).fold(vec![String::new()], |shorter, _| {
        shorter.iter().flat_map(|rest| letters(rules).chars().map(move |peg| format!("{rest}{peg}"))).collect()
    })
}

/// A position of these rules, made from any numbers.
pub fn position_from(rules: Rules, numbers: &[u8]) -> String {
    let pegs = letters(rules).as_bytes();
    numbers.iter().map(|&number| char::from(pegs[usize::from(number) % pegs.len()])).collect()
}
