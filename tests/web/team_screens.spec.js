// The screens of games with teams or playing on.
import { SIX_FOR_PLACES, THREE_PAIRS, TWO_TRIOS } from "./support/endgames.js";
import { EASY, PERSON, PHONE, expect, test } from "./support/fixtures.js";
import { inGame, inspect, keepNotices } from "./support/inspect.js";
import { hostRoom, join } from "./support/rooms.js";

const ANN = { ...PERSON, name: "Ann" };

test.use({ serverOptions: { flags: [], botDelay: 60_000 } });

test("choosing teams @server", async ({ newPlayer }) => {
  const [ann, ben] = [await newPlayer({ ...PHONE, owner: true }), await newPlayer(PHONE)];
  await ann.visit("/");
  await ann.choose("6");
  await ann.page.getByLabel("Teams").selectOption("Three teams of two");
  await expect(ann.page.locator(".team")).toHaveCount(3);
  await inspect(ann, "teams-home", ann.button("Play"));

  const link = await hostRoom(ann, "Ann", 6, { Teams: "Two teams of three" });
  await join(ben, "Ben", link);
  await inspect(ben, "teams-lobby", "h1", ben.button("Join team 1"));
});

for (const [name, { rules, fen, move }, players] of [
  ["three-pairs", THREE_PAIRS, 6],
  ["two-trios", TWO_TRIOS, 6],
  ["six-places", SIX_FOR_PLACES, 6],
]) {
  test(`a finish and the end, with ${name}`, async ({ newPlayer }) => {
    const player = await newPlayer({ ...PHONE, owner: true });
    await keepNotices(player);
    await player.open({ rules, fen, seats: [ANN, ...Array(players - 1).fill(EASY)] });
    await inGame(player, `${name}-playing`, ".seat");
    await player.tap(...move);
    await inGame(player, `${name}-finish`, ".notice", player.button("Play the rest out"));
    await player.button("Play the rest out").click();
    await inGame(player, `${name}-end`, ".places li", ".next-steps button");
  });
}
