//! Numbers and text for `format!`. The standard formatters can pad and align, and the standard division of `u128` takes
//! any divisor. Between them those are 1.5 kB of the first load.

use core::fmt::{self, Display, Formatter, Write};

pub struct Digits(pub u128);

pub struct Text<'a>(pub &'a str);

impl Display for Digits {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (tenth, last) = divided(self.0, 10);
        if tenth > 0 {
            Digits(tenth).fmt(out)?;
        }
        out.write_char(char::from(b'0' + last as u8))
    }
}

impl Display for Text<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}

/// The quotient and the remainder, by long division.
pub fn divided(number: u128, by: u32) -> (u128, u32) {
    let (mut quotient, mut rest) = (0, 0);
    for part in [number >> 96, number >> 64, number >> 32, number].map(|part| part as u32) {
        let whole = rest << 32 | u64::from(part);
        (quotient, rest) = (quotient << 32 | u128::from(whole / u64::from(by)), whole % u64::from(by));
    }
    (quotient, rest as u32)
}

#[test]
fn agrees_with_the_standard_library() {
    for number in (0..128).flat_map(|shift| [1 << shift, u128::MAX >> shift, (u128::MAX / 7) >> shift]) {
        assert_eq!(Digits(number).to_string(), number.to_string());
        assert_eq!(divided(number, u32::MAX), (number / u128::from(u32::MAX), (number % u128::from(u32::MAX)) as u32));
    }
}
