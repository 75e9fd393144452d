//! The constants that build.rs baked: their names, types and answers.

use gridbake::room_pairs::{self, Floor};
use gridbake::two_cats::{self, Cell, Distances, PackedStrategy, Position, Strategy};

/// In a module, so that the constants must be public.
mod tables {
    include!(concat!(env!("OUT_DIR"), "/corridor.rs"));
    include!(concat!(env!("OUT_DIR"), "/torus.rs"));
    include!(concat!(env!("OUT_DIR"), "/ring.rs"));
    include!(concat!(env!("OUT_DIR"), "/hall.rs"));
    #[cfg(feature = "uses-map-files")]
    include!(concat!(env!("OUT_DIR"), "/level.rs"));
    #[cfg(feature = "uses-map-files")]
    include!(concat!(env!("OUT_DIR"), "/tunnel.rs"));
}

pub const CORRIDOR: Strategy<'static> = tables::CORRIDOR;
pub const CORRIDOR_DISTANCES: Distances<'static> = tables::CORRIDOR_DISTANCES;
pub const TORUS: PackedStrategy<'static> = tables::TORUS;
pub const RING: Strategy<'static> = tables::RING;
pub const HALL: Floor<'static> = tables::HALL;

pub fn check() {
    assert_eq!(CORRIDOR.as_str(), "KMCKKFKFFBGF");
    assert_eq!(CORRIDOR_DISTANCES, two_cats::baked_distances::<3, 1>());
    assert_eq!((RING.layout().cell_count(), RING.layout().cell(1, 1)), (12, None));

    // A packed table may pick any of the best moves, so only their result is asserted.
    let beside_the_mouse = Position::new(Cell::new(0), Cell::new(4), Cell::new(2));
    let moves = TORUS.cat_moves(beside_the_mouse).unwrap();
    assert!(TORUS.layout().move_cats(beside_the_mouse, moves).unwrap().is_caught());

    let plan = room_pairs::construct(1, 21, 20).unwrap().unwrap();
    assert_eq!((HALL.get(20), HALL.get(21)), (Some(plan.to_string().as_str()), None));

    #[cfg(feature = "uses-map-files")]
    {
        assert_eq!((tables::LEVEL.as_str(), tables::LEVEL.layout().cols()), ("UP", 4));
        assert_eq!(tables::TUNNEL.as_str(), "PU");
        assert!(tables::TUNNEL_DISTANCES.layout().wraps());
    }
}
