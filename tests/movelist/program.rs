//! A student's recursive solver, whose print statements are data. It shares no code with the crate.

use hanoi_tower::movelist::Mistake;
use serde_json::Value;

/// The disk, the source and the target.
pub type Move = (usize, usize, usize);

/// Each text may hold `{n}` disks, `{m}` moves, `{s}` step, `{d}` disk (`{s0}` and `{d0}` from 0, `{dr}` from the
/// largest, `{dl}` as a letter, `{dw}` as a word), `{f}` from, `{t}` to, `{v}` via, `{i}` an indent by depth, `{h}`
/// that depth, `{clock}`, the stacks `{A}`, `{B}` and `{C}`, and `{art}` or `{grid}` for a picture of them.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub head: String,
    /// On entering a call.
    pub call: String,
    /// For the smallest disk, if that differs.
    pub base: String,
    pub each: String,
    pub between: String,
    /// On leaving a call.
    pub back: String,
    pub tail: String,
    pub pegs: String,
    pub bug: Option<Mistake>,
    /// The index of a move, and the pegs to print for it.
    pub spoil: Option<(usize, usize, usize)>,
    /// The index of a move, and the disk to print for it.
    pub misnumber: Option<(usize, usize)>,
}

#[derive(Default)]
pub struct Output {
    pub text: String,
    /// Where each move's print statement began.
    pub offsets: Vec<usize>,
    pub moves: Vec<Move>,
    disks: usize,
    stacks: [Vec<usize>; 3],
}

impl Program {
    pub fn new(each: &str, pegs: &str) -> Program {
        Program { each: each.into(), pegs: pegs.into(), ..Program::default() }
    }

    pub fn all() -> Vec<Program> {
        let data: Value = serde_json::from_str(include_str!("../data/programs.json")).unwrap();
        let read = |entry: &Value| {
            let [head, call, base, each, between, back, tail] =
                ["head", "call", "base", "each", "between", "back", "tail"]
                    .map(|field| entry[field].as_str().unwrap_or("").to_owned());
            let pegs = entry["pegs"].as_str().unwrap_or("A,B,C").into();
            Program { head, call, base, each, between, back, tail, pegs, ..Program::default() }
        };
        data["programs"].as_array().unwrap().iter().map(read).collect()
    }

    pub fn run(&self, disks: usize) -> Output {
        let mut output = Output { disks, stacks: [(1..=disks).rev().collect(), vec![], vec![]], ..Output::default() };
        self.print(&self.head, disks, [0, 1, 2], &mut output);
        self.solve(disks, [0, 1, 2], &mut output);
        self.print(&self.tail, disks, [0, 1, 2], &mut output);
        output
    }

    fn solve(&self, disk: usize, pegs @ [from, via, to]: [usize; 3], output: &mut Output) {
        let has = |bug| self.bug == Some(bug);
        if disk == 0 || disk == 1 && has(Mistake::MissingBaseMove) {
            return;
        }
        self.print(&self.call, disk, pegs, output);
        self.solve(disk - 1, if has(Mistake::FirstCallSwapped) { pegs } else { [from, to, via] }, output);
        self.make(if has(Mistake::PrintedBackwards) { (disk, to, from) } else { (disk, from, to) }, output);
        self.solve(disk - 1, if has(Mistake::SecondCallSwapped) { pegs } else { [via, from, to] }, output);
        self.print(&self.back, disk, pegs, output);
    }

    fn make(&self, (disk, mut from, mut to): Move, output: &mut Output) {
        let lifted = output.stacks[from].pop();
        output.stacks[to].extend(lifted);
        if let Some(spoil) = self.spoil.filter(|spoil| spoil.0 == output.moves.len()) {
            (_, from, to) = spoil;
        }
        if !output.moves.is_empty() {
            output.text += &self.between;
        }
        output.offsets.push(output.text.len());
        output.moves.push((disk, from, to));
        let format = if disk == 1 && !self.base.is_empty() { &self.base } else { &self.each };
        let named = self.misnumber.filter(|(index, _)| index + 1 == output.moves.len()).map_or(disk, |(_, disk)| disk);
        self.print(format, named, [from, (6 - from - to) % 3, to], output);
    }

    fn print(&self, format: &str, disk: usize, [from, via, to]: [usize; 3], output: &mut Output) {
        let pegs: Vec<&str> = self.pegs.split(',').collect();
        let (disks, step) = (output.disks, output.moves.len());
        let stack = |peg: usize| output.stacks[peg].iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let picture = |cell: &dyn Fn(usize) -> String| {
            let cells = |level| output.stacks.iter().map(move |stack| cell(stack.get(level).copied().unwrap_or(0)));
            (0..disks).rev().map(|level| cells(level).collect::<String>() + "\n").collect::<String>()
        };
        let value = |name: &str| {
            Some(match name {
                "n" => disks.to_string(),
                "m" => ((1 << disks) - 1).to_string(),
                "s" => step.to_string(),
                "s0" => (step - 1).to_string(),
                "d" => disk.to_string(),
                "d0" => (disk - 1).to_string(),
                "dr" => (disks + 1 - disk).to_string(),
                "dl" => char::from(b'`' + disk as u8).to_string(),
                "dw" => ["red", "orange", "yellow", "green", "blue", "indigo", "violet", "black"][disk - 1].into(),
                "f" => pegs[from].into(),
                "t" => pegs[to].into(),
                "v" => pegs[via].into(),
                "i" => "  ".repeat(disks - disk),
                "h" => (disks - disk).to_string(),
                "clock" => format!("14:03:{:02}.{:03}", 7 + step / 9, step * 111 % 1000),
                "A" => stack(0),
                "B" => stack(1),
                "C" => stack(2),
                "art" => picture(&|size| format!("{0:>8}|{0:<8}", "=".repeat(size))),
                "grid" => picture(&|size| format!("{size} ")),
                _ => return None,
            })
        };
        let mut pieces = format.split('{');
        let mut text = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| Some(value(name)? + rest));
            text += &filled.unwrap_or(format!("{{{piece}"));
        }
        output.text += &text;
    }
}
