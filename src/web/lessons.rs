//! The lessons' facts, as JSON. Those that may not apply come as `{"Ok": …}` or `{"Err": why}`.

use hanoi_tower::game::{Count, Demo, Game, read_count};
use hanoi_tower::lesson::{binary, legend, map, moves, recursion, table};
use wasm_bindgen::prelude::*;

use crate::bindings::Core;
use crate::json;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = moveRows)]
    pub fn move_rows(&self, skipped: &str, count: usize) -> String {
        json(&moves::rows(self.game(), read_count(skipped).unwrap_or(0), count, self.board.session().helps()))
    }

    #[wasm_bindgen(js_name = firstSlip)]
    pub fn first_slip(&self) -> String {
        json(&moves::first_slip(self.game()).filter(|_| self.board.session().helps()).map(Count))
    }

    #[wasm_bindgen(js_name = tableRows)]
    pub fn table_rows(&self) -> String {
        json(&table::rows())
    }

    pub fn trace(&self, lines: usize) -> String {
        json(&recursion::trace(self.game(), lines))
    }

    #[wasm_bindgen(js_name = callTree)]
    pub fn call_tree(&self) -> String {
        json(&recursion::tree(self.game()))
    }

    /// Makes this many of the smallest disks stand out as one tower.
    pub fn mark(&mut self, disks: u8) {
        self.board.marked = disks;
    }

    pub fn binary(&self) -> String {
        json(&binary::working(self.game()))
    }

    #[wasm_bindgen(js_name = mapEdges)]
    pub fn map_edges(&self) -> String {
        json(&map::edges(self.game()))
    }

    pub fn journey(&self) -> String {
        json(&map::journey(self.game()))
    }

    /// Borrows the board for the legend as it stands at this time, and returns its clock.
    pub fn legend(&mut self, disks: u8, rate: f64, unix_seconds: f64) -> String {
        let (game, clock) = legend::tower(disks, rate as u64, unix_seconds as u64);
        self.board.show(Demo::Legend, game);
        json(&clock)
    }
}

impl Core {
    fn game(&self) -> &Game {
        self.board.session().game()
    }
}
