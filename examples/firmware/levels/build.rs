use gridbake_build::{Bake, Error};

fn main() -> Result<(), Error> {
    Bake::map_file("YARD", "yard.txt").distances().write("yard.rs")?;
    Bake::map_file("BOOK", "maze.txt").wrap().book().start("1,1 1,2").write("book.rs")?;
    Bake::map_file("HUNT", "maze.txt").wrap().hunt().start("1,1 1,2").write("hunt.rs")?;
    Bake::map_file("MAZE", "maze.txt").wrap().packed().write("maze.rs")
}
