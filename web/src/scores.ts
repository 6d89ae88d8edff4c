// Players' figures, side by side.

import { capitals, make } from "./dom";
import type { Scores } from "./referee";

export function scoreTable({ names, rows }: Scores): HTMLTableElement {
  const heads = names.map((name) => make("th", "", capitals(name)));
  const lines = rows.map(([label = "", ...figures]) =>
    make(
      "tr",
      "",
      make("th", "", capitals(label)),
      ...figures.map((figure) => make("td", "", figure)),
    ),
  );
  const head = make("thead", "", make("tr", "", make("td"), ...heads));
  return make("table", "scores", head, make("tbody", "", ...lines));
}

export function timeText(us: number): string {
  return `${Math.round(us / 1000)} ms`;
}
