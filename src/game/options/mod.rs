//! The one schema of options, which serves attributes, query strings and `configure()`.

mod moves;
mod pegs;
mod puzzle;
mod random;
mod settings;
mod values;

use serde::Serialize;

use super::json::Json;
pub(super) use pegs::read_peg;
pub(super) use puzzle::PuzzleOptions;
pub(super) use random::Random;
pub(super) use settings::Settings;
pub use values::read_count;

/// `share-url` and `storage-key` are the page's alone.
const OPTION_NAMES: &str =
    "disks pegs rules start goal moves at lang theme speed minimum help controls view readonly autoplay";

/// Options as they were typed. An option without a value goes back to its default.
#[derive(Default)]
pub struct Given(Vec<(&'static str, Option<String>)>);

impl Given {
    /// Reads a JSON object of strings and nulls.
    pub fn from_json(text: &str) -> Given {
        let mut given = Given::default();
        for (name, value) in Json::parse(text).unwrap_or(Json::Other).fields() {
            given.set(name, value.text());
        }
        given
    }

    /// Names that are not options are ignored. `amp;` is what a link copied out of HTML leaves before a name.
    fn set(&mut self, name: &str, value: Option<&str>) {
        let typed = name.trim().to_ascii_lowercase();
        let name = typed.strip_prefix("amp;").unwrap_or(&typed);
        let name = if name == "discs" { "disks" } else { name };
        if let Some(name) = OPTION_NAMES.split_ascii_whitespace().find(|&known| known == name) {
            self.0.push((name, value.map(|text| text.trim().to_owned())));
        }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|pair| pair.0 == name)
    }

    /// The value as typed, which may be empty: a flag needs none.
    fn raw(&self, name: &str) -> Option<&str> {
        self.0.iter().rev().find(|pair| pair.0 == name)?.1.as_deref()
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.raw(name).filter(|text| !text.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    /// Not one of the values that the option takes. `detail` lists them, if they are words.
    Value,
    /// `detail` is a letter that names no peg of this puzzle.
    Peg,
    /// A Cyrillic В, which could be peg B or peg C.
    Ambiguous,
    /// A position of `number` disks, where `detail` are expected.
    Length,
    FourPegs,
    /// Move `number` is refused for the reason in `detail`.
    Illegal,
    HalfMove,
    /// More than `number` moves.
    TooLong,
    PastEnd,
}

/// What is wrong with an option. The page puts it into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OptionError {
    pub option: &'static str,
    pub value: String,
    pub cause: Cause,
    pub number: usize,
    pub detail: String,
}

/// Reads given options, and collects what is wrong with them.
pub(super) struct Reader<'a> {
    pub given: &'a Given,
    pub errors: Vec<OptionError>,
}

impl Reader<'_> {
    fn fault(&mut self, option: &'static str, cause: Cause, number: usize, detail: String) {
        let value = self.given.text(option).unwrap_or_default().to_owned();
        self.errors.push(OptionError { option, value, cause, number, detail });
    }

    /// The option's value in lower case. `None` means its default, which is also where a wrong value falls back to.
    fn read<T>(&mut self, option: &'static str, parse: &dyn Fn(&str) -> Option<T>) -> Option<T> {
        self.read_words(option, "", parse)
    }

    /// As `read`, for an option whose fault can list the words that it takes.
    fn read_words<T>(&mut self, option: &'static str, words: &str, parse: &dyn Fn(&str) -> Option<T>) -> Option<T> {
        let value = parse(&self.given.text(option)?.to_ascii_lowercase());
        if value.is_none() {
            self.fault(option, Cause::Value, 0, words.into());
        }
        value
    }

    fn one_of(&mut self, option: &'static str, words: &'static str) -> Option<&'static str> {
        self.read_words(option, words, &|text| words.split_ascii_whitespace().find(|&word| word == text))
    }
}
