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

pub fn legal_moves(rules: Rules, position: &str) -> Vec<&'static str> {
    links(rules).iter().copied().filter(|pegs| after(rules, position, pegs).is_some()).collect()
}

pub fn is_one_move(rules: Rules, from: &str, to: &str) -> bool {
    links(rules).iter().any(|pegs| after(rules, from, pegs).as_deref() == Some(to))
}

/// The positions that meet a goal, which may be `any`.
pub fn goals(rules: Rules, start: &str, goal: &str) -> Vec<String> {
    if goal != "any" {
        return vec![goal.to_string()];
    }
    letters(rules).chars().filter(|&peg| !start.ends_with(peg)).map(|peg| peg.to_string().repeat(start.len())).collect()
}

/// A seeded source of numbers, for runs too long to shrink.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn position(&mut self, rules: Rules, disks: usize) -> String {
        (0..disks).map(|_| char::from(self.pick(letters(rules).as_bytes()))).collect()
    }
}
