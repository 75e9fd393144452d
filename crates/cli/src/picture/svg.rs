//! Draws a picture as SVG, light or dark as the viewer prefers.

use std::fmt::Write;

use super::{Fill, Grid, Part, Picture, trails};

const TILE: usize = 26;
const MARGIN: usize = 20;
const GAP: usize = 22;
const LINE: usize = 20;
const CAPTION_LINE: usize = 15;
const MIN_WIDTH: usize = 760;
/// Of the widest monospace fonts, in tenths of a pixel, at the sizes in svg.css.
const TEXT_CHAR: usize = 86;
const SMALL_CHAR: usize = 74;

pub fn render(picture: &Picture) -> String {
    let grids = picture.iter().flat_map(|part| match part {
        Part::Grids(grids) => &grids[..],
        Part::Trails(board, _) => std::slice::from_ref(board),
        Part::Heading(_) | Part::Text(_) => &[],
    });
    let width = grids.map(grid_width).fold(MIN_WIDTH, usize::max);
    let (mut body, mut y) = (String::new(), MARGIN);
    for part in picture {
        match part {
            Part::Heading(text) | Part::Text(text) => {
                let class = if matches!(part, Part::Heading(_)) { "heading" } else { "prose" };
                for line in textwrap::wrap(text, MIN_WIDTH * 10 / TEXT_CHAR) {
                    write_text(&mut body, class, MARGIN, y + 14, &line);
                    y += LINE;
                }
            }
            Part::Grids(grids) => {
                let (mut x, mut band_height) = (0, 0);
                for grid in grids {
                    if x + grid_width(grid) > width {
                        (x, y, band_height) = (0, y + band_height + GAP / 2, 0);
                    }
                    band_height = band_height.max(write_grid(&mut body, grid, MARGIN + x, y));
                    x += grid_width(grid) + GAP;
                }
                y += band_height;
            }
            Part::Trails(board, trails) => {
                y += write_grid(&mut body, board, MARGIN, y);
                let (edges, top) = (column_edges(board), y - board.tiles.len() * TILE);
                let centre = |(row, col): (usize, usize)| {
                    (MARGIN + edges[col].midpoint(edges[col + 1]), top + row * TILE + TILE / 2)
                };
                trails::write_svg(&mut body, trails, centre);
            }
        }
        y += GAP / 2;
    }
    let (width, height, style) =
        (width + 2 * MARGIN, y + MARGIN - GAP / 2, include_str!("svg.css"));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <style>\n{style}</style>\n<rect class=\"page\" width=\"{width}\" height=\"{height}\"/>\n{body}</svg>\n"
    )
}

/// Where each column starts, and then where the last ends.
fn column_edges(grid: &Grid) -> Vec<usize> {
    let widths = grid.label_widths().into_iter().map(|label| TILE.max(label * SMALL_CHAR / 10 + 4));
    widths.fold(vec![0], |mut edges, width| {
        edges.push(edges[edges.len() - 1] + width);
        edges
    })
}

fn grid_width(grid: &Grid) -> usize {
    let captions = grid.caption.iter().map(|line| line.len() * SMALL_CHAR / 10);
    captions.chain(column_edges(grid)).max().unwrap_or(0)
}

/// Returns its height.
fn write_grid(svg: &mut String, grid: &Grid, left: usize, top: usize) -> usize {
    for (index, line) in grid.caption.iter().enumerate() {
        write_text(svg, "caption", left, top + index * CAPTION_LINE + 11, line);
    }
    let (edges, caption_height) = (column_edges(grid), grid.caption.len() * CAPTION_LINE + 3);
    let mut walls = String::new();
    for (row, tiles) in grid.tiles.iter().enumerate() {
        for (tile, edges) in tiles.iter().zip(edges.windows(2)) {
            let (x, y, width) =
                (left + edges[0], top + caption_height + row * TILE, edges[1] - edges[0]);
            let class = class(tile.fill);
            if tile.fill != Fill::None {
                let _ = writeln!(
                    svg,
                    r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{TILE}"/>"#
                );
            }
            // In colour, floor and walls need no mark.
            if !matches!(tile.label.as_str(), "" | "." | "#") {
                write_text(
                    svg,
                    &format!("label on-{class}"),
                    x + width / 2,
                    y + TILE / 2 + 4,
                    &tile.label,
                );
            }
            let sides = [
                (x, y, 'h', width),
                (x, y + TILE, 'h', width),
                (x, y, 'v', TILE),
                (x + width, y, 'v', TILE),
            ];
            for ((x, y, axis, len), _) in
                sides.into_iter().zip(tile.walls).filter(|&(_, wall)| wall && grid.has_walls)
            {
                let _ = write!(walls, "M{x} {y}{axis}{len}");
            }
        }
    }
    if !walls.is_empty() {
        let _ = writeln!(svg, r#"<path d="{walls}"/>"#);
    }
    caption_height + grid.tiles.len() * TILE
}

fn class(fill: Fill) -> String {
    match fill {
        Fill::None => "page".into(),
        Fill::Floor => "floor".into(),
        Fill::Wall => "wall".into(),
        Fill::Cat => "cat".into(),
        Fill::Mouse => "mouse".into(),
        Fill::Escape => "escape".into(),
        Fill::Heat(level) => format!("heat{level}"),
        Fill::Tint(tint) => format!("tint{tint}"),
    }
}

fn write_text(svg: &mut String, class: &str, x: usize, y: usize, text: &str) {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let _ = writeln!(svg, r#"<text class="{class}" x="{x}" y="{y}">{text}</text>"#);
}
