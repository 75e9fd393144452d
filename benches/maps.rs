//! How the map reader's time grows with a text. Four times the text should take about four times as
//! long, and a reader that looks at one part again for each of the others takes sixteen.

use std::hint::black_box;
use std::time::Instant;

use gridbake::two_cats::Board;

const SIZE: usize = 20_000;
const RUNS: usize = 5;

fn main() {
    println!("{:<44}{:>13}{:>13}   ratio", "", "once", "four times");
    report("captions beside a long row", |size| "#".repeat(10 * size) + &"\nword".repeat(size));
    report("code beside a level", |size| "f(x[1], 2);\n".repeat(size) + "a = [[0, 0], [0, 1]];");
    report("objects in a Tiled map", |size| {
        format!("<map orientation='orthogonal'>{}</map>", "<object name='a'/>".repeat(size))
    });
}

fn report(name: &str, text_of: fn(usize) -> String) {
    let [once, four_times] = [SIZE, 4 * SIZE].map(|size| milliseconds(&text_of(size)));
    println!("{name:<44}{once:>10.1} ms{four_times:>10.1} ms   {:.1}x", four_times / once);
}

fn milliseconds(text: &str) -> f64 {
    let time = |_| {
        let started = Instant::now();
        drop(black_box(Board::from_map(black_box(text))));
        started.elapsed().as_secs_f64() * 1e3
    };
    (0..RUNS).map(time).fold(f64::MAX, f64::min)
}
