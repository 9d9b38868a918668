import { expect } from "@playwright/test";

/** Makes a room, takes its first seat, and gives its link. */
export async function hostRoom(host, name, players) {
  await host.visit("/online");
  await host.page.getByLabel("Your name").fill(name);
  await host.choose(String(players));
  await host.button("Make a room").click();
  return host.page.getByLabel("Link to this room").inputValue();
}

export async function join(guest, name, link) {
  await guest.visit(link);
  await guest.page.getByLabel("Your name").fill(name);
  await guest.button("Take a seat").click();
  await expect(guest.button("Give up my seat")).toBeVisible();
}
