// Loads the game behind the menu, and leads from one screen to the next.

import { loadCards } from "./cards";
import { mark, part, say, showScreen } from "./dom";
import { downloadAll, holdPictures } from "./downloads";
import { Game } from "./game";
import { Home } from "./home";
import { memory, remember } from "./memory";
import { type Order, type Referee, startReferee } from "./referee";
import { ResultCard } from "./result";
import { loadSounds } from "./sound";

const home = new Home();

async function load(): Promise<Referee> {
  await Promise.all([downloadAll((share) => home.showProgress(share)), import("./python")]);
  await Promise.all([loadCards(), loadSounds(), holdPictures()]);
  return startReferee();
}

function connect(referee: Referee): void {
  const card = new ResultCard(referee);
  const game = new Game(referee, (setup, wasLeft) => {
    const result = wasLeft ? null : referee.result();
    if (!result) return offer();
    if (result.best_us)
      remember({ bestsUs: { ...memory.bestsUs, [setup.choice.game]: result.best_us } });
    const rematch = setup.has_ghost
      ? { link: location.hash }
      : { choice: setup.choice, link: result.code };
    part("#again").onclick = () => start({ choice: setup.choice });
    part("#same").onclick = () => start(rematch);
    say(part("#same"), setup.has_ghost ? "RACE AGAIN" : "SAME DEAL");
    say(part("#share"), setup.has_ghost ? "SEND ONE BACK" : "COPY GAME LINK");
    card.show(result);
  });

  function start(order: Order): void {
    if (!order.link) forgetLink();
    game.start(order);
  }

  function forgetLink(): void {
    history.replaceState(null, "", location.pathname + location.search);
  }

  function offer(): void {
    game.stop();
    const invitation = location.hash ? referee.invitation(location.hash) : { problem: "" };
    const isInvited = !("problem" in invitation);
    part("#play").onclick = () =>
      start(isInvited ? { link: location.hash } : { choice: home.choice });
    if (isInvited) home.showInvitation(invitation);
    else home.showMenu(invitation.problem);
  }

  for (const button of document.querySelectorAll<HTMLElement>(".to-menu")) {
    button.onclick = () => {
      forgetLink();
      offer();
    };
  }
  addEventListener("hashchange", offer);
  mark(document.body, "state", "ready");
  // Whoever is reading how to play is not interrupted.
  const lesson = part<HTMLDialogElement>("#lesson");
  const wasReading = lesson.open;
  offer();
  if (wasReading) lesson.showModal();
}

function fail(error: unknown): void {
  console.error(error);
  const cause = String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .at(-1);
  say(
    part("#failure p"),
    `The game could not start: ${cause}. Check your connection, and try again.`,
  );
  part("#retry").onclick = () => location.reload();
  mark(document.body, "state", "failed");
  showScreen("home");
}

if (location.hash) home.showInvitation();
else home.showMenu();

load()
  .then(connect)
  .then(() => {
    // Without HTTPS, or in a private window, there is no worker, and the page needs its host.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  }, fail);
