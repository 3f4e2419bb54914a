//! Text as numbers, words and signs, each in its column. Unlike tokens, marks keep what an empty peg is made of.

use crate::movelist::letters::{Class, classify, decode};
use crate::movelist::lexer::colour_code;
use crate::movelist::words::{LONG, extend};

/// Keeps the cost of one mark bounded, whatever the text.
const LONGEST: usize = 256;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// The end of a line.
    #[default]
    End,
    Number,
    Word,
    Sign,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub kind: Kind,
    /// A number's value, a sign's character or a word's hash.
    pub key: u32,
    /// Equal wherever this could be the same peg's name, or 0. "Peg 1" is not "Step 1".
    pub name: u32,
    pub at: u32,
    pub line: u32,
    pub column: u32,
    pub width: u32,
    /// The spaces just before it.
    pub spaces: u32,
    /// How many words and numbers come before it on its line.
    pub place: u32,
    /// It is one character, or the same one over and over.
    pub is_uniform: bool,
}

impl Mark {
    pub fn is_one_of(&self, signs: &str) -> bool {
        self.kind == Kind::Sign && signs.chars().any(|sign| sign as u32 == self.key)
    }
}

#[derive(Default)]
pub(super) struct Scanner {
    pub at: usize,
    line_ends: u32,
    column: u32,
    /// The last word or number on this line.
    before: Mark,
}

impl Scanner {
    pub fn at(at: usize, line: u32) -> Scanner {
        Scanner { at, line_ends: line - 1, ..Scanner::default() }
    }

    /// The last line has its end, like any other.
    pub fn next(&mut self, text: &[u8]) -> Option<Mark> {
        let (limit, last_column) = (self.at + LONGEST, self.column);
        while self.at < limit {
            match text.get(self.at..)? {
                [b' ', ..] => self.column += 1,
                [0x1B, b'[', rest @ ..] => self.at += colour_code(rest),
                [b'\r', b'\n', ..] => {}
                _ => break,
            }
            self.at += 1;
        }
        let (start, (first, width)) = (self.at, decode(text, self.at));
        let (line, column) = (self.line_ends + 1, self.column);
        let mut mark = Mark { at: start as u32, line, column, is_uniform: true, ..Mark::default() };
        if width == 0 || first == 10 || first == 13 {
            *self = Scanner::at(start + 1, line + 1);
            return Some(mark);
        }
        mark.spaces = column - last_column;
        let mut last = classify(first).0;
        mark.kind = match last {
            Class::Space | Class::Sign => Kind::Sign,
            Class::Digit => Kind::Number,
            _ => Kind::Word,
        };
        while self.at < start + LONGEST {
            let (code, width) = decode(text, self.at);
            let (class, letter) = classify(code);
            let joins = match mark.kind {
                Kind::Sign => code == first,
                _ => class == last && class != Class::Alone || (last, class) == (Class::Upper, Class::Lower),
            };
            if width == 0 || mark.width > 0 && !joins {
                break;
            }
            mark.key = match mark.kind {
                Kind::Number => (mark.key * 10 + letter - 48).min(399_999_999),
                Kind::Word => extend(mark.key, code),
                _ if class == Class::Space && code != 9 => 32,
                _ => letter,
            };
            self.column = if code == 9 { (self.column | 7) + 1 } else { self.column + 1 };
            (self.at, last) = (self.at + width, class);
            mark.width += 1;
            mark.is_uniform &= code == first;
        }
        self.name(&mut mark, text);
        Some(mark)
    }

    fn name(&mut self, mark: &mut Mark, text: &[u8]) {
        let around = text.get((mark.at as usize).wrapping_sub(2)..=self.at);
        mark.name = match (mark.kind, self.before.kind) {
            (Kind::Sign, _) => return,
            (Kind::Word, _) => mark.key,
            // An array's -1 is an empty place, as its 0 would be.
            _ if matches!(around, Some([b' ' | b'[' | b',', b'-', b'1', after]) if *after != b'-') => {
                mark.key = 0;
                0
            }
            (_, Kind::Word) => extend(self.before.key, mark.key),
            (_, Kind::Number) if text.get(self.at) != Some(&b':') => 0,
            _ => extend(LONG, mark.key),
        };
        mark.place = if self.before.kind == Kind::End { 0 } else { self.before.place + 1 };
        self.before = *mark;
    }
}
