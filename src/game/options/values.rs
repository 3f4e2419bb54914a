//! Numbers as people type them.

use crate::puzzle::MAX_DISKS;

/// A whole number, with or without one kind of separator between groups of three digits.
pub fn read_count(text: &str) -> Option<u128> {
    let (mut count, mut digits, mut separator) = (0u128, 0usize, None);
    for letter in text.trim().chars() {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        let ends_group = separator.map_or((1..=3).contains(&digits), |first| first == letter && digits == 3);
        let digit = match letter {
            // Latin, full-width, Arabic and Persian digits each begin at a multiple of 16.
            '0'..='9' | '０'..='９' | '٠'..='٩' | '۰'..='۹' => letter as u32 % 16,
            ',' | '.' | ' ' | '_' | '\'' | '٬' if ends_group => {
                (digits, separator) = (0, Some(letter));
                continue;
            }
            _ => return None,
        };
        count = count.checked_mul(10)?.checked_add(digit.into())?;
        digits += 1;
    }
    (if separator.is_some() { digits == 3 } else { digits > 0 }).then_some(count)
}

pub fn read_disks(text: &str) -> Option<u8> {
    u8::try_from(read_count(text)?).ok().filter(|disks| (1..=MAX_DISKS).contains(disks))
}

/// Moves a second, in thousandths, written with a decimal point or comma. Floats are avoided for the size of their
/// parser.
pub(super) fn read_speed(text: &str) -> Option<u64> {
    let mut thousandths = 0u64;
    let mut place = None;
    for letter in text.chars() {
        match (letter, place) {
            ('0'..='9', None) => thousandths = thousandths.checked_mul(10)?.checked_add(1000 * (letter as u64 - 48))?,
            ('0'..='9', Some(worth)) => {
                thousandths = thousandths.checked_add(worth * (letter as u64 - 48))?;
                place = Some(worth / 10);
            }
            ('.' | ',', None) => place = Some(100),
            (' ' | '\u{a0}', None) => {}
            _ => {
                thousandths = u64::try_from(read_count(text)?).ok()?.checked_mul(1000)?;
                break;
            }
        }
    }
    (10..=1_000_000_000_000).contains(&thousandths).then_some(thousandths)
}

/// Whether text could be a web address, whole or relative: it names no other scheme. A colon before digits is a port.
pub(super) fn may_be_web_address(text: &str) -> bool {
    let head = text.as_bytes().split(|byte| b"/?#".contains(byte)).next().unwrap_or_default();
    let Some(colon) = head.iter().position(|&byte| byte == b':') else { return true };
    let is_web = matches!(&head[..colon], b"http" | b"https");
    if is_web { text.len() > colon + "://".len() } else { head.get(colon + 1).is_some_and(u8::is_ascii_digit) }
}
