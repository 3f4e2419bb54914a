//! How well some pictures tell of one tower.

use super::layout::Layout;
use super::picture::{Change, Picture, Scale};

#[derive(Default)]
pub(super) struct Fit {
    /// Above 0 if they tell of one at all.
    pub score: i32,
    /// Pictures that differ from the one before, and hold the same disks.
    pub steps: usize,
}

impl Fit {
    /// The disks are the same from picture to picture, however wrong the moves. Any other text soon breaks that.
    pub fn of(pictures: &[Picture], layout: &Layout) -> Fit {
        if let [first, ..] = pictures
            && let [.., last] = pictures
            && pictures.len() < 3
            && first.disks().is_power_of_two()
        {
            let most = if layout.sizes().scale == Scale::Width { 32 } else { 4 };
            let has_moved = last.disks() == first.disks() && last.pegs[0] == 0 && last.disks() < most;
            return if has_moved && layout.is_clear() { Fit { score: 1, steps: 1 } } else { Fit::default() };
        }
        let (mut fit, mut kept, mut is_stacked) = (Fit::default(), 0, false);
        let (mut before, mut is_lifted) = (Picture::default(), false);
        for picture in pictures.iter().filter(|picture| !picture.is_broken) {
            let disks = picture.disks();
            if (before.disks() ^ disks).is_power_of_two() && disks < before.disks() {
                // A disk is in the air, or a loop goes on to a smaller tower.
                kept += 1;
                if !std::mem::replace(&mut is_lifted, true) {
                    continue;
                }
            } else if before.disks() == disks && before.pegs != picture.pegs {
                // The disk that moves is the smallest on both its pegs, or in a numbering from the largest, the greatest.
                let is_legal = |Change { disk, from, to }| {
                    let others = (before.pegs[from] | before.pegs[to]) & !disk;
                    others < disk || others & (disk - 1) == 0
                };
                let merit = picture.change_from(&before).map_or(-1, |change| 2 + i32::from(is_legal(change)));
                fit.score += merit * disks.count_ones() as i32;
                fit.steps += 1;
                let has_stack = |picture: &Picture| picture.pegs.iter().any(|peg| peg.count_ones() > 1);
                is_stacked |= has_stack(picture) || has_stack(&before);
            }
            if picture.is_whole() {
                kept += usize::from(before.disks() == disks);
                (before, is_lifted) = (*picture, false);
            }
        }
        // The last picture of a sample may be cut off.
        let is_earned = is_stacked && (kept + 2) * 4 >= pictures.len() * 3;
        if is_earned { Fit { score: fit.score.max(1), ..fit } } else { Fit::default() }
    }
}
