// One shower of paper, behind the result card.

import { animate, make } from "./dom";

const PIECES = 24;

export function confetti(inks: string[]): HTMLElement[] {
  return Array.from({ length: PIECES }, (_, place) => {
    const piece = make("i");
    piece.style.left = `${(100 * (place + Math.random())) / PIECES}%`;
    piece.style.background = `var(--${inks[place % inks.length]})`;
    const landing = `translateY(110vh) rotate(${720 * (Math.random() - 0.5)}deg)`;
    const timing = { duration: 2200 + 1500 * Math.random(), delay: 1200 * Math.random() };
    animate(piece, [{ transform: "none" }, { transform: landing }], timing);
    return piece;
  });
}
