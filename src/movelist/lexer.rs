//! Cutting text into tokens.

use super::letters::{Class, classify, decode};
use super::tokens::{ARROW, BACK_ARROW, BRACKET, COLON, COMMA, NEWLINE, NUMBER, OPENING, SEMICOLON, Token};
use super::words::{LONG, Sense, Words, extend, stem};

const BLANK: Token = Token { key: 0, at: 0, line: 0, len: 0, sense: Sense::Mark, gap: 0 };
const RECENT_WORDS: usize = 1024;
const KNOWN_WORDS: usize = 251;
const ROMAN_TWO: u32 = extend('i' as u32, 'i' as u32);
const ROMAN_THREE: u32 = extend(ROMAN_TWO, 'i' as u32);
const TO: u32 = extend('t' as u32, 'o' as u32);
/// These two keep the cost of one token bounded, whatever the text.
const LONGEST_WORD: usize = 64;
const LONGEST_GAP: usize = 256;

/// A place in the text.
#[derive(Default)]
pub(super) struct Lexer {
    pub at: usize,
    /// Lines passed that hold more than spaces.
    pub inked_lines: u32,
    line_ends: u32,
    inked: bool,
    worded: bool,
    /// After `<`, where `>` is no arrow.
    in_tag: bool,
    /// Letters before this offset are tokens of their own, as in `AC`.
    spell_until: usize,
    /// Words lately read, by their first letter and the word before. Output repeats itself, and comparing a word is
    /// several times quicker than reading it.
    recent: Vec<Token>,
    last_key: u32,
    /// The keys of words that have been read.
    known: Vec<u32>,
}

fn is_peg_letter(letter: u32) -> bool {
    matches!(letter, 0x61..=0x63 | 0x78..=0x7A | 0x430..=0x432 | 0x441)
}

fn begins_lower(text: &[u8], at: usize) -> bool {
    classify(decode(text, at).0).0 == Class::Lower
}

/// The length of a terminal's colour code after its escape, given what follows its `[`. 0 if there is none.
pub(super) fn colour_code(rest: &[u8]) -> usize {
    let end = rest.iter().take(32).position(|&byte| byte >= b'@');
    end.filter(|&end| rest[end] < 128).map_or(0, |end| end + 2)
}

/// The length of an ending that is joined to a name by the apostrophe just before `at`, as in Turkish `A'dan`, or 0.
fn case_ending(text: &[u8], at: usize) -> usize {
    let [.., b' ', b'A'..=b'Z' | b'0'..=b'9', b'\''] = text[..at] else { return 0 };
    text[at..].iter().take(4).position(|&byte| byte < b'a').unwrap_or(0)
}

impl Lexer {
    pub fn new() -> Lexer {
        Lexer { recent: vec![BLANK; RECENT_WORDS], known: vec![0; KNOWN_WORDS], ..Lexer::default() }
    }

    pub fn next(&mut self, text: &[u8], words: &Words) -> Option<Token> {
        let mut token = BLANK;
        let limit = self.at + LONGEST_GAP;
        loop {
            self.at += usize::from(text.get(self.at) == Some(&b' '));
            (token.at, token.line) = (self.at as u32, self.line_ends + 1);
            let (code, width) = decode(text, self.at);
            let ends_line = width == 0 || code == 10 || code == 13;
            let signs_only = ends_line && self.inked && !self.worded;
            if signs_only || self.at > limit {
                self.worded |= signs_only;
                token.len = signs_only.into();
                return Some(token);
            }
            if width == 0 {
                return None;
            }
            let (class, letter) = classify(code);
            if class != Class::Space && !self.inked {
                self.inked = true;
                self.inked_lines += 1;
            }
            if class > Class::Sign {
                self.worded = true;
                self.recall(text, words, class, code, &mut token);
                return Some(token);
            }
            self.at += width;
            if code == 32 {
                continue;
            }
            let next = text.get(self.at).copied().unwrap_or(0);
            if ends_line && (code, next) != (13, 10) {
                (self.inked, self.worded, self.in_tag) = (false, false, false);
                self.line_ends += 1;
                token.gap = token.gap & !OPENING | NEWLINE;
            }
            token.gap |= match char::from_u32(letter).unwrap_or(' ') {
                ',' | '、' => COMMA,
                ';' | '|' | '。' => SEMICOLON,
                '(' | '[' | '{' => BRACKET | OPENING,
                ')' | ']' | '}' => BRACKET,
                ':' | '?' => COLON,
                '=' if next >= b'A' => COLON,
                '<' if next == b'-' || next == b'=' => BACK_ARROW,
                '<' | '>' if self.in_tag || code == 60 => {
                    self.in_tag = code == 60;
                    0
                }
                // A line end as a console shows it inside a string.
                '\\' if next == b'n' => {
                    self.at += 1;
                    SEMICOLON
                }
                '\'' => {
                    self.at += case_ending(text, self.at);
                    0
                }
                '←' | '⇐' | '⟵' | '⬅' => BACK_ARROW,
                '>' | '→' | '⇒' | '⟶' | '⟹' | '➔'..='➾' => ARROW,
                '\x1b' if next == b'[' => {
                    self.at += colour_code(&text[self.at + 1..]);
                    0
                }
                _ => 0,
            };
        }
    }

    fn recall(&mut self, text: &[u8], words: &Words, first: Class, letter: u32, token: &mut Token) {
        let (start, slot) = (self.at, (self.last_key.wrapping_mul(37) ^ letter) as usize % RECENT_WORDS);
        let seen = self.recent[slot];
        // With the space after it, since what follows a word can change where it ends.
        let (earlier, length) = (seen.at as usize, usize::from(seen.len) + 1);
        let mut same = 0;
        while same < length && start + same < text.len() && text[earlier + same] == text[start + same] {
            same += 1;
        }
        if same == length && seen.len > 0 && start >= self.spell_until {
            (token.key, token.sense, token.len) = (seen.key, seen.sense, seen.len);
            self.at += length - 1;
        } else {
            self.word(text, words, first, token);
            token.len = (self.at - start) as u8;
            if self.at > self.spell_until && matches!(text.get(self.at), Some(0..=b' ' | b',' | b';')) {
                self.recent[slot] = *token;
            }
        }
        self.last_key = token.key;
    }

    fn word(&mut self, text: &[u8], words: &Words, first: Class, token: &mut Token) {
        let start = self.at;
        let (mut key, mut count, mut last, mut only_pegs) = (0u32, 0, first, true);
        let (mut stems, mut tail) = ([0; 3], 0);
        while self.at < start + LONGEST_WORD {
            let (code, width) = decode(text, self.at);
            let (class, letter) = classify(code);
            let joins = match (last, class) {
                (Class::Upper, Class::Lower) => true,
                // Output without line ends runs a peg into the next sentence: `CMove`.
                (Class::Upper, Class::Upper) => !begins_lower(text, self.at + width),
                _ => class == last && class != Class::Alone,
            };
            if count > 0 && (!joins || start < self.spell_until) {
                break;
            }
            key = if first == Class::Digit { (key * 10 + letter - 48).min(99_999_999) } else { extend(key, letter) };
            only_pegs &= is_peg_letter(letter);
            tail = if count > 0 { extend(tail, letter) } else { 0 };
            count += 1;
            if let 3..=5 = count {
                stems[count - 3] = key;
            }
            last = class;
            self.at += width;
        }
        if first == Class::Digit {
            (token.key, token.sense) = (key | NUMBER, Sense::Number);
            // A running time is one number. A single digit after the point may be a peg after its step, as in `1.1->3`.
            if let Some([b'.', b'0'..=b'9', b'0'..=b'9']) =
                text.get(self.at..self.at + 3).filter(|_| start == token.at as usize)
            {
                self.at += 1;
                self.word(text, words, first, &mut { *token });
            }
            return;
        }
        token.sense = words.sense(key);
        for &start in &stems {
            if start != 0 && token.sense == Sense::Plain {
                token.sense = words.sense(stem(start));
                key = if token.sense == Sense::Plain { key } else { start };
            }
        }
        token.key = match key {
            // Cyrillic а, в and с, which people mix with the Latin letters that they look like.
            0x430 => 0x61,
            0x432 => 0x62,
            0x441 => 0x63,
            // The numerals that follow I, as the letters that do.
            ROMAN_TWO => 0x6A,
            ROMAN_THREE => 0x6B,
            _ => key,
        };
        // A forgotten space or line end: "from Ato C", "to Ctake disk 2".
        let is_repeat = count > 3 && token.gap == 0 && self.known[tail as usize % KNOWN_WORDS] == tail;
        let glued =
            tail == TO && first == Class::Upper || is_repeat && is_peg_letter(classify(decode(text, start).0).1);
        self.known[key as usize % KNOWN_WORDS] = key;
        if token.key & LONG != 0
            && token.sense == Sense::Plain
            && (glued || only_pegs || count == 2 && last == Class::Upper)
        {
            (self.spell_until, self.at) = (if glued { start + 1 } else { self.at }, start);
            self.word(text, words, first, token);
        }
    }
}
