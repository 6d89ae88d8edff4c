// The cabinet's sound effects.

import { download } from "./downloads";
import { memory } from "./memory";

const effects = new Map<string, AudioBuffer>();
let output: AudioContext | undefined;

export async function loadSounds(): Promise<void> {
  const decoder = new OfflineAudioContext(1, 1, 44_100);
  for (const file of Object.keys(DOWNLOADS).filter((name) => name.endsWith(".wav"))) {
    const data = await (await download(file)).arrayBuffer();
    effects.set(file.replace(".wav", ""), await decoder.decodeAudioData(data));
  }
}

/** Browsers let sound start only from a press, so call it from one. */
export function wakeSound(): void {
  output ??= new AudioContext({ latencyHint: "interactive" });
  void output.resume();
}

export function play(name: string): void {
  const buffer = effects.get(name);
  if (!output || !buffer || memory.isMuted) return;
  const source = new AudioBufferSourceNode(output, { buffer });
  source.connect(output.destination);
  source.start();
}
