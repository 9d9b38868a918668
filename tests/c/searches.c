/* Prints the moves and scores of a whole game at each player count, to compare two builds. */
#include <starhop.h>
#include <stdio.h>

int main(void) {
  const char* rules[] = {"Players=2", "Players=3", "Players=4", "Players=6"};
  const starhop_search search = {.nodes = 200};
  for (int i = 0; i < 4; ++i) {
    starhop_game* game = starhop_game_new(rules[i], NULL, NULL);
    starhop_bot* bot = starhop_bot_new(NULL);
    starhop_error error;
    starhop_analysis* found;
    while ((found = starhop_bot_search(bot, game, &search, &error)) != NULL) {
      printf("%s %d\n", found->lines[0].moves[0].text, found->lines[0].score);
      if (starhop_game_play(game, found->lines[0].moves[0].text, NULL) != STARHOP_OK) return 1;
      starhop_analysis_free(found);
    }
    puts(error.message);
    if (error.status != STARHOP_ILLEGAL_MOVE) return 1;
    starhop_bot_free(bot);
    starhop_game_free(game);
  }
  return 0;
}
