//! The benchmark's boards, as map text. Each is the same on every run.

use fastrand::Rng;

pub fn grid(side: usize) -> String {
    vec![".".repeat(side); side].join("\n")
}

/// A square with this percentage of its cells blocked at random.
pub fn scattered(side: usize, percent: u32) -> String {
    let mut random = Rng::with_seed(u64::from(percent));
    let mut row = || {
        (0..side).map(|_| if random.u32(..100) < percent { '#' } else { '.' }).collect::<String>()
    };
    (0..side).map(|_| row()).collect::<Vec<_>>().join("\n")
}

/// A maze with walls between its cells. Dug depth first, so its paths are long.
pub fn maze(side: usize, loops: usize) -> String {
    let mark = |y: usize, x: usize, is_open: bool| {
        if is_open { ' ' } else { [['+', '-'], ['|', ' ']][y % 2][x % 2] }
    };
    draw(&dig(side, loops), mark)
}

/// That maze with a tile for each wall and passage, as in Pac-Man: half of its box is walls.
pub fn tile_maze(side: usize, loops: usize) -> String {
    draw(&dig(side, loops), |_, _, is_open| if is_open { '.' } else { '#' })
}

fn draw(open: &[Vec<bool>], mark: impl Fn(usize, usize, bool) -> char) -> String {
    let line = |(y, row): (usize, &Vec<bool>)| {
        row.iter().enumerate().map(|(x, &is_open)| mark(y, x, is_open)).collect()
    };
    open.iter().enumerate().map(line).collect::<Vec<String>>().join("\n")
}

/// Cells are at odd rows and columns, and passages between them.
fn dig(side: usize, mut loops: usize) -> Vec<Vec<bool>> {
    let (mut random, len) = (Rng::with_seed(side as u64), 2 * side + 1);
    let mut open = vec![vec![false; len]; len];
    let mut path = vec![(1usize, 1usize)];
    open[1][1] = true;
    while let Some(&(y, x)) = path.last() {
        let around = [(y.wrapping_sub(2), x), (y + 2, x), (y, x.wrapping_sub(2)), (y, x + 2)];
        let undug: Vec<_> =
            around.into_iter().filter(|&(y, x)| y < len && x < len && !open[y][x]).collect();
        if undug.is_empty() {
            path.pop();
        } else {
            let (next_y, next_x) = undug[random.u32(..undug.len() as u32) as usize];
            (open[(y + next_y) / 2][(x + next_x) / 2], open[next_y][next_x]) = (true, true);
            path.push((next_y, next_x));
        }
    }
    while loops > 0 {
        let (y, x) =
            (random.u32(1..len as u32 - 1) as usize, random.u32(1..len as u32 - 1) as usize);
        if (y + x) % 2 == 1 && !std::mem::replace(&mut open[y][x], true) {
            loops -= 1;
        }
    }
    open
}
