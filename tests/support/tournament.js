// The steps of a tournament that the app hosts.
import { linkOf, submit } from './server.js';

/** Opens a tournament from the Online screen, and gives its link. */
export async function hostTournament(app, fields = {}) {
  await app.go('online');
  await submit(app, 'organise', { name: 'Teacher', title: 'Class cup', ...fields });
  return linkOf(app);
}

/** Enters the tournament from the guest page's door. */
export async function enrol(guest, name) {
  await guest.set('name', name);
  await guest.act('confirm');
  await guest.see('[data-tournament]');
}

/** Enters a player who has no screen and makes no move, for a test that only needs a table. */
export async function enrolBare(app, link, name) {
  const { host, hash } = new URL(link);
  const join = (url, name, code) => {
    const socket = new WebSocket(url);
    socket.onopen = () => {
      const hello = { type: 'hello', protocol: 1, name, features: ['tournaments'] };
      for (const request of [hello, { type: 'join', code }]) socket.send(JSON.stringify(request));
    };
  };
  // Node has a WebSocket only from version 22, so a blank page lends its own.
  const page = await app.context.newPage();
  await page.goto(`http://${host}/health`);
  await page.evaluate(`(${join})(...${JSON.stringify([`ws://${host}/ws`, name, hash.slice(1)])})`);
  await app.see(`[data-entrant="${name}"]`);
  await page.close();
}

/** Each line of the table: place, name, points and tie-breaks. */
export function tableOf(tab, scope = '') {
  const read = (selector) =>
    [...document.querySelectorAll(selector)].map((row) => [
      Number(row.querySelector('[data-place]').textContent),
      row.dataset.entrant,
      ...[...row.querySelectorAll('[data-points], [data-break]')].map((it) =>
        it.textContent.trim(),
      ),
    ]);
  return tab.evaluate(read, `${scope} [data-entrant]`);
}
