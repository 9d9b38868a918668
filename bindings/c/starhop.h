/* Starhop, a Chinese Checkers engine. This is its whole C interface, in C99.
 *
 * Text       is UTF-8 and ends with a zero byte. The library keeps no pointer that it is given.
 * Errors     A call that can fail returns NULL or a status other than STARHOP_OK, changes nothing,
 *            and fills in `error` unless that is NULL. A NULL handle is such a failure.
 * Ownership  What a call returns belongs to the caller if the comment names a function to free it
 *            with. Each of those functions accepts NULL.
 * Threads    Different handles may be used at the same time from any threads. So may one handle
 *            through const pointers. Anything more is stated on the call.
 *
 * The library never prints, exits or handles a signal.
 */
#ifndef STARHOP_H
#define STARHOP_H

#include <stddef.h>
#include <stdint.h>

#if defined(STARHOP_EXPORTING) && defined(_WIN32)
#define STARHOP_API __declspec(dllexport)
#elif defined(STARHOP_EXPORTING)
#define STARHOP_API __attribute__((visibility("default")))
#else
#define STARHOP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C. */

enum {
  STARHOP_HOLES = 121,    /* Numbered row by row: a1 is 0, b1 is 1, and q1 is 120 */
  STARHOP_MAX_SEATS = 6,  /* Numbered in the order of play: A is 0 */
  STARHOP_MAX_ROUTE = 40, /* No move visits more holes */
  STARHOP_NONE = -1       /* In place of a seat or a point */
};

typedef enum starhop_status {
  STARHOP_OK,
  STARHOP_INVALID,      /* A bad FEN, PGN, rule, option or limit, or text that is no move */
  STARHOP_ILLEGAL_MOVE, /* Against the rules here, as any move is once the game is over */
  STARHOP_BUSY,         /* Another call on this bot has not returned */
  STARHOP_NO_MEMORY
} starhop_status;

typedef struct starhop_error {
  starhop_status status;
  char message[512]; /* The reason, for a person */
} starhop_error;

/* Such as "1.1.0". Never freed. */
STARHOP_API const char* starhop_version(void);

STARHOP_API void starhop_text_free(char* text);

/* ---- The board ---- */

typedef struct starhop_hole {
  char name[4]; /* Such as "e7" */
  double x, y;  /* Neighbours are 1 apart, the centre is 0, 0, and y grows down the screen */
  int point;    /* Its point of the star, clockwise from 0 at the bottom, or STARHOP_NONE */
} starhop_hole;

/* Fills in every hole, by its number. */
STARHOP_API void starhop_holes(starhop_hole holes[STARHOP_HOLES]);

typedef struct starhop_move {
  char text[8];                     /* Such as "a1e7", or "0000" for a pass */
  int seat;                         /* Whose move it is */
  int length;                       /* Of the route: 0 for a pass, and otherwise 2 or more */
  uint8_t route[STARHOP_MAX_ROUTE]; /* The holes that it visits, with both ends */
} starhop_move;

typedef struct starhop_moves {
  const starhop_move* moves;
  size_t count;
} starhop_moves;

STARHOP_API void starhop_moves_free(starhop_moves* moves);

/* ---- A game ---- */

typedef struct starhop_game starhop_game;

typedef struct starhop_seat {
  int side;     /* The first seat of its team, or itself */
  int point;    /* Of its home. Its target is the one across the board */
  int finished; /* 1 once its target has been filled */
  int place;    /* From 1, or 0 while that is open */
} starhop_seat;

typedef struct starhop_state {
  int players;
  int turn;  /* The seat to move */
  int round; /* From 1 */
  int plies; /* The moves that can be taken back */
  int is_over;
  int winner;      /* The side that won, or STARHOP_NONE */
  char result[12]; /* "none", "draw", "p1win" to "p6win", or from PGN, such as "p3forfeit" */
  starhop_seat seats[STARHOP_MAX_SEATS];
  int8_t marbles[STARHOP_HOLES]; /* Whose marble is in each hole, or STARHOP_NONE */
} starhop_state;

/* `rules` is such as "Players=4 Teams=opposite", or NULL for the standard game of two. `fen` is a
 * position, or NULL for the start. Free it with starhop_game_free. */
STARHOP_API starhop_game* starhop_game_new(const char* rules, const char* fen,
                                           starhop_error* error);

/* Game number `index` of the text, from 0, after its last move. `count`, unless it is NULL, gets
 * the number of games. Free it with starhop_game_free. */
STARHOP_API starhop_game* starhop_game_from_pgn(const char* pgn, size_t index, size_t* count,
                                                starhop_error* error);

/* Free it with starhop_game_free. */
STARHOP_API starhop_game* starhop_game_copy(const starhop_game* game, starhop_error* error);

/* No other call may be using it. */
STARHOP_API void starhop_game_free(starhop_game* game);

STARHOP_API starhop_status starhop_game_state(const starhop_game* game, starhop_state* state,
                                              starhop_error* error);

/* The position, the record, and every rule. Free each with starhop_text_free. */
STARHOP_API char* starhop_game_fen(const starhop_game* game, starhop_error* error);
STARHOP_API char* starhop_game_pgn(const starhop_game* game, starhop_error* error);
STARHOP_API char* starhop_game_rules(const starhop_game* game, starhop_error* error);

/* The legal moves, which are none once the game is over, and the moves played so far. Free each
 * with starhop_moves_free. */
STARHOP_API starhop_moves* starhop_game_legal_moves(const starhop_game* game, starhop_error* error);
STARHOP_API starhop_moves* starhop_game_history(const starhop_game* game, starhop_error* error);

/* `move` is such as "c1e5", "a1-c1-e7" or "0000". No other call may be using the game. */
STARHOP_API starhop_status starhop_game_play(starhop_game* game, const char* move,
                                             starhop_error* error);

/* Takes back the last move. No other call may be using the game. */
STARHOP_API starhop_status starhop_game_undo(starhop_game* game, starhop_error* error);

/* ---- Cancellation ---- */

/* Ends the searches and explanations that are given it, which then return what they have. */
typedef struct starhop_stop starhop_stop;

/* Free it with starhop_stop_free, once those calls have returned. */
STARHOP_API starhop_stop* starhop_stop_new(starhop_error* error);
STARHOP_API void starhop_stop_free(starhop_stop* stop);

/* From any thread, a callback or a signal handler, at any time. It cannot be taken back. */
STARHOP_API void starhop_stop_request(starhop_stop* stop);

/* ---- A bot ---- */

/* It may play in any game. Any thread may call it, and a call that overlaps another on the same bot
 * fails with STARHOP_BUSY. It works on the caller's thread, which needs 1 MiB of stack. */
typedef struct starhop_bot starhop_bot;

/* At full strength, with 16 MiB for its search. Free it with starhop_bot_free. */
STARHOP_API starhop_bot* starhop_bot_new(starhop_error* error);

/* No other call may be using it. */
STARHOP_API void starhop_bot_free(starhop_bot* bot);

/* From 0, for a child, to 20, full strength. */
STARHOP_API starhop_status starhop_bot_set_level(starhop_bot* bot, int level, starhop_error* error);

/* A rating on Starhop's own scale, in place of the level. */
STARHOP_API starhop_status starhop_bot_set_elo(starhop_bot* bot, int elo, starhop_error* error);

/* One of the engine's options, such as "Hash", "Style" or "Seed". */
STARHOP_API starhop_status starhop_bot_set_option(starhop_bot* bot, const char* name,
                                                  const char* value, starhop_error* error);

/* Forgets what earlier searches learned, so that the same searches repeat exactly. */
STARHOP_API starhop_status starhop_bot_new_game(starhop_bot* bot, starhop_error* error);

typedef struct starhop_line {
  const starhop_move* moves; /* The move, and then those that it expects of every seat */
  size_t length;             /* At least 1 */
  int score;                 /* The lead of the mover's side; 100 is about one move */
  int mate;                  /* Plies to a proven win, negative for a proven loss, or else 0 */
  double chances[STARHOP_MAX_SEATS]; /* That each seat's side wins, from 0 to 1 */
} starhop_line;

typedef struct starhop_analysis {
  const starhop_line* lines; /* Best first. The move to play is lines[0].moves[0] */
  size_t count;              /* At least 1 */
  int depth;
  int64_t nodes;
  int64_t milliseconds;
} starhop_analysis;

/* Start from all zeros, which leave each field unused. The first limit met ends the search. With
 * none, a level takes what it needs and the full engine a second. */
typedef struct starhop_search {
  int64_t nodes;
  int64_t depth;
  int64_t movetime;  /* In milliseconds, as the next two are */
  int64_t clock;     /* What the mover has left */
  int64_t increment; /* What the mover gains with each move */
  int lines;         /* How many of the best moves to report */
  int infinite;      /* With no limit, search until `stop`, or until nothing is left to learn */
  const starhop_stop* stop;
  /* Called on the caller's thread as the search deepens. `so_far` lasts until it returns. */
  void (*on_progress)(const starhop_analysis* so_far, void* context);
  void* context;
} starhop_search;

/* Blocks while it searches. `search` may be NULL. The game is read only at the start. Free the
 * result with starhop_analysis_free. */
STARHOP_API starhop_analysis* starhop_bot_search(starhop_bot* bot, const starhop_game* game,
                                                 const starhop_search* search,
                                                 starhop_error* error);
STARHOP_API void starhop_analysis_free(starhop_analysis* analysis);

/* ---- The shortest way home ---- */

typedef struct starhop_solution {
  const starhop_move* moves; /* All the mover's */
  size_t count;              /* 0 if no way was found */
  int proven;                /* 1 if there is no shorter way, or with no moves, none at all */
} starhop_solution;

/* Looks for the mover's fewest moves home while every other marble stands still. It blocks until
 * `nodes` or `movetime` is spent, unless they are 0, and for some ten seconds at most. `stop` may
 * be NULL. Free the result with starhop_solution_free. */
STARHOP_API starhop_solution* starhop_bot_solve(starhop_bot* bot, const starhop_game* game,
                                                int64_t nodes, int64_t movetime,
                                                const starhop_stop* stop, starhop_error* error);
STARHOP_API void starhop_solution_free(starhop_solution* solution);

/* ---- The coach ---- */

typedef struct starhop_reason {
  const char* tag;      /* Such as "ladder" */
  const char* text;     /* A sentence, in which "you" is the mover */
  const uint8_t* holes; /* To draw */
  size_t hole_count;
  int is_route;   /* Whether the holes are a path, in order, or only a set */
  int is_warning; /* Whether it counts against the move */
} starhop_reason;

typedef struct starhop_explained_move {
  starhop_move move;
  const starhop_reason* reasons; /* The most important first */
  size_t count;
} starhop_explained_move;

typedef struct starhop_explanation {
  const starhop_explained_move* played;
  const starhop_explained_move* better; /* NULL if the verdict is "best" */
  const char* verdict;                  /* "best", "good", "inaccuracy", "mistake" or "blunder" */
  int loss;                             /* Against the best move; 100 is about one move */
  double chances_before[STARHOP_MAX_SEATS]; /* With the best move */
  double chances_after[STARHOP_MAX_SEATS];  /* With this one */
} starhop_explanation;

/* Judges `move`, or the best move if it is NULL, at full strength whatever the level. It blocks for
 * about a fifth of a second, unless `nodes` is other than 0. `stop` may be NULL. Free the result
 * with starhop_explanation_free. */
STARHOP_API starhop_explanation* starhop_bot_explain(starhop_bot* bot, const starhop_game* game,
                                                     const char* move, int64_t nodes,
                                                     const starhop_stop* stop,
                                                     starhop_error* error);
STARHOP_API void starhop_explanation_free(starhop_explanation* explanation);

/* NOLINTEND(modernize-use-using,readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
