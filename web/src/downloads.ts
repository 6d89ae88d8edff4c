// The files that a game needs, each fetched once.

const started = new Map<string, Promise<Blob>>();
const totalBytes = Object.values(DOWNLOADS).reduce((sum, bytes) => sum + bytes, 0);
let receivedBytes = 0;
let report: (share: number) => void = () => {};

export function assetUrl(name: string): string {
  return new URL(name, import.meta.url).href;
}

export function download(name: string): Promise<Blob> {
  const file = started.get(name) ?? receive(name);
  started.set(name, file);
  return file;
}

export async function downloadAll(onProgress: (share: number) => void): Promise<void> {
  report = onProgress;
  await Promise.all(Object.keys(DOWNLOADS).map(download));
}

async function receive(name: string): Promise<Blob> {
  const response = await fetch(assetUrl(name));
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    receivedBytes += read.value.length;
    report(receivedBytes / totalBytes);
  }
  const file = new Blob(chunks);
  if (file.size !== DOWNLOADS[name]) throw new Error(`${name} is not the file that was built`);
  return file;
}

const held: HTMLImageElement[] = [];

/** Holds the style sheets' pictures in memory, so that none is late in the middle of a game. */
export async function holdPictures(): Promise<void> {
  const images = PICTURES.map((name) =>
    Object.assign(new Image(), { src: assetUrl(`${name}.webp`) }),
  );
  held.push(...images);
  await Promise.all(images.map((image) => image.decode()));
}
