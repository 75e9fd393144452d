//! Two cats by plain value iteration, straight from the rules.

use fastrand::Rng;
use gridbake::two_cats::{Board, Cell, Distance, Edges, MapFormat, MapReader, Position};

pub const ESCAPE: u16 = u16::MAX;

/// The oracle's own idea of a board.
#[derive(Clone, Debug)]
pub struct Level {
    pub rows: usize,
    pub cols: usize,
    pub wraps: bool,
    pub places: Vec<(usize, usize)>,
    pub steps: Vec<[Option<usize>; 5]>,
    /// Between any two cells; 9999 if there is no way.
    pub walks: Vec<Vec<u32>>,
    /// Its map, if it has thin walls.
    drawing: Option<String>,
}

pub type Spot = (usize, usize, usize);

pub fn position((cat1, cat2, mouse): Spot) -> Position {
    Position::new(Cell::new(cat1 as u16), Cell::new(cat2 as u16), Cell::new(mouse as u16))
}

pub fn spot(position: Position) -> Spot {
    (position.cat1.id().into(), position.cat2.id().into(), position.mouse.id().into())
}

pub fn distance(moves: u16) -> Distance {
    if moves == ESCAPE { Distance::Escape } else { Distance::Capture(moves) }
}

impl Level {
    pub fn new(
        rows: usize,
        cols: usize,
        wraps: bool,
        mut is_open: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let places: Vec<_> = (0..rows * cols)
            .map(|at| (at / cols, at % cols))
            .filter(|&(row, col)| is_open(row, col))
            .collect();
        let step = |(row, col): (usize, usize), (down, right): (isize, isize)| {
            let (mut row, mut col) = (row as isize + down, col as isize + right);
            if wraps {
                (row, col) = (row.rem_euclid(rows as isize), col.rem_euclid(cols as isize));
            }
            places.iter().position(|&place| place == (row as usize, col as usize))
        };
        let moves = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];
        let steps: Vec<_> = places.iter().map(|&place| moves.map(|by| step(place, by))).collect();
        let walks = Self::walks(&steps);
        Self { rows, cols, wraps, places, steps, walks, drawing: None }
    }

    fn walks(steps: &[[Option<usize>; 5]]) -> Vec<Vec<u32>> {
        let walk = |start: usize| {
            let (mut walks, mut queue) =
                (vec![9999; steps.len()], std::collections::VecDeque::from([(start, 0)]));
            while let Some((cell, walk)) = queue.pop_front() {
                if walk < walks[cell] {
                    walks[cell] = walk;
                    queue.extend(steps[cell].iter().flatten().map(|&next| (next, walk + 1)));
                }
            }
            walks
        };
        (0..steps.len()).map(walk).collect()
    }

    /// A wall drawing with a character to a cell, all of whose cells are kept.
    pub fn drawn(lines: &[Vec<u8>]) -> Self {
        let mut level = Self::new(lines.len() / 2, lines[0].len() / 2, true, |_, _| true);
        for (&(row, col), steps) in level.places.iter().zip(&mut level.steps) {
            let (y, x) = (2 * row + 1, 2 * col + 1);
            let sides = [lines[y - 1][x], lines[y + 1][x], lines[y][x - 1], lines[y][x + 1]];
            for (step, side) in steps[1..].iter_mut().zip(sides) {
                *step = step.filter(|_| side == b' ');
            }
        }
        let drawing = String::from_utf8(lines.join(&b'\n')).ok();
        Self { walks: Self::walks(&level.steps), drawing, ..level }
    }

    pub fn grid(rows: usize, cols: usize) -> Self {
        Self::new(rows, cols, false, |_, _| true)
    }

    /// With exactly `cells` open cells, joined or not.
    pub fn scattered(
        random: &mut Rng,
        rows: usize,
        cols: usize,
        wraps: bool,
        cells: usize,
    ) -> Self {
        let mut open: Vec<bool> = (0..rows * cols).map(|at| at < cells).collect();
        random.shuffle(&mut open);
        Self::new(rows, cols, wraps, |row, col| open[row * cols + col])
    }

    /// The trail of a walk in long strides: corridors and loops in a mostly empty box.
    pub fn sprawling(random: &mut Rng, side: usize, cells: usize) -> Self {
        let (mut row, mut col, mut direction) = (side / 2, side / 2, 0);
        let mut open = std::collections::HashSet::new();
        while open.len() < cells {
            open.insert((row, col));
            if random.u8(..4) == 0 {
                direction = random.u8(..4);
            }
            let axis = if direction < 2 { &mut row } else { &mut col };
            *axis =
                if direction % 2 == 0 { axis.saturating_sub(1) } else { (*axis + 1).min(side - 1) };
        }
        Self::new(side, side, false, |row, col| open.contains(&(row, col)))
    }

    /// Small boards of every kind: flat, thin, sprawling, and wrapped, where mice escape.
    pub fn random(random: &mut Rng) -> Self {
        let (rows, cols, wraps) = match random.u8(..5) {
            0 => return Self::sprawling(random, 20, 30),
            1 => (random.u8(1..=2), random.u8(2..=16), random.bool()),
            2 => (random.u8(2..=6), random.u8(1..=6), false),
            _ => (random.u8(2..=6), random.u8(2..=6), true),
        };
        let area = usize::from(rows * cols);
        let blocked = usize::from(random.u8(..=rows * cols / 4));
        Self::scattered(random, rows.into(), cols.into(), wraps, area - blocked)
    }

    pub fn board(&self) -> Board {
        let edges = if self.wraps { Edges::Wrapped } else { Edges::Closed };
        if let Some(drawing) = &self.drawing {
            let reader = MapReader::new().format(MapFormat::Drawing).edges(edges);
            return reader.read(drawing).unwrap().into_board();
        }
        let is_open =
            |row: u16, col: u16| self.places.binary_search(&(row.into(), col.into())).is_ok();
        Board::from_fn(self.rows as u16, self.cols as u16, edges, is_open).unwrap()
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let n = self.places.len();
        let triples =
            (0..n).flat_map(move |a| (0..n).flat_map(move |b| (0..n).map(move |m| (a, b, m))));
        triples.filter(|&(a, b, m)| m != a && m != b)
    }

    /// Each legal letter's value, and where it takes the cats.
    pub fn cat_turns(&self, (a, b, m): Spot) -> impl Iterator<Item = (usize, Spot)> {
        (0..25).filter_map(move |value| {
            Some((value, (self.steps[a][value / 5]?, self.steps[b][value % 5]?, m)))
        })
    }

    /// Each legal move of the mouse, and where it leads. None once it is caught.
    pub fn mouse_turns(&self, (a, b, m): Spot) -> impl Iterator<Item = (usize, Spot)> {
        let turns = (0..5).filter_map(move |value| Some((value, (a, b, self.steps[m][value]?))));
        turns.filter(move |&(_, (_, _, to))| m != a && m != b && to != a && to != b)
    }

    /// The moves left after the cats' turn, against the best reply.
    pub fn worst(&self, spot: Spot, distance: &impl Fn(Spot) -> u16) -> u16 {
        self.mouse_turns(spot).map(|(_, next)| distance(next)).max().unwrap_or(0)
    }

    pub fn best_reply(&self, spot: Spot, distance: &impl Fn(Spot) -> u16) -> Option<u8> {
        let worst = self.worst(spot, distance);
        self.mouse_turns(spot)
            .find(|&(_, next)| distance(next) == worst)
            .map(|(value, _)| value as u8)
    }

    /// The canonical letter, by the four numbered rules.
    pub fn letter(&self, spot: Spot, distance: &impl Fn(Spot) -> u16) -> char {
        let (a, b, m) = spot;
        let capture = |cat: usize| self.steps[cat].iter().position(|&to| to == Some(m));
        let key = |&(value, after): &(usize, Spot)| {
            (self.worst(after, distance), self.walks[after.0][m] + self.walks[after.1][m], value)
        };
        let value = capture(a).map(|value| 5 * value).or(capture(b));
        char::from(
            b'A' + value.unwrap_or_else(|| self.cat_turns(spot).min_by_key(key).unwrap().0) as u8,
        )
    }

    /// The distance of each position.
    pub fn solve(&self) -> impl Fn(Spot) -> u16 + use<> {
        let n = self.places.len();
        let index = move |(a, b, m): Spot| (a * n + b) * n + m;
        let (mut distances, mut open) = (vec![ESCAPE; n * n * n], self.spots().collect::<Vec<_>>());
        let mut worst = vec![0; n * n * n];
        for round in 1.. {
            self.spots().for_each(|spot| {
                worst[index(spot)] = self.worst(spot, &|next| distances[index(next)])
            });
            let before = open.len();
            open.retain(|&spot| {
                let wins = self.cat_turns(spot).any(|(_, after)| worst[index(after)] < round);
                if wins {
                    distances[index(spot)] = round;
                }
                !wins
            });
            if open.len() == before {
                break;
            }
        }
        move |spot| distances[index(spot)]
    }
}
