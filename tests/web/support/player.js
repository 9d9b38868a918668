// A person at the page.
import { expect } from "@playwright/test";

export class Player {
  constructor(page, server, holes, isOwner) {
    Object.assign(this, { page, server, holes });
    this.unusedLink = isOwner && server.key ? `#owner=${server.key}` : "";
    this.board = page.getByRole("application");
    this.headline = page.getByRole("heading", { level: 1 });
    this.status = page.locator(".status");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  marble(hole) {
    return this.board.locator(`[data-hole="${hole}"]`);
  }

  /** The owner's first visit is by the owner's link. */
  async visit(path) {
    const secret = this.unusedLink;
    this.unusedLink = "";
    await this.page.goto(this.server.addressOf(path + secret));
    if (secret) await expect(this.page.getByRole("main")).toBeAttached();
  }

  /** Makes a local game through the API, and opens it. */
  async open(game) {
    const { id } = await this.server.api("games", game);
    await this.visit(`/game/${id}`);
    await expect(this.status).toBeVisible();
  }

  async choose(label) {
    await this.page.getByRole("radio", { name: label, exact: true }).check();
  }

  async fromMenu(name) {
    await this.button("More").click();
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  async playFromHere(way) {
    await this.button("Play from here").click();
    await this.page.getByRole("button", { name: way }).click();
  }

  async resign() {
    await this.fromMenu("Resign");
    await this.button("Resign").click();
  }

  /** What the server holds of the game that is open. */
  state() {
    return this.server.api(`games/${this.page.url().split("/").pop()}`);
  }

  /** Waits until the board shows the game after exactly `ply` moves. */
  async sees(ply) {
    await expect(this.page.locator(".game")).toHaveAttribute("data-ply", String(ply));
  }

  /** Waits, after at least `ply` moves, for a turn or the end, and says whether it was a turn. */
  awaitTurn(ply) {
    return this.page.evaluate(
      (least) =>
        new Promise((resolve) => {
          const look = () => {
            if (!(Number(document.querySelector(".game")?.dataset.ply) >= least)) return;
            if (!document.querySelector(".status.lit")) return;
            observer.disconnect();
            resolve(!!document.querySelector(".piece.mine"));
          };
          const observer = new MutationObserver(look);
          observer.observe(document.body, { subtree: true, childList: true, attributes: true });
          look();
        }),
      ply,
    );
  }

  /** Where holes are on the screen, by the server's own map of the board. */
  pixels(...names) {
    return this.page.evaluate(
      (holes) => {
        const svg = document.querySelector("[role=application]");
        svg.scrollIntoView({ block: "nearest" });
        const toScreen = svg.getScreenCTM().rotate(-60 * svg.parentElement.dataset.facing);
        return holes
          .map((at) => new DOMPoint(at.x, at.y).matrixTransform(toScreen))
          .map(({ x, y }) => [x, y]);
      },
      names.map((name) => this.holes.get(name)),
    );
  }

  async click(...holes) {
    for (const at of await this.pixels(...holes)) await this.page.mouse.click(...at);
  }

  async tap(...holes) {
    for (const at of await this.pixels(...holes)) await this.page.touchscreen.tap(...at);
  }

  async drag(from, to) {
    const { mouse } = this.page;
    const [start, end] = await this.pixels(from, to);
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...end);
    await mouse.up();
  }

  /** What a screen reader says of the hole under the keyboard's cursor. */
  cursor() {
    return this.page.evaluate(() => {
      const id = document.activeElement.getAttribute("aria-activedescendant");
      return document.getElementById(id).getAttribute("aria-label");
    });
  }

  /** Goes to each hole with N, and presses Enter on it. The board must have the focus. */
  async type(...holes) {
    for (const hole of holes) {
      for (let presses = 0; !(await this.cursor()).startsWith(`${hole},`); presses++) {
        if (presses > this.holes.size) throw new Error(`N never reaches ${hole}`);
        await this.page.keyboard.press("n");
      }
      await this.page.keyboard.press("Enter");
    }
  }

  /** Plays the advised move by `hand`, checks that the server has it, and gives the next ply. */
  async playAdvised(adviser, hand) {
    const { fen, rules, ply } = await this.state();
    const [from, to] = await adviser.advise({ fen, rules });
    await this[hand](from, to);
    await expect
      .poll(async () => (await this.state()).moves[ply]?.route, { intervals: [5, 10, 20, 100] })
      .toMatch(new RegExp(`^${from}-(.*-)?${to}$`));
    return ply + 1;
  }

  /** Plays all of this browser's seats until a target is full, and gives the last state. */
  async playToTheEnd(adviser, hand) {
    for (let ply = 0; await this.awaitTurn(ply);) ply = await this.playAdvised(adviser, hand);
    const state = await this.state();
    expect(state.result.cause).toBe("target");
    await this.expectBoardToBe(state);
    return state;
  }

  async expectBoardToBe({ seats }) {
    const drawn = () =>
      this.board
        .locator("[data-hole]")
        .evaluateAll((all) =>
          all.map((g) => `${g.dataset.hole} ${g.querySelector(".marble").classList[1]}`).sort(),
        );
    const held = seats.flatMap((army, seat) => army.marbles.map((at) => `${at} seat-${seat}`));
    await expect.poll(drawn).toEqual(held.sort());
  }
}
