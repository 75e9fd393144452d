use gridbake_build::{Bake, Error};

fn main() -> Result<(), Error> {
    Bake::map_file("LEVEL", "level.txt").wrap().hunt().write("level.rs")
}
