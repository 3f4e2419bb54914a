//! Reads a scene as an eye would: pegs and disks are told by their colour, and disks from one another by width.

use hanoi_tower::board::{Look, Palette, Rect, Scene, Shape};

const PEG: u32 = 0x0000_ffff;
const DISK: u32 = 0xff00_00ff;
/// Shapes that touch may overlap by a rounding error.
const SLACK: f32 = 0.02;

/// It has no lettering, so there are no number plates and no picture of the goal to mistake for disks.
pub fn look(width: f32, height: f32) -> Look {
    let mut palette = Palette::PRINT;
    palette.0[5] = PEG;
    palette.0[9..].fill(DISK);
    Look { animated: true, ..Look::plain(width, height, palette, "") }
}

pub struct Seen {
    pub pegs: Vec<Rect>,
    /// The smallest first.
    pub disks: Vec<Rect>,
}

pub fn middle(rect: &Rect) -> f32 {
    rect.x + rect.width / 2.0
}

fn overlap(one: &Rect, other: &Rect) -> bool {
    let shared = |a: f32, a_size: f32, b: f32, b_size: f32| (a + a_size).min(b + b_size) - a.max(b) > SLACK;
    shared(one.x, one.width, other.x, other.width) && shared(one.y, one.height, other.y, other.height)
}

impl Seen {
    pub fn of(scene: &Scene) -> Seen {
        let filled = |wanted: u32| -> Vec<Rect> {
            let rect = |shape: &Shape| match shape {
                Shape::Fill { rect, colour, .. } if colour.0 == wanted => Some(*rect),
                _ => None,
            };
            scene.shapes.iter().filter_map(rect).collect()
        };
        let mut disks = filled(DISK);
        disks.sort_by(|one, other| one.width.total_cmp(&other.width));
        Seen { pegs: filled(PEG), disks }
    }

    /// The peg through each disk's hole, or `-` for a disk that is off the pegs.
    pub fn position(&self) -> String {
        let holds = |peg: &Rect, disk: &Rect| (middle(peg) - middle(disk)).abs() < 0.5 && overlap(peg, disk);
        let letter = |disk| self.pegs.iter().zip("ABCD".chars()).find(|(peg, _)| holds(peg, disk)).map(|peg| peg.1);
        self.disks.iter().map(|disk| letter(disk).unwrap_or('-')).collect()
    }

    /// No disk cuts through a peg or another disk, or lies under a larger one on its peg.
    #[track_caller]
    pub fn assert_solid(&self) {
        let pegs: Vec<char> = self.position().chars().collect();
        for (index, disk) in self.disks.iter().enumerate() {
            assert!(pegs[index] != '-' || !self.pegs.iter().any(|peg| overlap(peg, disk)), "{disk:?} cuts a peg");
            for (larger, &peg) in self.disks.iter().zip(&pegs).skip(index + 1) {
                assert!(!overlap(disk, larger), "{disk:?} cuts {larger:?}");
                assert!(peg == '-' || peg != pegs[index] || disk.y < larger.y, "{disk:?} is under {larger:?}");
            }
        }
    }
}
