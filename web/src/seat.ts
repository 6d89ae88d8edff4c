// One player's end of the table: their stack, their pad, and what they are told.

import { animate, capitals, mark, part, say } from "./dom";
import type { Face, Note, PhotoFinish, Picture, Player, Verdict } from "./referee";

export function showNote(element: HTMLElement, note: Note | null): void {
  mark(element, "look", note?.look);
  say(element, capitals(note?.words ?? ""));
}

export function showFace(element: HTMLElement, face: Face | null): void {
  element.hidden = !face;
  if (!face) return;
  element.style.setProperty("--faces", `var(--faces-${face.level})`);
  element.style.backgroundPositionX = `${face.mood * 100}%`;
}

export class Seat {
  readonly element: HTMLElement;
  readonly stack: HTMLElement;

  constructor(readonly player: Player) {
    this.element = part(`#seat-${player}`);
    this.element.append(part<HTMLTemplateElement>("#seat").content.cloneNode(true));
    this.stack = this.part(".stack");
    say(this.part(".key"), player === 1 ? "Q" : "P");
  }

  setUp(name: string, isPerson: boolean): void {
    say(this.part(".name span"), capitals(name));
    mark(this.element, "person", isPerson);
  }

  /** The pad goes down under the finger, before the referee has had its say. */
  pressPad(): void {
    const frames = [{ transform: "translateY(6%) scale(1.04, 0.88)" }, { transform: "none" }];
    animate(this.part(".button"), frames, { duration: 180, easing: "ease-out" });
  }

  show(picture: Picture): void {
    const side = picture.sides[this.player === 1 ? 0 : 1];
    say(this.part(".count b"), String(side.cards));
    mark(this.element, "empty", side.cards === 0);
    mark(this.element, "mayFlip", side.may_flip);
    mark(this.element, "out", side.is_out);
    showNote(this.part(".note"), side.note);
    say(this.part(".counter span"), capitals(picture.counter[0]));
    say(this.part(".counter b"), capitals(picture.counter[1]));
    showFace(this.part(".face"), side.face);
    showNote(this.part(".line"), side.face?.line ?? null);
    this.showVerdict(side.verdict);
    this.showPhotoFinish(picture.photo);
  }

  private showVerdict(verdict: Verdict | null): void {
    const pad = this.part(".pad");
    if (verdict && verdict.look !== pad.dataset.look) {
      const frames = [{ transform: "scale(0.8)" }, { transform: "none" }];
      animate(this.part(".verdict"), frames, {
        duration: 220,
        easing: "cubic-bezier(.2,1.8,.5,1)",
      });
    }
    mark(pad, "look", verdict?.look);
    say(this.part(".verdict strong"), capitals(verdict?.title ?? ""));
    say(this.part(".verdict span"), verdict?.detail ?? "");
    say(this.part(".verdict em"), capitals(verdict?.tag ?? ""));
  }

  private showPhotoFinish(photo: PhotoFinish | null): void {
    const strip = this.part(".photo");
    mark(strip, "loser", photo?.loser);
    strip.style.setProperty("--gap", String(photo?.gap ?? 0));
    say(this.part(".photo b"), photo?.margin ?? "");
  }

  private part(selector: string): HTMLElement {
    return part(selector, this.element);
  }
}
