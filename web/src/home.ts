// The first screen: the menu, or the game that a link offers.

import { patternPictures } from "./cards";
import { capitals, make, mark, part, say, showScreen } from "./dom";
import { memory, remember } from "./memory";
import type { Choice, Invitation } from "./referee";
import { scoreTable, timeText } from "./scores";
import { play, wakeSound } from "./sound";

type Option = { value: string; title: string; note?: string };

const OPPONENTS: Option[] = [
  { value: "computer", title: "Computer" },
  { value: "two", title: "Two players" },
];

export class Home {
  private readonly element = part("#home");
  private readonly menu = part<HTMLFormElement>("#menu");
  private invitedGame: string | undefined;

  constructor() {
    const kept = memory.choice;
    this.menu.replaceChildren(
      radios("game", CATALOGUE.games, kept?.game),
      radios("opponent", OPPONENTS, kept?.against_computer === false ? "two" : "computer"),
      radios("level", CATALOGUE.levels, kept?.level),
    );
    this.menu.onchange = () => {
      remember({ choice: this.choice });
      this.showBest();
    };
    part("#teach").onclick = () => this.teach();
    for (const button of document.querySelectorAll<HTMLElement>(".sound")) {
      button.onclick = () => {
        remember({ isMuted: !memory.isMuted });
        showSound();
        wakeSound();
        play("choose");
      };
    }
    showSound();
  }

  get choice(): Choice {
    const form = new FormData(this.menu);
    return {
      game: String(form.get("game")),
      against_computer: form.get("opponent") === "computer",
      level: String(form.get("level")),
    };
  }

  showProgress(share: number): void {
    part<HTMLProgressElement>("#progress").value = share;
    say(part("#loading span"), share < 1 ? `LOADING ${Math.floor(share * 100)}%` : "SHUFFLING…");
  }

  /** `problem` says what was wrong with a link. */
  showMenu(problem = ""): void {
    this.invitedGame = undefined;
    say(part("#problem"), problem);
    say(part("#play span"), problem ? "PLAY A FRESH GAME" : "PLAY");
    this.showBest();
    this.show("menu");
  }

  /** With none, a link is waiting for Python to read it. */
  showInvitation(invitation?: Invitation): void {
    say(part("#problem"), "");
    if (invitation) {
      this.invitedGame = invitation.game;
      const lines = invitation.lines.map((line) => make("p", "", line));
      const scores = invitation.scores ? [scoreTable(invitation.scores)] : [];
      part("#invitation").replaceChildren(
        make("h2", "", capitals(invitation.title)),
        ...lines,
        ...scores,
      );
      say(part("#play span"), capitals(invitation.button));
    }
    this.show("invitation");
  }

  private show(offer: "menu" | "invitation"): void {
    mark(this.element, "offer", offer);
    showScreen("home");
    part("#play").focus();
  }

  private showBest(): void {
    const bestUs = memory.bestsUs[this.choice.game];
    say(part("#home .best"), bestUs ? capitals(`Your best slap: ${timeText(bestUs)}`) : "");
  }

  private teach(): void {
    const game = CATALOGUE.games.find(
      ({ value }) => value === (this.invitedGame ?? this.choice.game),
    );
    if (!game) return;
    const steps = game.steps.map(([words, detail]) =>
      make("li", "", make("b", "", capitals(words)), detail),
    );
    say(part("#lesson h2"), capitals(game.title));
    part("#lesson ol").replaceChildren(...steps);
    part("#lesson .patterns").replaceChildren(...patternPictures(game.patterns));
    part<HTMLDialogElement>("#lesson").showModal();
  }
}

function radios(name: string, options: Option[], kept: string | undefined): HTMLElement {
  const chosen = options.find(({ value }) => value === kept) ?? options[0];
  const labels = options.map((option) => {
    const { value, title, note } = option;
    const input = Object.assign(make("input"), {
      type: "radio",
      name,
      value,
      checked: option === chosen,
    });
    return make("label", "", input, capitals(title), make("small", "", note ?? ""));
  });
  const group = make("div", "radios slab", make("span", "", capitals(name)), ...labels);
  return Object.assign(group, { role: "radiogroup", ariaLabel: name });
}

function showSound(): void {
  for (const button of document.querySelectorAll<HTMLElement>(".sound")) {
    say(button, memory.isMuted ? "SOUND OFF" : "SOUND ON");
  }
}
