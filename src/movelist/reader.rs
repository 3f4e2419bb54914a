//! From text to a listing, a little at a time: first the shape from a sample, then one pass.

use super::lexer::Lexer;
use super::listing::Listing;
use super::report::Cause;
use super::rows::{Cut, LONGEST_ROW};
use super::shape::Shape;
use super::tokens::Token;
use super::words::Words;

const SAMPLE_TOKENS: usize = 2048;
/// Moves that begin later than this many samples into the text are not found.
const MOST_SAMPLES: usize = 16;
const BYTES_AT_A_TIME: usize = 16 << 10;

pub(super) struct Reader {
    pub lexer: Lexer,
    pub shape: Option<Shape>,
    pub listing: Listing,
    words: Words,
    /// The sample, and later the row being gathered.
    tokens: Vec<Token>,
    samples: usize,
    attempt: usize,
    long_line: Option<u32>,
    pub settled: bool,
}

fn is_binary(text: &[u8]) -> bool {
    let start = &text[..text.len().min(4096)];
    start.iter().filter(|&&byte| matches!(byte, 0..=6 | 14..=25)).count() * 32 > start.len()
}

impl Reader {
    pub fn new() -> Reader {
        Reader {
            lexer: Lexer::new(),
            shape: None,
            listing: Listing::default(),
            words: Words::new(),
            tokens: Vec::new(),
            samples: 0,
            attempt: 0,
            long_line: None,
            settled: false,
        }
    }

    /// Says whether the listing is complete.
    pub fn work(&mut self, text: &[u8]) -> Result<bool, (Cause, Option<u32>)> {
        let Some(shape) = self.shape.as_mut().filter(|_| self.settled) else {
            return self.infer(text).map(|()| false);
        };
        let (limit, row) = (self.lexer.at + BYTES_AT_A_TIME, &mut self.tokens);
        while self.lexer.at < limit {
            let token = self.lexer.next(text, &self.words);
            if token.as_ref().map_or(!row.is_empty(), |token| shape.cut.parts(row.len(), token)) {
                self.listing.add(row, shape);
                row.clear();
                if let Some((cause, line)) = self.listing.failure {
                    return Err((cause, Some(line)));
                }
            }
            match token {
                Some(token) if shape.cut.keeps(&token, row.len()) && row.len() < LONGEST_ROW => row.push(token),
                Some(_) => {}
                None if self.listing.moves.is_empty() => return Err((Cause::NoMoves, None)),
                None => {
                    self.listing.finish();
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Tries one way of cutting one sample.
    fn infer(&mut self, text: &[u8]) -> Result<(), (Cause, Option<u32>)> {
        if self.attempt == 0 {
            if is_binary(text) {
                return Err((Cause::Binary, None));
            }
            self.take_sample(text);
        }
        if let Some(cut) = Cut::nth(self.attempt / 2, &self.tokens) {
            // Words that differ between rows may be pegs, or may tell a move from a trace: try both.
            let found = Shape::find(&self.tokens, cut, self.attempt % 2 * 4);
            if found.as_ref().is_some_and(|shape| self.shape.as_ref().is_none_or(|best| shape.beats(best))) {
                self.shape = found;
            }
            self.attempt += 1;
            return Ok(());
        }
        self.attempt = 0;
        let convinced = self.shape.as_ref().is_some_and(Shape::is_convincing);
        if !convinced && self.lexer.at < text.len() && self.samples < MOST_SAMPLES {
            return Ok(());
        }
        if self.shape.is_none() {
            let cause = match self.long_line {
                Some(_) => Cause::LineTooLong,
                None if self.lexer.inked_lines == 0 => Cause::Empty,
                None => Cause::NoMoves,
            };
            return Err((cause, self.long_line));
        }
        (self.settled, self.lexer) = (true, Lexer::new());
        self.tokens.clear();
        Ok(())
    }

    fn take_sample(&mut self, text: &[u8]) {
        self.tokens.clear();
        self.samples += 1;
        while self.tokens.len() < SAMPLE_TOKENS
            && let Some(token) = self.lexer.next(text, &self.words)
        {
            self.tokens.push(token);
        }
        if self.tokens.get(SAMPLE_TOKENS - 1).is_some_and(|last| last.line == self.tokens[0].line) {
            self.long_line = self.long_line.or(Some(self.tokens[0].line));
        }
    }
}
