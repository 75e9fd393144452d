//! What the map reader gained. Every module is imported whole, so a new name that clashes shows.

use gridbake::gamstick::*;
use gridbake::room_pairs::*;
use gridbake::two_cats::*;
use gridbake::*;

const GROUPS: &str = include_str!("../groups.tmx");

const _: fn(&str) -> Vec<String> = MapReader::layers;
const _: fn(&Map, Place, Move) -> Option<bool> = Map::has_wall;

fn _layer<'a>(name: &'a str) -> MapReader<'a> {
    MapReader::new().layer(name)
}

pub fn check() {
    assert_eq!(MapReader::layers(GROUPS), ["One/Walls", "Two/Walls"]);
    assert!(MapReader::layers("..#\n...").is_empty());
    let reader = MapReader::new().format(MapFormat::Tiled);
    let board = reader.layer("One/Walls").read(GROUPS).unwrap().into_board();
    assert_eq!(board, Board::from_map("..#\n...").unwrap());
    assert!(reader.read(GROUPS).is_err());

    let format: Result<MapFormat, MapError> = "movingai".parse();
    assert_eq!(format, Ok(MapFormat::MovingAi));
    assert!("tmx".parse::<MapFormat>().is_err());

    let plan = MapReader::new().read("+-+-+-+\n|   | |\n+-+-+-+").unwrap();
    assert_eq!(plan.has_wall(Place::new(0, 1), Move::Left), Some(false));
    assert_eq!(plan.has_wall(Place::new(0, 2), Move::Left), Some(true));
    assert_eq!(plan.has_wall(Place::new(1, 0), Move::Left), None);

    assert_eq!(Floor::from_bytes(crate::baked::HUNT_FILE), Err(TableError::Kind));
    assert!(Row::Top < Row::Bottom);
}
