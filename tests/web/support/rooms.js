import { expect } from "@playwright/test";

/** Makes a room, takes its first seat, and gives its link. */
export async function hostRoom(host, name, players, choices = {}) {
  await host.visit("/online");
  await host.page.getByLabel("Your name").fill(name);
  await host.choose(String(players));
  for (const [label, choice] of Object.entries(choices)) {
    await host.page.getByLabel(label, { exact: true }).selectOption(choice);
  }
  await host.button("Make a room").click();
  return host.page.getByLabel("Link to this room").inputValue();
}

export async function join(guest, name, link) {
  await guest.visit(link);
  await guest.page.getByLabel("Your name").fill(name);
  await guest.button("Take a seat").click();
  await expect(guest.button("Give up my seat")).toBeVisible();
}

/** Seats the host and each guest under their names, fills the other seats with bots, and starts. */
export async function startRoom(people, players = Object.keys(people).length) {
  const [[name, host], ...guests] = Object.entries(people);
  const link = await hostRoom(host, name, players);
  for (const [name, guest] of guests) await join(guest, name, link);
  if (players > guests.length + 1) await host.button("Fill with bots").click();
  await host.button("Start").click();
  for (const person of Object.values(people)) await person.sees(0);
  return link;
}
