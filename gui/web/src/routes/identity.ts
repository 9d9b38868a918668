// This browser's key, and the secrets of its rooms.
import { namesAfter, recall, remember } from "../storage";

export interface Secrets {
  secret?: string;
  host_secret?: string;
}

export function browserKey(): string {
  let key = recall("key", "");
  if (key === "") {
    // randomUUID is missing on a home network without TLS.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    remember("key", key);
  }
  return key;
}

export function replaceBrowserKey(key: string): void {
  remember("key", key);
}

export function secretsOf(room: string): Secrets {
  return recall<Secrets>(`room.${room}`, {});
}

export function keepSecrets(room: string, secrets: Secrets): void {
  if (Object.keys(secrets).length > 0) remember(`room.${room}`, { ...secretsOf(room), ...secrets });
}

/** A rematch takes the secrets of the game before it, unless it has been given newer ones. */
export function inheritSecrets(rematch: string, room: string): void {
  keepSecrets(rematch, { ...secretsOf(room), ...secretsOf(rematch) });
}

export function roomsWithSecrets(): string[] {
  return namesAfter("room.");
}
