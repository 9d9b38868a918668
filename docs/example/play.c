/* Two levels play a game, and the coach explains the last move. */
#include <starhop.h>
#include <stdio.h>
#include <stdlib.h>

static starhop_error error;

static void check(int ok) {
  if (ok) return;
  fprintf(stderr, "%s\n", error.message);
  exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
  starhop_game* game = starhop_game_new(argc > 1 ? argv[1] : "Players=3", NULL, &error);
  check(game != NULL);
  starhop_bot* bot = starhop_bot_new(&error);
  check(bot != NULL);

  starhop_state state;
  starhop_move last = {0};
  check(starhop_game_state(game, &state, &error) == STARHOP_OK);
  while (!state.is_over) {
    check(starhop_bot_set_level(bot, state.turn == 0 ? 6 : 2, &error) == STARHOP_OK);
    starhop_analysis* analysis = starhop_bot_search(bot, game, NULL, &error);
    check(analysis != NULL);
    last = analysis->lines[0].moves[0];
    starhop_analysis_free(analysis);
    printf("%c: %s\n", 'A' + last.seat, last.text);
    check(starhop_game_play(game, last.text, &error) == STARHOP_OK);
    check(starhop_game_state(game, &state, &error) == STARHOP_OK);
  }
  printf("Result: %s\n", state.result);

  check(starhop_game_undo(game, &error) == STARHOP_OK);
  starhop_explanation* explanation = starhop_bot_explain(bot, game, last.text, 0, NULL, &error);
  check(explanation != NULL);
  printf("%s: %s\n", last.text, explanation->played->reasons[0].text);

  starhop_explanation_free(explanation);
  starhop_bot_free(bot);
  starhop_game_free(game);
  return EXIT_SUCCESS;
}
