// Plays the example by its keys, knowing only what the pictures show.
//   bot results           prints the rows of the README's table
//   bot win|lose 1|2|3    prints the keys of the first game that ends so on that difficulty
#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "../random.h"
#include "host.h"

#include "arduino.ino"

const int GAMES = 300;
const size_t MOST_KEYS = 20000;
const int FAR = CHASE_CELLS;
// Nearer to a cat than this, the bot cares more for distance than for crumbs.
const int WARY_STEPS = 3;
// On one move in this many it forgets the crumbs, so that its games differ.
const int DAYDREAM_ODDS = 10;
const int TIE_BREAKS = 1000;

const char MOVE_KEYS[] = " wsad";
const char *const DIFFICULTY_NAMES[] = {"Easy", "Normal", "Hard"};

typedef std::vector<int> Cells;

// chase_step is a search, and the bot takes millions of steps.
static int neighbours[CHASE_LEVELS][CHASE_CELLS][MOVES];

static void fail(const char *reason)
{
    fprintf(stderr, "bot: %s\n", reason);
    exit(1);
}

static void learnMazes()
{
    for (int maze = 0; maze < CHASE_LEVELS; maze++) {
        chase_select(maze);
        for (int cell = 0; cell < chase_cells(); cell++) {
            for (int move = STAY; move < MOVES; move++) {
                int target = chase_step(cell, move);
                neighbours[maze][cell][move] = isDen(target) ? -1 : target;
            }
        }
    }
}

// The steps to each cell from the nearest source, on ways that pass no obstacle.
static std::vector<int> stepsFrom(const Cells &sources, const Cells &obstacles)
{
    std::vector<int> steps(CHASE_CELLS, FAR);
    Cells queue = sources;
    for (int source : sources) steps[source] = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        int from = queue[head];
        if (std::count(obstacles.begin(), obstacles.end(), from)) continue;
        for (int cell : neighbours[level][from]) {
            if (cell < 0 || steps[cell] < FAR) continue;
            steps[cell] = steps[from] + 1;
            queue.push_back(cell);
        }
    }
    return steps;
}

static Cells dangerousCats()
{
    Cells cats;
    for (int cat = CAT1; cat <= CAT2; cat++) {
        bool isHarmless = mood == FRIGHTENED || (mood == RESTING && isDen(cellOf[cat]));
        if (!isHarmless || moodTurnsLeft <= WARY_STEPS) cats.push_back(cellOf[cat]);
    }
    return cats;
}

static Cells crumbs()
{
    Cells cells;
    for (int cell = 0; cell < chase_cells(); cell++) {
        if (hasCrumb[cell]) cells.push_back(cell);
    }
    return cells;
}

static char chooseKey(uint32_t *seed)
{
    Cells cats = dangerousCats();
    std::vector<int> toCat = stepsFrom(cats, {});
    std::vector<int> toCrumb = stepsFrom(crumbs(), cats);
    bool isDaydreaming = random_below(seed, DAYDREAM_ODDS) == 0;

    std::vector<std::tuple<int, int, int, char>> choices;
    for (int move = STAY; move < MOVES; move++) {
        int target = neighbours[level][cellOf[MOUSE]][move];
        if (target < 0) continue;
        int safety = std::min(toCat[target], WARY_STEPS);
        int appetite = isDaydreaming ? 0 : -toCrumb[target];
        choices.emplace_back(safety, appetite, random_below(seed, TIE_BREAKS), MOVE_KEYS[move]);
    }
    return std::get<char>(*std::max_element(choices.begin(), choices.end()));
}

// Leaves the game at its ending, and returns the keys that led there.
static std::string play(char difficultyKey, uint32_t seed)
{
    std::string keys = {'n', difficultyKey};
    for (char key : keys) press(key);
    while (phase != WON && phase != LOST) {
        if (keys.size() > MOST_KEYS) fail("a game does not end");
        keys += phase == PLAYING ? chooseKey(&seed) : 'c';
        press(keys.back());
    }
    return keys;
}

static void printResults(Difficulty chosen)
{
    int clears[CHASE_LEVELS] = {};
    for (int game = 0; game < GAMES; game++) {
        play('1' + chosen, game);
        int cleared = phase == WON ? CHASE_LEVELS : level;
        for (int maze = 0; maze < cleared; maze++) clears[maze]++;
    }
    printf("| %s |", DIFFICULTY_NAMES[chosen]);
    for (int count : clears) printf(" %d |", count);
    puts("");
}

static void printKeys(Phase ending, char difficultyKey)
{
    for (int game = 0; game < GAMES; game++) {
        std::string keys = play(difficultyKey, game);
        if (phase != ending) continue;
        puts(keys.c_str());
        return;
    }
    fail("no game ends that way");
}

int main(int count, char **arguments)
{
    std::string task = count > 1 ? arguments[1] : "";
    learnMazes();
    if (task == "results") {
        for (Difficulty chosen : {EASY, NORMAL, HARD}) printResults(chosen);
    } else if (count == 3 && (task == "win" || task == "lose")) {
        printKeys(task == "win" ? WON : LOST, arguments[2][0]);
    } else {
        fail("ask for results, or to win or lose on a difficulty");
    }
}
