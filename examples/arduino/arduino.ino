// You are the mouse. Eat every crumb in three mazes while two perfect cats hunt you.

#define CHASE_IMPLEMENTATION
#include "chase.h"  // Baked from the levels: see README.md.

// Moves and animals are numbered as in chase.h.
enum Move { STAY, UP, DOWN, LEFT, RIGHT, MOVES };
enum Animal { CAT1, CAT2, MOUSE, ANIMALS };

enum Difficulty { EASY, NORMAL, HARD };
enum Phase { MENU, PLAYING, CAUGHT, CLEARED, LOST, WON };
enum Mood { HUNTING, RESTING, FRIGHTENED };

// How long each mood lasts, in percent of the maze's rows plus columns. Cats hunt from their dens
// and forget the trail when they rest, so a short hunt never gets far from home.
const int HUNT_PERCENT[] = {25, 35, 50};  // By difficulty.
const int REST_PERCENT = 100;
const int FRIGHT_PERCENT = 40;

const int LIVES_PER_LEVEL = 3;
const int CRUMB_POINTS = 1;
const int CAT_POINTS = 25;

static Phase phase = MENU;
static Difficulty difficulty;
static int level;
static int lives;
static int score;

static bool hasCrumb[CHASE_CELLS];
static int crumbsLeft;
static int cellOf[ANIMALS];

static Mood mood;
static int moodTurnsLeft;
static chase_trail trail;

static int startOf(int animal) {
  return chase_start(0, animal);
}

// The mouse may not enter a den, so an eaten cat never comes back on top of it.
static bool isDen(int cell) {
  return cell == startOf(CAT1) || cell == startOf(CAT2);
}

// The crumbs in the corners are the power pellets, so a new maze needs no list of them.
static bool isCorner(int cell) {
  int row = chase_row(cell);
  int col = chase_col(cell);
  return (row == 1 || row == chase_rows() - 2) && (col == 1 || col == chase_cols() - 2);
}

static void setMood(Mood next, int percent) {
  mood = next;
  moodTurnsLeft = (long)(chase_rows() + chase_cols()) * percent / 100;
}

static void startHunt() {
  setMood(HUNTING, HUNT_PERCENT[difficulty]);
}

static void startLife() {
  for (int animal = 0; animal < ANIMALS; animal++) cellOf[animal] = startOf(animal);
  startHunt();
  phase = PLAYING;
}

static void startLevel(int next) {
  level = chase_select(next);
  lives = LIVES_PER_LEVEL;
  crumbsLeft = 0;
  for (int cell = 0; cell < chase_cells(); cell++) {
    hasCrumb[cell] = !isDen(cell) && cell != startOf(MOUSE);
    if (hasCrumb[cell]) crumbsLeft++;
  }
  startLife();
}

static void startGame(Difficulty chosen) {
  difficulty = chosen;
  score = 0;
  startLevel(0);
}

// Who stepped on whom makes no difference, and a cat on its way to rest still bites.
static void meetCats() {
  for (int cat = CAT1; cat <= CAT2; cat++) {
    if (cellOf[cat] != cellOf[MOUSE]) continue;
    if (mood != FRIGHTENED) {
      lives--;
      phase = lives > 0 ? CAUGHT : LOST;
      return;
    }
    score += CAT_POINTS;
    cellOf[cat] = startOf(cat);
  }
}

static void eatCrumb() {
  int cell = cellOf[MOUSE];
  if (!hasCrumb[cell]) return;
  hasCrumb[cell] = false;
  crumbsLeft--;
  score += CRUMB_POINTS;
  if (isCorner(cell)) setMood(FRIGHTENED, FRIGHT_PERCENT);
  if (crumbsLeft == 0) phase = level + 1 < CHASE_LEVELS ? CLEARED : WON;
}

static void moveCats() {
  // At full speed, a frightened cat could never be overtaken.
  if (mood == FRIGHTENED && moodTurnsLeft % 2 == 0) return;
  int moves = mood == HUNTING ? chase_hunt(&trail, cellOf[CAT1], cellOf[CAT2], cellOf[MOUSE])
                              : chase_go_home(cellOf[CAT1], cellOf[CAT2]);
  cellOf[CAT1] = chase_step(cellOf[CAT1], moves / MOVES);
  cellOf[CAT2] = chase_step(cellOf[CAT2], moves % MOVES);
}

static void countDownMood() {
  moodTurnsLeft--;
  if (moodTurnsLeft > 0) return;
  if (mood == HUNTING) setMood(RESTING, REST_PERCENT);
  else startHunt();
}

// Bumping into a wall or a den costs no turn.
static void playTurn(Move move) {
  int target = chase_step(cellOf[MOUSE], move);
  if (target < 0 || isDen(target)) return;
  cellOf[MOUSE] = target;
  meetCats();
  if (phase != PLAYING) return;
  eatCrumb();
  if (phase != PLAYING) return;
  moveCats();
  meetCats();
  countDownMood();
}

// Only c ends a pause, so that keys typed ahead cannot cost a second life.
static void press(char key) {
  if (key == 'n') {
    phase = MENU;
  } else if (phase == MENU) {
    if (key == '1') startGame(EASY);
    if (key == '2') startGame(NORMAL);
    if (key == '3') startGame(HARD);
  } else if (phase == PLAYING) {
    if (key == 'w') playTurn(UP);
    if (key == 'a') playTurn(LEFT);
    if (key == 's') playTurn(DOWN);
    if (key == 'd') playTurn(RIGHT);
    if (key == ' ') playTurn(STAY);
  } else if (key == 'c') {
    if (phase == CAUGHT) startLife();
    if (phase == CLEARED) startLevel(level + 1);
  }
}

// Two characters wide, so that the maze looks square.
static const char *tileOf(int cell) {
  if (cell < 0) return "##";
  int cats = (cell == cellOf[CAT1]) + (cell == cellOf[CAT2]);
  if (cell == cellOf[MOUSE]) return cats > 0 ? "><" : "@ ";
  if (cats == 2) return mood == FRIGHTENED ? "ff" : "CC";
  if (cats == 1) return mood == FRIGHTENED ? "f " : "C ";
  if (hasCrumb[cell]) return isCorner(cell) ? "O " : ". ";
  return isDen(cell) ? "[]" : "  ";
}

static void drawMenu() {
  Serial.println(F("TWO CATS"));
  Serial.println(F("You are the mouse @. Eat every crumb . and keep away from the cats C."));
  Serial.println(F("A pellet O frightens them, and you can eat a frightened cat f."));
  Serial.println(F("The cats move only when you do. They hunt, go home to rest, and hunt again."));
  Serial.println(F("Press 1 for easy, 2 for normal or 3 for hard."));
}

static void drawMaze() {
  for (int row = 0; row < chase_rows(); row++) {
    for (int col = 0; col < chase_cols(); col++) Serial.print(tileOf(chase_cell(row, col)));
    Serial.println();
  }
}

static void drawNumber(const __FlashStringHelper *label, int number) {
  Serial.print(label);
  Serial.print(number);
}

static void drawStatus() {
  drawNumber(F("Level: "), level + 1);
  drawNumber(F("  Lives: "), lives);
  drawNumber(F("  Crumbs left: "), crumbsLeft);
  drawNumber(F("  Score: "), score);
  if (phase == PLAYING) {
    if (mood == HUNTING) drawNumber(F("  Hunt ends in "), moodTurnsLeft);
    if (mood == RESTING) drawNumber(F("  Rest ends in "), moodTurnsLeft);
    if (mood == FRIGHTENED) drawNumber(F("  Fright ends in "), moodTurnsLeft);
  }
  Serial.println();
  if (phase == PLAYING) Serial.println(F("w a s d move, space waits, n starts a new game."));
  if (phase == CAUGHT) Serial.println(F("Caught! Press c to continue."));
  if (phase == CLEARED) Serial.println(F("Level cleared! Press c to continue."));
  if (phase == LOST) Serial.println(F("Game over. Press n for a new game."));
  if (phase == WON) Serial.println(F("You win! Press n for a new game."));
}

static void draw() {
  Serial.println();
  if (phase == MENU) {
    drawMenu();
  } else {
    drawMaze();
    drawStatus();
  }
}

void setup() {
  Serial.begin(115200);
  Serial.setTimeout(20);
  draw();
}

// A terminal sends a key at a time and a serial monitor a line. Either gets one picture.
void loop() {
  char keys[64];
  size_t count = Serial.readBytes(keys, sizeof keys);
  for (size_t index = 0; index < count; index++) press(keys[index]);
  if (count > 0) draw();
}
