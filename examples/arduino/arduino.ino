// You are the mouse. Eat what crumbs you can before two perfect cats catch you.

#define CHASE_IMPLEMENTATION
#include "chase.h"  // Baked from maze.txt: see README.md.

enum Move { STAY, UP, DOWN, LEFT, RIGHT, NO_MOVE };

static int cat1, cat2, mouse;
static int turns, score, bestScore;
static bool hasCrumb[CHASE_CELLS];

static bool isCaught() {
  return mouse == cat1 || mouse == cat2;
}

// A book knows only the games that begin at its start, and in which the cats move every turn.
static void startGame() {
  cat1 = chase_start(0, 0);
  cat2 = chase_start(0, 1);
  mouse = chase_start(0, 2);
  turns = score = 0;
  for (int cell = 0; cell < CHASE_CELLS; cell++) hasCrumb[cell] = cell != mouse;
}

static Move moveOf(char key) {
  switch (tolower(key)) {
    case ' ': return STAY;
    case 'w': return UP;
    case 's': return DOWN;
    case 'a': return LEFT;
    case 'd': return RIGHT;
    default: return NO_MOVE;
  }
}

// Bumping into a wall costs no turn.
static void playTurn(Move move) {
  int target = chase_step(mouse, move);
  if (target < 0) return;
  mouse = target;
  turns++;
  if (isCaught()) return;

  if (hasCrumb[mouse]) score++;
  if (score > bestScore) bestScore = score;
  hasCrumb[mouse] = false;

  int moves = chase_moves(cat1, cat2, mouse);
  cat1 = chase_step(cat1, moves / 5);
  cat2 = chase_step(cat2, moves % 5);
}

// Two characters wide, so that the maze looks square.
static const char *tileOf(int cell) {
  if (cell < 0) return "##";
  if (cell == mouse) return isCaught() ? "><" : "@ ";
  if (cell == cat1 && cell == cat2) return "CC";
  if (cell == cat1 || cell == cat2) return "C ";
  return hasCrumb[cell] ? ". " : "  ";
}

static void draw() {
  Serial.println();
  for (int row = 0; row < CHASE_ROWS; row++) {
    for (int col = 0; col < CHASE_COLS; col++) Serial.print(tileOf(chase_cell(row, col)));
    Serial.println();
  }
  Serial.print(isCaught() ? F("Caught! Turns: ") : F("Turns: "));
  Serial.print(turns);
  Serial.print(F("  Crumbs: "));
  Serial.print(score);
  Serial.print(F("  Best: "));
  Serial.println(bestScore);
  Serial.println(isCaught() ? F("n starts a new game.")
                            : F("You are @. w a s d move, space waits, n starts again."));
}

void setup() {
  Serial.begin(115200);
  Serial.setTimeout(20);
  startGame();
  draw();
}

// A terminal sends a key at a time and a serial monitor a line. Either gets one picture.
void loop() {
  char keys[64];
  size_t count = Serial.readBytes(keys, sizeof keys);
  for (size_t index = 0; index < count; index++) {
    if (tolower(keys[index]) == 'n') startGame();
    else if (!isCaught()) playTurn(moveOf(keys[index]));
  }
  if (count > 0) draw();
}
