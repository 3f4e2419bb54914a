//! Which columns of a group of like rows are the two pegs, the disk and the step.

use super::rows::LONGEST_ROW;
use super::template::{Template, index_of};
use super::tokens::{ARROW, BACK_ARROW, Family, Token};
use super::words::Sense;

/// Pairs of columns are tried among this many, which bounds the work on wide tables of numbers.
const MOST_CANDIDATES: usize = 10;

pub(super) struct Fields {
    pub template: Template,
    pub names: Vec<Token>,
    /// Another column holds the third peg, as a call trace does.
    pub third_peg: bool,
}

/// The commonest tokens of two columns, three at most.
fn commonest(rows: &[&[Token]], one: usize, other: usize) -> Vec<Token> {
    let (mut seen, mut counts, mut top) = (Vec::new(), [0; 8], Vec::new());
    for row in rows {
        for token in [&row[one], &row[other]] {
            let index = index_of(&seen, token).unwrap_or(seen.len());
            if index < counts.len() {
                counts[index] += 1;
                if index == seen.len() {
                    seen.push(*token);
                }
            }
        }
    }
    while top.len() < seen.len().min(3) {
        let mut best = 0;
        for index in 0..seen.len() {
            if counts[index] > counts[best] || counts[index] == counts[best] && seen[index].key < seen[best].key {
                best = index;
            }
        }
        counts[best] = 0;
        top.push(seen[best]);
    }
    top
}

fn count(rows: &[&[Token]], test: &dyn Fn(&[Token]) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}

/// What the fixed words just before a column call it: `From`, `To` or `Plain`.
fn label(tokens: &[Token], column: usize, floor: usize) -> Sense {
    for token in tokens[floor..column].iter().rev().take(3) {
        match token.sense {
            _ if token.key == 0 => break,
            Sense::From | Sense::First => return Sense::From,
            Sense::To | Sense::Last => return Sense::To,
            _ if token.is_letter() && token.key < 'd' as u32 => break,
            _ => {}
        }
    }
    Sense::Plain
}

/// `rows` is not empty, and its rows are of one length. `known` holds the pegs' names, if they are settled.
pub(super) fn find(rows: &[&[Token]], known: &[Token]) -> Option<Fields> {
    let (mut tokens, mut candidates, mut varies) = (Vec::new(), Vec::new(), 0u64);
    let mut families = [Family::Word; LONGEST_ROW];
    let mut dull = [0; LONGEST_ROW];
    for column in 0..rows[0].len() {
        let mut token = commonest(rows, column, column)[0];
        families[column] = token.family();
        // A peg seldom repeats what it was two moves ago, as the disk does, or counts up, as the step does.
        for index in 2..rows.len() {
            let [early, middle, late] = [2, 1, 0].map(|back| rows[index - back][column].key);
            dull[column] +=
                usize::from(late == early || late.wrapping_sub(middle) == 1 && middle.wrapping_sub(early) == 1);
        }
        let same = count(rows, &|row| row[column].key == token.key);
        let fixed = if token.family() == Family::Word { same * 4 > rows.len() * 3 } else { same == rows.len() };
        let labelled = token.sense <= Sense::Number && label(&tokens, column, 0) != Sense::Plain;
        let may_be_peg =
            labelled || if token.is_number() { token.value() < 5 } else { !fixed || token.family() != Family::Word };
        if may_be_peg && candidates.len() < MOST_CANDIDATES {
            candidates.push(column);
        }
        varies |= u64::from(!fixed) << column;
        if !fixed || token.is_number() {
            token.key = 0;
        }
        tokens.push(token);
    }
    let (mut best, mut best_score) = (None, 0);
    for (place, &other) in candidates.iter().enumerate() {
        for &one in &candidates[..place] {
            let names = if known.is_empty() { commonest(rows, one, other) } else { known.to_vec() };
            let named = |token: &Token| index_of(&names, token).is_some();
            let good = count(rows, &|row| named(&row[one]) && named(&row[other]) && row[one].key != row[other].key);
            let labels = (label(&tokens, one, 0), label(&tokens, other, one + 1));
            let arrow = (tokens[other].gap | tokens[(one + 1).max(other - 1)].gap) & (ARROW | BACK_ARROW);
            let directed = arrow != 0 || labels.1 != Sense::Plain && labels.0 != labels.1;
            let (family, other_family) = (families[one], families[other]);
            let wordy = |family| family == Family::Word || family == Family::Place;
            let moving = (varies >> one & 1) + (varies >> other & 1);
            // A few rows prove nothing by varying, so they must look like moves.
            let plausible = if family == Family::Word || other_family == Family::Word {
                wordy(family)
                    && wordy(other_family)
                    && (moving + u64::from(labels == (Sense::From, Sense::To)) > 1 && good > 2 || !known.is_empty())
            } else {
                let terse = tokens.len() < 3 || family != Family::Number && other == one + 1 && tokens.len() < 8;
                let numbers = tokens.len() == 3 && tokens.iter().all(Token::is_number);
                let lettered = family == Family::Letter && names.iter().all(|name| name.key < 'd' as u32);
                family == other_family && (moving > 0 && good > 2 || directed || terse || numbers || lettered)
            };
            let follows_peg = one > 0 && tokens[one - 1].key == 0 && families[one - 1] == family;
            let hints = usize::from(directed) * 8
                + usize::from(labels.0 != Sense::Plain) * 4
                + usize::from(family != Family::Number && !follows_peg) * 4
                + usize::from(other == one + 1);
            let lively = 2 * rows.len() - dull[one] - dull[other];
            let score = (good * 3 + lively) * (16 + hints) * 2 + usize::from(family == Family::Letter);
            if plausible && good * 2 >= rows.len() && score >= best_score {
                let backwards = arrow == BACK_ARROW || arrow == 0 && labels.1 == Sense::From && labels.0 != Sense::From;
                (best, best_score) = (Some((one, other, backwards, directed, names)), score);
            }
        }
    }
    let (one, other, backwards, directed, names) = best?;
    let (from, to) = if backwards { (other, one) } else { (one, other) };
    (tokens[from].key, tokens[to].key) = (0, 0);
    let mut template =
        Template { tokens, from, to, disk: None, step: None, directed, disk_labelled: false, core: 0, fixed: 0 };
    let mut third_peg = false;
    for column in 0..template.tokens.len() {
        if column == from || column == to {
            continue;
        }
        let is_third = |row: &[Token]| {
            let key = row[column].key;
            index_of(&names, &row[column]).is_some() && key != row[from].key && key != row[to].key
        };
        if count(rows, &is_third) * 5 > rows.len() * 4 && (rows.len() > 2 || column > other) {
            third_peg = true;
            template.tokens[column].key = 0;
        } else if template.tokens[column].key == 0 {
            assign(&mut template, rows, column);
        }
    }
    template.core = other.max(template.disk.unwrap_or(0)) + 1;
    template.fixed = template.tokens[..template.core].iter().filter(|token| token.key != 0).count();
    Some(Fields { template, names, third_peg })
}

/// Takes a column that is not a peg as the disk or the step, if it behaves like one.
fn assign(template: &mut Template, rows: &[&[Token]], column: usize) {
    let says_disk = |column: usize| template.tokens.get(column).is_some_and(|token| token.sense == Sense::Disk);
    let (mut rises, mut changes, mut returns) = (0, 0, 0);
    for index in 1..rows.len() {
        let (key, before) = (rows[index][column].key, rows[index - 1][column].key);
        rises += usize::from(key == before.wrapping_add(1));
        changes += usize::from(key != before);
        returns += usize::from(index > 1 && key == rows[index - 2][column].key && key != before);
    }
    let is_number = template.tokens[column].is_number();
    // The smallest disk makes every other move, which neither a counter nor a clock imitates.
    let alternates = returns * 4 >= rows.len() - 1 && changes * 3 >= rows.len() && returns > 0;
    let last_field = template.from.max(template.to);
    let labelled = says_disk(column.wrapping_sub(1));
    if template.disk_labelled {
    } else if labelled && (is_number || alternates) || alternates && says_disk(column + 1) {
        (template.disk, template.disk_labelled) = (Some(column), true);
        return;
    } else if is_number && alternates && (column < last_field || template.tokens.len() == last_field + 2) {
        template.disk = Some(column);
        return;
    }
    if is_number && rises * 2 >= rows.len() && column < last_field {
        template.step = Some(column);
    }
}
