//! A whole chase on one board: as letters for a terminal, and as lines and moving dots for SVG.

use std::fmt::Write;

use super::{Fill, Grid, Tile};

pub const LEGEND: &str = "The board has the start, and each animal's trail. Cat 1's is a solid \
    line or the letter a, cat 2's dashes or e, and the mouse's dots or o. A c is both cats', and a \
    capital means that the mouse came by too.";
const ANIMALS: [(&str, &str); 3] = [("cat1", "1"), ("cat2", "2"), ("prey", "m")];
const MILLISECONDS_A_TURN: usize = 300;
/// How many turns the end stays in view.
const PAUSE: usize = 6;

/// Rows and columns of a grid.
type Trail = Vec<(usize, usize)>;

/// The board with a letter on each tile of floor that an animal has crossed.
pub fn lettered(board: &Grid, trails: &[Trail; 3]) -> Grid {
    let mut tiles = board.tiles.clone();
    for &(row, col) in trails.iter().flatten() {
        let [cat1, cat2, mouse] =
            trails.each_ref().map(|trail| usize::from(trail.contains(&(row, col))));
        let letter = [[".", "a", "e", "c"], ["o", "A", "E", "C"]][mouse][cat1 + 2 * cat2];
        if let tile @ Tile { fill: Fill::Floor, .. } = &mut tiles[row][col] {
            (tile.label, tile.fill) = (letter.into(), Fill::Tint(if mouse == 1 { 3 } else { 0 }));
        }
    }
    Grid { tiles, caption: board.caption.clone(), has_walls: board.has_walls }
}

/// `centre` gives a tile's middle. A viewer that does not animate shows each dot at its start.
pub fn write_svg(
    svg: &mut String,
    trails: &[Trail; 3],
    centre: impl Fn((usize, usize)) -> (usize, usize),
) {
    // Each trail keeps to its own side, so that all three show in one corridor.
    for ((trail, (class, _)), lane) in trails.iter().zip(ANIMALS).zip([-6, 6, 0]) {
        let _ =
            write!(svg, r#"<path class="trail {class}" transform="translate({lane} {lane})" d=""#);
        for (before, &tile) in [None].into_iter().chain(trail.iter().map(Some)).zip(trail) {
            let is_step =
                before.is_some_and(|from| from.0.abs_diff(tile.0) + from.1.abs_diff(tile.1) <= 1);
            let (x, y) = centre(tile);
            let _ = write!(svg, "{}{x} {y}", if is_step { 'L' } else { 'M' });
        }
        svg.push_str("\"/>\n");
    }
    for (trail, (class, label)) in trails.iter().zip(ANIMALS).rev() {
        let shown = trail.iter().chain(trail.last().into_iter().cycle().take(PAUSE));
        let places =
            Vec::from_iter(shown.map(|&tile| centre(tile)).map(|(x, y)| format!("{x} {y}")));
        let (start, duration) = (&places[0], places.len() * MILLISECONDS_A_TURN);
        let _ = writeln!(
            svg,
            r#"<g transform="translate({start})"><circle class="dot {class}" r="10"/><text class="label on-cat" y="4">{label}</text><animateTransform attributeName="transform" type="translate" calcMode="discrete" repeatCount="indefinite" dur="{duration}ms" values="{}"/></g>"#,
            places.join(";")
        );
    }
}
