//! The code round an array neither changes it in silence nor blocks it.

use super::*;

#[test]
fn an_operator_that_joins_the_literal_to_another_operand_is_an_error() {
    for (code, line) in [
        ("m = <lists> * 2", 4),
        ("m = 2 * <lists>", 1),
        ("m = top + <lists>", 1),
        ("m = <strings>.concat(border)", 4),
        ("m = top.concat(<strings>)", 1),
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
    assert_refused("m = ['#....',\n'#.' +\n'...']", 3, "joined into one row");
    assert_refused(&with_room("m = '''<rows>''' + '#####'"), 4, "joined into one row");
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
fn a_later_change_to_the_level_is_refused() {
    for change in [
        "m[1][1] = 1",
        "m[1, 1] = 1",
        "m[-1][x] |= 1",
        "m[TOP] = row",
        "m[y][x] = 0",
        "m += more",
        "m = [wall] + m + [wall]",
        "m.append(row)",
        "f(() => m.push(row))",
        "all = m.concat(more)",
    ] {
        for level in ["<lists>", "<strings>"] {
            assert_refused(
                &with_room(&format!("TOP = 0\nm = {level}\n{change}")),
                6,
                "changes the array",
            );
        }
    }
    assert_refused(&with_room("game = {'map': <lists>}\ngame['map'][1][1] = 1"), 5, "changes");
    assert_refused(&with_room("int main() { int m[][5] = <braces>;\nm[1][1] = 1; }"), 5, "changes");
    for other in [
        "n[1][1] = 1",
        "m = np.array(m); n = m + m",
        "assert m[1][1] == 0",
        "n.append([1, 1, 1, 1, 1])",
        "def eat(x, y): m[y][x] = 0",
    ] {
        assert_is_room(&format!("m = <lists>\n{other}"));
    }
    assert_is_room("int m[][5] = <braces>;\nvoid open_door() { m[2][2] = 0; }");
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
        (PYTHON, ["m = <strings>", "m = '''\n<rows>\n'''", "m = np.array(<lists>)"]),
        (C, ["int m[4][5] = <braces>;", "Grid m = <braces>;", "Level m = {<braces>, {1, 1}};"]),
        (RUST, ["let m = <lists>;", "fn m<'a>() -> Vec<&'a str> { vec!<strings> }", "&<lists>"]),
        (JAVASCRIPT, ["const m = <strings>", "export default <lists>", "m = `\n<rows>\n`"]),
        (LUA, ["m = <braces>", "return <braces>", "m = {width = 5, height = 4, data = {<flat>}}"]),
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
fn the_rest_of_a_header_is_no_array() {
    let array = "const uint8_t a[2][3] PROGMEM = {\n{0, 0, 1},\n{0, 0, 0}};";
    for (above, below) in [
        ("enum Tile { FLOOR, WALL };\nstruct Pos { uint8_t x, y; };", ""),
        ("enum Tile {\nFLOOR,\nWALL\n};", ""),
        ("", "bool isWall(uint8_t x, uint8_t y) { return pgm_read_byte(&a[y][x]) == 1; }"),
        ("#ifdef __cplusplus\nextern \"C\" {\n#endif", "#ifdef __cplusplus\n}\n#endif"),
        ("namespace game {", "}"),
    ] {
        assert_eq!(read(&format!("{above}\n{array}\n{below}")), board(&["..#", "..."]), "{above}");
    }
    assert_eq!(read(&format!("{array}\nint b[] = {{0, 1}};")), board(&["..#", "..."]));
}

#[test]
fn what_stands_outside_the_literal_does_not_matter() {
    for text in [
        r#"{"name": "Caf\u00e9\t", "tiles": [[0, 0, 1], [0, 0, 0]]}"#,
        "int[,] a = new int[2, 3] {{0, 0, 1}, {0, 0, 0}};",
        "resize(3, 2);\nload(new Map(3, 2, ('..#' +\n'...')));",
        "a = '..#' '...'",
        "int[][] a = {new int[] {0, 0, 1}, new int[] {0, 0, 0}};",
        "let a = vec![\"..#\".chars().collect::<Vec<_>>(), String::from(\"...\")];",
    ] {
        assert_eq!(read(text), board(&["..#", "..."]), "{text}");
    }
}
