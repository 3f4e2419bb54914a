//! Still pictures, of the board or of a puzzle that options describe.

use hanoi_tower::Solver;
use hanoi_tower::board::{self, Look, Rect, Scene};
use hanoi_tower::game::{Count, Given, Session};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::bindings::Core;
use crate::{json, painter};

#[wasm_bindgen]
pub struct Picture {
    scene: Scene,
    font: String,
}

#[wasm_bindgen]
impl Picture {
    pub fn width(&self) -> f32 {
        self.scene.width
    }

    pub fn height(&self) -> f32 {
        self.scene.height
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d, scale: f64) {
        painter::paint(context, &self.scene, Rect::new(0.0, 0.0, self.width(), self.height()), scale, &self.font);
    }

    pub fn svg(&self, title: &str) -> String {
        self.scene.to_svg(title)
    }
}

#[wasm_bindgen]
impl Core {
    /// The board on white, as it stands or as it started, over lines of caption.
    pub fn picture(&self, caption: &str, at_start: bool) -> Picture {
        let game = self.board.session().game();
        let position = if at_start { game.puzzle().start() } else { game.position() };
        let scene = board::captioned(game.puzzle(), &position, &self.board.look().goal_word, caption);
        Picture { scene, font: self.font.clone() }
    }

    /// The start of the puzzle that a JSON object of options gives, in the board's colours.
    pub fn thumbnail(&self, options: &str, width: f32, height: f32) -> Option<Picture> {
        let puzzle = Session::puzzle_of(&Given::from_json(options))?;
        let Look { palette, .. } = *self.board.look();
        Some(Picture { scene: board::thumbnail(&puzzle, width, height, palette), font: self.font.clone() })
    }

    /// That puzzle's start, goal and minimum, and whether the minimum is exact.
    pub fn measure(&self, options: &str) -> String {
        json(&Session::puzzle_of(&Given::from_json(options)).map(|puzzle| {
            let plan = Solver::new(puzzle).plan();
            (puzzle.start().to_string(), puzzle.goal().to_string(), Count(plan.len()), plan.is_shortest())
        }))
    }
}
