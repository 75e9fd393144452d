//! A level in source code is a whole value, and the code round it neither joins nor blocks it.

use gridbake::two_cats::{Board, MapFormat, MapReader};

use crate::maps::{assert_refused, board, read};

const ROOM: [&str; 4] = ["#####", "#...#", "#.#.#", "#####"];

/// Puts the room in place of each name in angle brackets. All but `<wrapped>` have a line for each row.
fn with_room(code: &str) -> String {
    let lists = "[[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,1,0,1],\n[1,1,1,1,1]]";
    code.replace("<lists>", lists)
        .replace("<braces>", &lists.replace('[', "{").replace(']', "}"))
        .replace("<flat>", &lists.replace(['[', ']'], ""))
        .replace("<wrapped>", "1,1,1,1,\n1,1,0,0,\n0,1,1,0,\n1,0,1,1,\n1,1,1,1")
        .replace("<strings>", &format!("[\"{}\"]", ROOM.join("\",\n\"")))
        .replace("<rows>", &ROOM.join("\n"))
}

#[track_caller]
fn assert_is_room(code: &str) {
    let text = with_room(code);
    assert_eq!(read(&text), board(&ROOM), "{text}");
}

#[test]
fn an_operator_that_joins_the_literal_to_another_operand_is_an_error() {
    for (code, line) in [
        ("m = <lists> * 2", 4),
        ("m = 2 * <lists>", 1),
        ("m = top + <lists>", 1),
        ("m = [[1, 1, 1, 1, 1]] + <lists>", 1),
        ("m = [[1] * 5, [0] * 5] + <lists>", 1),
        ("m = <strings> ++ more", 4),
        ("m = <lists> << row", 4),
        ("m = [<flat>] * 2", 4),
        ("m += <lists>", 1),
        ("m = <lists>[1:]", 4),
        ("m = <strings>[::-1]", 4),
        ("m = np.array(<lists>)[1:-1, 1:-1]", 4),
        ("let m = &<lists>[..ROWS];", 4),
        ("m = [top, ...<lists>]", 1),
        ("m = [*<strings>, bottom]", 1),
        ("m = top +\n<lists>", 1),
        ("m = <lists> +\nbottom", 4),
        ("m = <lists> \\\n* 2", 5),
        ("m = (<lists>\n* 2)", 5),
        ("m = 1 - np.array(<lists>)", 1),
        ("m = np.array(<lists>).T == 0", 4),
        ("m = top + vec!<lists>", 1),
        ("m = top + '\\n'.join(<strings>)", 1),
        ("m = '''<rows>''' + '#####'", 4),
        ("m = dedent('''\n<rows>\n''').split() * 2", 6),
        ("m = border +\n'#...#' +\n'#####';", 1),
        ("m = '#####' +\n'#...#' +\nborder;", 2),
        ("m = '#####' ..\n'#...#' ..\nborder", 2),
        ("$m = $border .\n'#...#' .\n'#####';", 1),
    ] {
        assert_refused(&with_room(code), line, "an operator joins");
    }
    assert_refused("m = [[1, 0, 0]\n, [1, 0, 0] * [0, 0, 0]]", 2, "operators");
    assert_refused("m = \"#..\\n\"\nBORDER\n\"...\\n\"\n\"...\";", 2, "other values");
    assert_refused("m = ['#....',\n'#.' +\n'...']", 2, "joined into one row");
}

#[test]
fn a_sign_that_joins_nothing_to_the_literal_changes_nothing() {
    for code in [
        "m = new Map(w + 1, <lists>, 2 * h)",
        "fn level() -> &'static [[u8; 5]] { return &<lists>; }",
        "static M: Lazy<Grid> = Lazy::new(|| vec!<lists>);",
        "let m = load(&<strings>)?;",
        "const m = () => <lists>",
        "m <- <lists>",
        "m = rows(*<strings>)",
        "m = <lists>[:]",
        "let m = &<strings>[..];",
        "def tile(x, y): return <lists>[y][x]",
        "m = dedent('''\n<rows>\n''')[1:-1]",
        "m = '''\n<rows>\n'''.split('\\n')[1:-1]",
        "m := [][]int<braces>",
        "$game = ['map' => <lists>];",
        "m = <strings> |> parse",
        "m = <braces> -- the hall",
        "m = <lists>\n@cached(1)\ndef f(): pass",
        "func level() -> [[Int]]? { <lists> }",
        "m = '#####' +\n'#...#' +\n'#.#.#' +\n'#####';",
    ] {
        assert_is_room(code);
    }
}

#[test]
fn a_comment_of_lua_in_the_literal_is_an_error() {
    for comment in ["-- {1,0,1},", "--{1,0,1},", "--[[ {1,0,1}, ]]", "-- it's old", "--width = 3"] {
        assert_refused(&format!("m = {{{{1,0,0}},\n{{1,0,0}},\n{comment}\n{{0,0,0}}}}"), 3, "--");
    }
    assert_refused("m = {\n--'#.#',\n'#..',\n'...'}", 2, "--");
    assert_refused("m = {1,0,0,\n--1,0,1,\n0,0,0}", 2, "--");
}

#[test]
fn a_later_change_to_the_level_is_refused() {
    for change in ["m[1][1] = 1", "m[1, 1] = 1", "m[-1][x] |= 1", "m[TOP] = row", "m += more"] {
        for level in ["<lists>", "<strings>"] {
            assert_refused(&with_room(&format!("TOP = 0\nm = {level}\n{change}")), 6, "changes m");
        }
    }
    assert_refused(&with_room("game = {'map': <lists>}\ngame['map'][1][1] = 1"), 5, "changes");
    assert_refused(&with_room("int main() { int m[][5] = <braces>;\nm[1][1] = 1; }"), 5, "changes");
    for other in ["n[1][1] = 1", "assert m[1][1] == 0", "def eat(x, y): m[y][x] = 0"] {
        assert_is_room(&format!("m = <lists>\n{other}"));
    }
    assert_is_room("int m[][5] = <braces>;\nvoid open_door() { m[2][2] = 0; }");
}

#[test]
fn a_row_that_stands_apart_from_the_others_is_refused() {
    for (code, line) in [
        ("m = <lists>\nm.append([1, 1, 1, 1, 1])", 5),
        ("m = <strings>\nm.push('#####')", 5),
        ("m = <lists>\nm.append([1, 1, 2, 1, 1])", 5),
        ("m = <strings>\nm.push('#G P#')", 5),
        ("m = <lists>.concat([[1, 1, 1, 1, 1]])", 4),
        ("m = {{1, 0, 0}, {1, 0, 0};\n{1, 1, 1}}", 2),
        ("m = \"#..\\n#..\\n...\\n\"\n\"...\";", 2),
    ] {
        assert_refused(&with_room(code), line, "another row");
    }
    assert_is_room("m = <lists>\nsolid = [1, 1, 1, 1, 1]\nblink([2, 3, 4, 5, 6])");
    assert_is_room(
        &(with_room("m = <strings>").replace('.', " ") + "\nshow('     ')\nshow(' WON ')"),
    );
    assert_is_room("else:\nprint('#####')\nprint('#...#')\nprint('#.#.#')\nprint('#####')");
    assert_is_room("m = ['#####']\nm.append('#...#')\nm.append('#.#.#')\nm.append('#####')");
}

#[test]
fn no_line_inside_brackets_is_a_caption() {
    let rows = "1 0 0;\n0 0 0;\n0 0 1";
    for (code, line) in [("W = [ROWS];", 1), ("W = [ROWS\n];", 1), ("W = [\nROWS];", 4)] {
        assert_refused(&code.replace("ROWS", rows), line, "remove the brackets");
    }
    assert_refused("map = [[#..\n#..\n..#]]", 1, "remove the brackets");
    let expected = board(&["#..", "...", "..#"]);
    assert_eq!(read(rows), expected);
    assert_eq!(read(&format!("walls=[\n{rows}\n];")), expected);
    assert_eq!(read(&format!("; easy (or not\n{rows}\n1) go left")), expected);
    assert_is_room("map = [[\n<rows>\n]]");
}

#[test]
fn no_indent_quote_or_empty_string_becomes_a_row() {
    let rows = ["G...G", ".#.#.", "..P.."];
    for code in [
        "m = dedent('''\\\n  ROWS\n  ''')",
        "m = `\\\n  ROWS\n`",
        "m = dedent('''  ROWS\n  ''')",
        "m = '''  \n\n  ROWS\n\n        '''",
        "m = '''\n  ROWS\n  \n'''",
    ] {
        let text = code.replace("ROWS", &rows.join("\n  "));
        assert_eq!(read(&text), board(&[".....", ".#.#.", "....."]), "{text}");
    }
    assert_is_room("m = '''<rows>\n     '''");
    assert_is_room(&format!("m = `\n{}\n`", ROOM.join("  \n")));
    assert_is_room("char *m[] = {\"#####\", \"#...#\", \"#.#.#\", \"#####\", \"\", \"\"};");
    assert_eq!(read("m = ['#  ', ' # ', '   ']"), board(&["#..", ".#.", "..."]));
    assert_eq!(read(r##"{"m": "#  \n # \n   "}"##), board(&["#..", ".#.", "..."]));
    assert_refused("m = ['#..', '...',\n''#..']", 1, "not closed");
    assert_refused("m = ['#..', '...',\n''#..',\n]", 2, "lost its first quote");
    assert_refused("m = ['#..',\n'',\n'#..']", 2, "an empty row");
}

#[test]
fn a_width_that_is_a_key_or_in_the_declared_size_gives_the_rows() {
    for code in [
        r#"{"width": 5, "tiles": [<wrapped>]}"#,
        r#"{"tiles": [<wrapped>], "Cols": 5, "start": [1, 1]}"#,
        "columns: 5\ntiles: [<wrapped>]",
        "return {W = 5, tiles = {<wrapped>}}",
        "Level(width=5, tiles=bytes([<wrapped>]))",
        "struct level hall = {.width = 5, .tiles = {<wrapped>}};",
        "#define COLS 5u\nint m[COLS * 4] = {<wrapped>};",
        "enum { W = 5 };\nint m[][W] = {<wrapped>};",
        "const W: usize = 5;\nconst M: [u8; W * H] = [<wrapped>];",
    ] {
        assert_is_room(code);
        assert_is_room(&code.replace("<wrapped>", &with_room("<wrapped>").replace('\n', "")));
    }
}

#[test]
fn a_width_that_may_be_something_else_must_agree_with_the_lines() {
    for code in [
        "W = 5\nm = [LIST]",
        "#define Width 0x05 // tiles\nint m[] = {LIST};",
        "constexpr int W{5};\nint m[] = {LIST};",
        "H, W = 4, 5\nm = [LIST]",
        "self.cols = 5  # tiles\nm = [LIST]",
        "void f() { int w = 5;\nint m[] = {LIST}; }",
        "{\"width\": 5,\n\"layers\": {\"walls\": [LIST]}}",
        "{\"width\": 5, \"height\": 5,\n\"walls\": [LIST]}",
    ] {
        let text = with_room(&code.replace("LIST", "<wrapped>"));
        assert_refused(&text, 2, "write 5 cells on each line");
        assert_is_room(&code.replace("LIST", "<flat>"));
        let by_lines = MapReader::new().format(MapFormat::Source).read(&text).unwrap();
        assert_eq!(by_lines.board(), &board(&["####", "##..", "###.", "####", "####"]));
    }
    assert_is_room("m = [<flat>]\ndraw(box, width=1)");
    assert_is_room("const int W = 10;\nint m[4][5] = {<flat>};");
    assert_is_room("WIDTH = 640\nTILE_W = 4\nm = [<flat>]");
    let square = "#define W 2\nint m[W * W] = {0, 0,\n0, 1};";
    assert_eq!(read(square), board(&["..", ".#"]));
    let twice = "#if BIG\n#define W 5\n#else\n#define W 10\n#endif\nint m[][W] = {<flat>};";
    assert_refused(&with_room(twice), 6, "W is 10");
    let sizes = "#define MAP_W 5\n#define MAP_H 4\nint level[MAP_W * MAP_H]";
    assert_refused(&with_room(&format!("{sizes} = {{<wrapped>}};")), 3, "a line for each row");
    assert_is_room(&format!("{sizes} = {{<flat>}};"));
}

const PYTHON: &str = r##"
# ------------
NAMES = ["blinky", "pinky", "inky"]
left, right = "left", "right"
def middle(x, y):
    """Halves a place.

    >>> middle(2, 2)
    1
    """
    ...
    if tile in "#%":
        print(x, 1)
        print(y, 2)
    elif tile in ".o":
        pass
    if (x, y) == (0, 0):
        print("it's zero")
        print("goodbye")
    draw((x * 8, y * 8), (W // 2, H // 2))
    seen = [[0] * W for _ in range(H)]
    return (x // 2, rows[y // 2])
"##;

const C: &str = r#"
#if X
int score; /* a long
   comment's end ( */
const int pins[] = {2, 3, 4, 5, 6};
int seen[10][10] = {0};
void setup() {
  for (int i = 5; i-- > 0; --x) { pinMode(pins[i], (a + b) * (c + 1)); }
  printf("%d %s", 1'000, "ok");
  if (x < 1) x = 1;
  if (y < 1) y = 1;
}
"#;

const RUST: &str = r#"
enum Side { Up, Down }
enum Tile { Wall, Floor }
struct View<'a, 'b> { top: &'a str, rest: &'b str }
fn pair(x: u8) -> (u8, u8) {
    if x > 1 { (x, 1) } else { (2, x) }
}
"#;

const JAVASCRIPT: &str = r#"
import a from 'alpha'
import b from 'beta'
const quotes = /["'(]/g
const start = [1, 1]
console.log('ready')
console.log('steady')
"#;

const LUA: &str = "\n-- Bob's game (v1\n--it's old\n--[[ m = {{1, 0},\n{0, 0}} ]]\nlocal start = {x = 1, y = 2}\n";

#[test]
fn code_before_or_after_the_level_is_no_error() {
    for (code, levels) in [
        (PYTHON, ["m = <strings>", "m = '''\n<rows>\n'''", "m = [<flat>]"]),
        (C, ["int m[4][5] = <braces>;", "int m[] = {<flat>};", "Level m = {<braces>, {1, 1}};"]),
        (RUST, ["let m = <lists>;", "fn m<'a>() -> Vec<&'a str> { vec!<strings> }", "&<lists>"]),
        (JAVASCRIPT, ["const m = <strings>", "export default <lists>", "m = `\n<rows>\n`"]),
        (LUA, ["m = <braces>", "return <braces>", "m = {<flat>}"]),
    ] {
        for level in levels {
            assert_is_room(&format!("{code}{level}"));
            assert_is_room(&format!("{level}{code}"));
        }
    }
    assert_is_room("{\"start\": [\n1,\n1\n], \"tiles\": <lists>}");
    assert_is_room(&("f(x // 2)\nlist[#list + 1] = x\n".repeat(40) + "m = <lists>"));
    assert_is_room("open = /a[/\nm = <lists>");
}

#[test]
fn a_second_literal_with_rows_is_refused_even_if_it_cannot_be_parsed() {
    for (other, cause) in [
        ("<strings>", "a second array"),
        ("[<flat>]", "a second array"),
        ("{'w': 2, 'tiles': [1, 0, 0, 0]}", "a second array"),
        ("['XXXX', 'X  X']", "a second array"),
        ("[[1] * 5, [0] * 5]", "a second array"),
        ("['#' * 5, '#...#']", "a second array"),
        ("[[1] * 5] + [[1, 0, 0, 0, 1]] * 3", "an operator"),
        ("['#' * 5] + ['#...#'] * 3", "an operator"),
        ("[[WALL, WALL], [WALL, FLOOR]]", "a second array"),
        ("['###, '#.#', '###']", "not closed"),
        ("[[1, 1, 1], [1, 0", "not closed"),
    ] {
        assert_refused(&with_room(&format!("a = <lists>\nb = {other}")), 5, cause);
    }
}

#[test]
fn a_smaller_literal_with_rows_is_not_played_instead_of_a_flat_level() {
    let level = format!("m = [{}]", with_room("<flat>").replace('\n', " "));
    for other in ["ghost = [[0, 1], [0, 0]]", "colours = ['#ff0000', '#00ffff']"] {
        assert_refused(&format!("{level}\n{other}"), 2, "a second array");
        assert_refused(&format!("{other}\n{level}"), 2, "a second array");
    }
    assert_is_room(&format!(
        "m = <lists>\ntune = [{}]\nblink = [1, 0, 1, 0]",
        "262, 0, ".repeat(20)
    ));
}

#[test]
fn a_long_string_of_lua_is_a_literal_like_any_other() {
    assert_is_room("m = [[\n<rows>]]\ncolour = {1, 1, 1}");
    assert_is_room(&format!("levels = [[\n'{}'\n]]", ROOM.join("'\n'")));
    assert_refused(&with_room("m = [[\n<rows>\n]]\npiece = {{0, 1}, {0, 0}}"), 7, "a second array");
}

#[test]
fn a_level_whose_rows_are_not_shown_is_refused_with_a_cure_that_works() {
    for code in [r#"{"width": 5, "tiles": "ROWS"}"#, "m = 'ROWS'.split()"] {
        assert_refused(&code.replace("ROWS", &ROOM.concat()), 1, "where its rows end");
    }
    for code in ["m = new Uint8Array([<flat>])", "m = np.array([<flat>]).reshape(5, 4)"] {
        assert_refused(&with_room(code), 1, "give it a name of its own");
    }
    assert_is_room("tiles = [<flat>]\nm = new Uint8Array(tiles)");
}

#[test]
fn damage_in_the_levels_own_statement_is_still_an_error() {
    for code in ["m = {<flat>,", "m = <lists>, [1, 0, 1]]", "m = np.array(<lists>"] {
        let error = Board::from_map(&with_room(code)).unwrap_err().to_string();
        assert!(error.contains("this bracket"), "{code}: {error}");
    }
}
