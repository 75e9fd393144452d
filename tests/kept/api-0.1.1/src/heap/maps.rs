//! The map reader, and what a map tells of its marks.

use std::fmt::Debug;
use std::hash::Hash;

use gridbake::two_cats::{Board, Cell, Edges, Map, MapError, MapFormat, MapReader, Place, Start};

implement!(MapFormat: Copy + Debug + Eq + Hash);
implement!(MapReader: Copy + Debug + Default);
implement!(Board: From<Map>);

const _: fn(Map) -> Board = Map::into_board;
const _: fn(&Map) -> Option<Start> = Map::start;
const _: MapError = MapError::OutOfMemory;
const _: fn(MapError) -> Option<String> = |error| match error {
    MapError::Whole { message, .. } => Some(message),
    _ => None,
};

/// A reader borrows its options, and a map borrows nothing.
fn _reader<'a>(_options: &'a str) {
    let _: fn() -> MapReader<'a> = MapReader::new;
    let _: fn(MapReader<'a>, Edges) -> MapReader<'a> = MapReader::edges;
    let _: [fn(MapReader<'a>, &'a str) -> MapReader<'a>; 3] =
        [MapReader::blocked, MapReader::open, MapReader::marks];
    let _: fn(MapReader<'a>, MapFormat) -> MapReader<'a> = MapReader::format;
    let _: fn(MapReader<'a>, Place) -> MapReader<'a> = MapReader::area;
    let _: fn(&MapReader<'a>, &str) -> Result<Map, MapError> = MapReader::read;
    let _: fn(MapReader<'static>) -> MapReader<'a> = |reader| reader;
}

const _: fn(&Map) = |map| {
    fn is_places(_: impl Iterator<Item = Place> + Send + Sync + Unpin) {}
    is_places(Map::places_of(map, 'G'));
};

pub fn check() -> Result<(), MapError> {
    formats()?;
    options()?;
    marks()
}

fn formats() -> Result<(), MapError> {
    let notched = Board::from_fn(2, 3, Edges::Closed, |row, col| (row, col) != (0, 2)).unwrap();
    let corridor = Board::grid(1, 2).unwrap();
    let forms = [
        (MapFormat::MovingAi, "type octile\nheight 2\nwidth 3\nmap\n..@\n...", &notched),
        (MapFormat::Drawing, "+-+-+\n|   |\n+-+-+", &corridor),
        (MapFormat::Matrix, "0,0,1\n0,0,0", &notched),
        (MapFormat::Tiles, "..#\n...", &notched),
        (MapFormat::Source, "int level[2][3] = {{0, 0, 1}, {0, 0, 0}};", &notched),
    ];
    for (format, text, board) in forms {
        assert_eq!(&MapReader::new().format(format).read(text)?.into_board(), board);
        assert_eq!(&Board::from(MapReader::default().read(text)?), board);
    }
    assert_eq!(forms.map(|(format, ..)| format as u8), [0, 1, 2, 3, 4]);
    assert!(MapReader::new().format(MapFormat::MovingAi).read("..#\n...").is_err());
    Ok(())
}

fn options() -> Result<(), MapError> {
    let reader = MapReader::new();
    let notched = Board::from_map("..#\n...")?;
    assert_eq!(reader.blocked("X").read("..X\n...")?.board(), &notched);
    assert_eq!(reader.open(".").read("..X\n...")?.board(), &notched);
    assert!(reader.edges(Edges::Wrapped).read("..#\n...")?.board().layout().wraps());

    let smaller_area = reader.area(Place::new(0, 4)).read("...#..")?;
    assert_eq!((smaller_area.board().layout().cell_count(), smaller_area.cells_left_out()), (2, 3));
    assert!(reader.area(Place::new(0, 3)).read("...#..").is_err());
    Ok(())
}

fn marks() -> Result<(), MapError> {
    let text = "G.#\n.GP";
    let start = |marks| MapReader::new().marks(marks).read(text).map(|map| map.start());
    let anywhere = Start { cat1: Cell::new(0), cat2: Cell::new(3), mouse: None };
    assert_eq!(start("GG")?, Some(anywhere));
    assert_eq!(start("GGP")?, Some(Start { mouse: Some(Cell::new(4)), ..anywhere }));
    assert!(matches!(start("GGQ"), Err(MapError::Whole { .. })));

    let map = MapReader::new().read(text)?;
    assert_eq!(map.start(), None);
    assert!(map.places_of('G').eq([Place::new(0, 0), Place::new(1, 1)]));
    Ok(())
}
