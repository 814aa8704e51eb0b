//! Draws a result as a picture, row under row.

use qrcodegen::QrCode;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const WIDTH: f64 = 720.0;
const MIDDLE: f64 = WIDTH / 2.0;
/// What the border leaves for the rows, across and at either end.
const INNER_WIDTH: f64 = 600.0;
const MARGIN: f64 = 64.0;
/// The border's bands by their inset, and last the felt.
const BANDS: [(f64, &str); 5] =
    [(0.0, "#47281a"), (18.0, "#dda63c"), (22.0, "#104c3d"), (36.0, "#855a0e"), (38.0, "#15604c")];
const IVORY: &str = "#fffcf3";
const RED: &str = "#bd3222";
const BLUE: &str = "#2b5391";
const GOLD: &str = "#efc25e";
const PALE_GOLD: &str = "#fae6ab";
const PALE_JADE: &str = "#cfe3d7";
/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub const TILES_A_ROW: usize = 6;

/// One deal's result.
#[derive(Clone)]
pub struct Tile {
    pub words: String,
    pub good: bool,
}

pub enum Row {
    Banner(String),
    Line(String),
    SmallPrint(String),
    /// The words that the picture leads up to.
    Call(String),
    /// One for each player, side by side.
    Names(Vec<String>),
    Totals(Vec<String>),
    Tiles(Vec<Tile>),
    Code(QrCode),
}

/// A module's size in pixels. It is whole, and at least 4 where that fits, to outlast a messenger's compression.
fn module_size(code: &QrCode) -> f64 {
    let modules = f64::from(code.size() + 2 * QUIET_ZONE);
    (400.0 / modules).max(4.0).min(INNER_WIDTH / modules).floor()
}

fn code_side(code: &QrCode) -> f64 {
    module_size(code) * f64::from(code.size() + 2 * QUIET_ZONE)
}

impl Row {
    fn height(&self) -> f64 {
        match self {
            Self::Banner(_) | Self::Call(_) | Self::Tiles(_) => 80.0,
            Self::Line(_) | Self::Names(_) => 52.0,
            Self::SmallPrint(_) => 36.0,
            Self::Totals(_) => 140.0,
            Self::Code(code) => code_side(code) + 20.0,
        }
    }

    /// Draws it around the height `y`.
    fn draw(&self, pen: &Pen, y: f64) {
        match self {
            Self::Banner(words) => {
                pen.block(RED, MIDDLE - 180.0, y - 34.0, 360.0, 62.0);
                pen.write(words, IVORY, 34, MIDDLE, y - 2.0, 330.0);
            }
            Self::Line(words) => pen.write(words, PALE_JADE, 32, MIDDLE, y, INNER_WIDTH),
            Self::SmallPrint(words) => pen.write(words, PALE_JADE, 24, MIDDLE, y, INNER_WIDTH),
            Self::Call(words) => pen.write(words, PALE_GOLD, 36, MIDDLE, y, INNER_WIDTH),
            Self::Names(names) => pen.columns(names, IVORY, 30, y + 12.0),
            Self::Totals(totals) => pen.columns(totals, GOLD, if totals.len() == 1 { 130 } else { 96 }, y),
            Self::Tiles(tiles) => {
                for (column, tile) in (0..).zip(tiles) {
                    let x = MIDDLE + 100.0 * (f64::from(column) - (tiles.len() as f64 - 1.0) / 2.0);
                    pen.block(IVORY, x - 44.0, y - 34.0, 88.0, 68.0);
                    pen.write(&tile.words, if tile.good { RED } else { BLUE }, 32, x, y + 1.0, 78.0);
                }
            }
            Self::Code(code) => pen.code(code, y),
        }
    }
}

struct Pen(CanvasRenderingContext2d);

impl Pen {
    fn block(&self, colour: &str, left: f64, top: f64, width: f64, height: f64) {
        self.0.set_fill_style_str(colour);
        self.0.fill_rect(left, top, width, height);
    }

    /// Centres the words on a point, and squeezes them into `width`.
    fn write(&self, words: &str, colour: &str, size: u32, x: f64, y: f64, width: f64) {
        self.0.set_fill_style_str(colour);
        self.0.set_font(&format!("700 {size}px system-ui, sans-serif"));
        let _ = self.0.fill_text_with_max_width(words, x, y, width);
    }

    fn columns(&self, columns: &[String], colour: &str, size: u32, y: f64) {
        let width = INNER_WIDTH / columns.len() as f64;
        for (column, words) in (0..).zip(columns) {
            let x = MIDDLE - INNER_WIDTH / 2.0 + width * (f64::from(column) + 0.5);
            self.write(words, colour, size, x, y, width - 40.0);
        }
    }

    fn code(&self, code: &QrCode, y: f64) {
        let (module, side) = (module_size(code), code_side(code));
        let left = (MIDDLE - side / 2.0).floor();
        let top = (y - side / 2.0).floor();
        self.block("#fff", left, top, side, side);
        let offset = |modules: i32| f64::from(modules + QUIET_ZONE) * module;
        for row in 0..code.size() {
            for column in (0..code.size()).filter(|&column| code.get_module(column, row)) {
                self.block("#000", left + offset(column), top + offset(row), module, module);
            }
        }
    }
}

/// A PNG as a `data:` address, which WeChat lets a long press save, send or scan.
pub fn draw(rows: &[Row]) -> Option<String> {
    let height = 2.0 * MARGIN + rows.iter().map(Row::height).sum::<f64>();
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(height as u32);
    let pen = Pen(canvas.get_context("2d").ok()??.unchecked_into());
    for (inset, colour) in BANDS {
        pen.block(colour, inset, inset, WIDTH - 2.0 * inset, height - 2.0 * inset);
    }
    pen.0.set_text_align("center");
    pen.0.set_text_baseline("middle");
    let mut top = MARGIN;
    for row in rows {
        row.draw(&pen, top + row.height() / 2.0);
        top += row.height();
    }
    canvas.to_data_url().ok()
}
