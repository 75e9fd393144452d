//! Whether a level is its own left-right mirror image, in which a book stores half as much.

use gridbake_core::two_cats::lookup::book::key::{Folded, Key};
use gridbake_core::two_cats::{Cell, Layout, Move, Position};

/// Each cell's image.
pub struct Mirror {
    images: Vec<Cell>,
    /// As a book stores them. A level that is no mirror image has none, and each cell is its own.
    pub row_sums: Vec<u16>,
}

impl Mirror {
    pub fn of(layout: &Layout<'_>) -> Self {
        let row_of = |cell| usize::from(layout.place(cell).unwrap_or_default().row);
        let mut row_sums = vec![0; layout.rows().into()];
        for row in
            Vec::from_iter(layout.cells()).chunk_by(|&one, &next| row_of(one) == row_of(next))
        {
            row_sums[row_of(row[0])] = row[0].id() + row[row.len() - 1].id();
        }
        let image = |cell: Cell| Cell::new(row_sums[row_of(cell)] - cell.id());
        // With more rows than cells, their sums could cost more than they save.
        if layout.rows() < layout.cell_count() && is_mirrored(layout, image) {
            Self { images: layout.cells().map(image).collect(), row_sums }
        } else {
            Self { images: layout.cells().collect(), row_sums: Vec::new() }
        }
    }

    pub fn image(&self, cell: Cell) -> Cell {
        self.images[usize::from(cell)]
    }

    /// Under which a book stores a position.
    pub fn key(&self, position: Position) -> Key {
        let Position { cat1, cat2, mouse } = position;
        let image = Position::new(self.image(cat1), self.image(cat2), self.image(mouse));
        Folded::of(position).or_image(image).key
    }
}

/// The steps must match for the chases to, and the columns for the cats' guesses to.
fn is_mirrored(layout: &Layout<'_>, image: impl Fn(Cell) -> Cell) -> bool {
    const MIRRORED: [Move; 5] = [Move::Stay, Move::Up, Move::Down, Move::Right, Move::Left];
    let col_of = |cell| u32::from(layout.place(cell).unwrap_or_default().col);
    let span = |cell| col_of(cell) + col_of(image(cell));
    layout.cells().all(|cell| {
        span(cell) == span(Cell::new(0))
            && Move::ALL.map(|step| layout.step(cell, step).map(&image))
                == MIRRORED.map(|step| layout.step(image(cell), step))
    })
}
