// What this browser remembers of its player. None of it leaves the device.

import type { Choice } from "./referee";

interface Memory {
  choice: Choice | null;
  name: string;
  isMuted: boolean;
  /** By game. */
  bestsUs: Record<string, number>;
}

const KEY = "slap-cabinet-1";

export const memory: Memory = { choice: null, name: "", isMuted: false, bestsUs: {} };

try {
  Object.assign(memory, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
  // Storage may be blocked. The game then remembers for this visit only.
}

export function remember(changes: Partial<Memory>): void {
  Object.assign(memory, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // As above.
  }
}
