// The app hosts a tournament, and its players come by the link, each in a browser of their own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { faultsOf } from '../support/inspect.js';
import { artifact, temporaryFolder } from '../support/paths.js';
import { openGuest } from '../support/server-page.js';
import { fill, linkOf, startServer, submit } from '../support/server.js';
import { enrol, enrolBare, hostTournament, tableOf } from '../support/tournament.js';

/** The stronger first: of any two, the earlier wins. */
const NAMES = ['Ada', 'Bo', '=1+1', 'Dee', '五目', 'Finn', 'Gus', 'Hana', 'Ivo', 'Jo', 'Kim', 'Lu'];
const [RELOADS, DROPS_OUT] = ['Bo', 'Dee'];
const PHONE = { size: [320, 568], touch: false, reducedMotion: 'reduce' };
const ROUNDS = 3;

const halves = (points) => `${Math.floor(points) || (points ? '' : 0)}${points % 1 ? '½' : ''}`;

/** The table that `games` and `byes` give, worked out without the app. Nobody draws. */
function expectedTable(joined, games, byes) {
  const sum = (values) => values.reduce((all, value) => all + value, 0);
  const beaten = (name) => games.filter(([winner]) => winner === name).map(([, loser]) => loser);
  const lostTo = (name) => games.filter(([, loser]) => loser === name).map(([winner]) => winner);
  const points = (name) => beaten(name).length + byes.filter((it) => it === name).length;
  const figures = (name) => [
    points(name),
    sum([...beaten(name), ...lostTo(name)].map(points)),
    sum(beaten(name).map(points)),
    beaten(name).length,
  ];
  const lead = (a, b) => figures(a).reduce((lead, figure, i) => lead || figure - figures(b)[i], 0);
  const place = (name) => 1 + NAMES.filter((other) => lead(other, name) > 0).length;
  const rows = joined.map((name) => [place(name), name, ...figures(name).slice(0, 3).map(halves)]);
  return rows.sort(([a], [b]) => a - b);
}

async function move(tab, column) {
  await tab.see('.playable');
  await tab.play(column);
}

test('the app hosts a Swiss tournament of 12 browsers', async (t) => {
  const app = await openBrowser(t, { size: [1280, 800], touch: false, reducedMotion: 'reduce' });
  const link = await hostTournament(app, { width: 4, height: 4, clock: 0 });
  const tabs = await Promise.all(NAMES.map(() => openGuest(t, link, PHONE)));
  const tabOf = (name) => tabs[NAMES.indexOf(name)];
  await Promise.all(NAMES.map((name) => enrol(tabOf(name), name)));
  await app.expect(() => app.count('[data-entrant]'), 12);
  const joined = await app.all('[data-entrant]', 'data-entrant');
  await app.screenshot(artifact('tournament organiser before.png'));

  const [games, byes] = [[], []];
  async function play([one, two], round) {
    const winner = NAMES.indexOf(one) < NAMES.indexOf(two) ? one : two;
    const [first, second] = [tabOf(one), tabOf(two)];
    await first.expect(() => first.texts('[data-status]'), ['Your turn']);
    await move(first, '1');
    if (round === 2 && [one, two].includes(DROPS_OUT)) return tabOf(DROPS_OUT).quit();
    await move(second, '2');
    if (round === 1 && [one, two].includes(RELOADS)) {
      await tabOf(RELOADS).reload();
      await tabOf(RELOADS).expectMoves('a1 b1');
    }
    // The best player's games are won on the board, and the rest are kept short.
    if (winner === NAMES[0]) {
      const columns = winner === one ? '12121' : '323242';
      for (const [ply, column] of [...columns].entries())
        await move([first, second][ply % 2], column);
    } else await submit(winner === one ? second : first, 'resign');
    await tabOf(winner).expect(() => tabOf(winner).texts('[data-status]'), ['You win!']);
    games.push(winner === one ? [one, two] : [two, one]);
  }

  for (let round = 1; round <= ROUNDS; round += 1) {
    await app.click('[data-action="start-round"]:enabled');
    await app.see(`[data-tournament="${round}"]`);
    const names = await app.texts('[data-board] bdi');
    const boards = names.flatMap((name, i) => (i % 2 ? [] : [[name, names[i + 1]]]));
    const expected = NAMES.filter((name) => round < 3 || name !== DROPS_OUT);
    byes.push(...expected.filter((name) => !names.includes(name)));
    assert.equal(names.length, round < 3 ? 12 : 10);
    if (round === 2) {
      await app.act('projector');
      await app.expect(() => app.count('[data-live-board]'), 6);
    }
    await Promise.all(boards.map((board) => play(board, round)));
    if (round !== 2) continue;

    await app.expect(() => app.count('[data-live-board="0"]'), 0);
    await app.see('[data-live-board="1"]');
    await app.see('[data-live-board="1"] [data-away]');
    await app.screenshot(artifact('tournament projector.png'));
    await app.act('close');
    await app.gone('dialog[open]');
    await app.expect(() => app.count('[data-score]'), 5);
    const board = boards.findIndex((players) => players.includes(DROPS_OUT));
    const other = boards[board].find((name) => name !== DROPS_OUT);
    await app.see(`[data-board="${board + 1}"] [data-away]`);
    await app.expect(() => app.all('[data-entrant]:has([data-away])', 'data-entrant'), [DROPS_OUT]);
    await app.click(`[data-board="${board + 1}"] [data-action="set-result"]`);
    await app.see('dialog[open] .tone-warn');
    await app.act(other === boards[board][0] ? 'result-one' : 'result-two');
    games.push([other, DROPS_OUT]);
    await app.expect(
      () => tabOf(other).texts('[data-broken-off]'),
      ['The organiser has ended your game. Your points for it: 1.'],
    );
    assert.equal(await tabOf(other).count('[data-break]'), 0);
    await app.act('projector');
    await app.expect(() => app.texts('[data-projector] [data-broken-off]'), ['Broken off']);
    await app.act('close');
    await app.gone('dialog[open]');
    await app.click(`[data-entrant="${DROPS_OUT}"] button`);
    await app.act('remove');
    await app.see('[data-standing="removed"]');

    await app.relaunch();
    await app.see('[data-tournament="2"]');
    const present = NAMES.filter((name) => name !== DROPS_OUT).map(tabOf);
    for (const tab of present) await tab.see('[data-line="up"]');
  }
  assert.equal(new Set(games.map((game) => String([...game].sort()))).size, 17, 'nobody met twice');
  assert.equal(byes.length, 1);

  await app.see('[data-action="finish"]:enabled');
  await submit(app, 'finish');
  const table = expectedTable(joined, games, byes);
  await app.see('[data-tournament="finished"]');
  assert.deepEqual(await tableOf(app), table);
  await app.screenshot(artifact('tournament organiser after.png'));
  const best = tabOf(NAMES[0]);
  await best.screenshot(artifact('tournament player result.png'));
  await best.see('[data-tournament="finished"]');
  assert.deepEqual(await tableOf(best), table);
  const verdict = table[1][0] === 1 ? 'Your place: 1 of 12.' : 'You have won the tournament!';
  await app.expect(() => tabOf(table[0][1]).texts('[data-advice]'), [verdict]);
  await best.screenshot(artifact('tournament player table.png'));
  assert.deepEqual(await faultsOf(best), []);

  const projectorLink = link.replace('#', '?projector#');
  const projector = await openGuest(t, projectorLink, { size: [1920, 1080], touch: false });
  await projector.expect(() => tableOf(projector), table);
  await projector.expect(() => projector.count('[data-live-board]:not([data-live-board="0"])'), 5);
  await projector.screenshot(artifact('tournament projector final.png'));

  const file = path.join(temporaryFolder(), 'table.csv');
  await app.host('answer_dialog', { path: file });
  await app.act('export-table');
  await app.notice('exported');
  const lines = readFileSync(file, 'utf8').trimEnd().split('\r\n').slice(1);
  assert.deepEqual(
    lines.map((line) => line.split(',').slice(0, 5).join()),
    table.map(([place, name, ...rest]) => [place, `"${name.replace(/^=/, "'=")}"`, ...rest].join()),
  );

  await app.dismissNotices();
  await submit(app, 'close-tournament');
  await app.see('[data-action="host"]');
  await app.go('library');
  // One game was broken off.
  await app.expect(() => app.count('[data-game]'), 16);
  assert.match((await app.texts('[data-game]'))[0], /Class cup #3[^]* vs /);
});

test('a phone organises on a server, plays too, and downloads the table', async (t) => {
  const server = await startServer(t);
  const ada = await openGuest(t, `http://${server.address}/`, PHONE);
  await ada.set('name', 'Ada');
  await ada.act('lobby');
  await submit(ada, 'organise', { system: 'round-robin' });
  const bo = await openGuest(t, await linkOf(ada), PHONE);
  await enrol(bo, 'Bo');
  await ada.act('enter');
  await ada.click('[data-action="start-round"]:enabled');
  await ada.act('table');
  await ada.see('[data-online-banner]');
  await ada.screenshot(artifact('tournament guest banner.png'));
  await ada.evaluate(() => history.back());
  await ada.act('table');
  await ada.act('projector');
  await ada.act('to-board');
  await submit(bo, 'resign');
  await ada.act('standings');
  await ada.see('[data-score]');
  await ada.screenshot(artifact('tournament organiser phone.png'));
  const downloading = ada.page.waitForEvent('download');
  await ada.act('export-table');
  assert.match(
    readFileSync(await (await downloading).path(), 'utf8'),
    /\n1,"Ada",1,.*\r\n2,"Bo",0,/,
  );
  await ada.act('set-result');
  await ada.act('result-draw');
  assert.match(await bo.notice('confirmed'), /corrected one of your results. Your points: ½/);
  await submit(ada, 'close-tournament');
  await bo.expect(() => bo.texts('[data-tournament] h2'), ['The tournament has closed']);
});

test('a pupil finds no lobby on the teacher’s app, and is told of a removal and of the end', async (t) => {
  const app = await openBrowser(t, PHONE);
  await app.go('online');
  await fill(app, 'organise');
  assert.match((await app.texts('dialog[open]'))[0], /Up to 60 players/);
  await app.act('confirm');
  await app.expect(() => app.texts('dialog [role="alert"]'), ['Type your name first.']);
  await app.act('close');
  await app.gone('dialog[open]');
  const link = await hostTournament(app);
  const ada = await openGuest(t, link.split('#')[0], PHONE);
  await ada.set('name', 'Ada');
  await ada.act('lobby');
  await ada.expect(
    () => ada.texts('form [role="alert"]'),
    ['Here you need the room code. Ask whoever is hosting.'],
  );
  await ada.set('code', new URL(link).hash.slice(1));
  await enrol(ada, 'Ada');
  await ada.act('leave');
  await ada.act('confirm');
  await ada.see('[name="code"]');
  await enrol(ada, 'Ada');
  await enrolBare(app, link, 'Bo');
  for (const [action, badges] of [
    ['release', ['Changing device']],
    ['keep-device', []],
  ]) {
    await app.click('[data-entrant="Ada"] button');
    await app.see('dialog[open]');
    await app.act(action);
    await app.expect(() => app.texts('[data-entrant="Ada"] .badge'), badges);
  }
  await app.click('[data-action="start-round"]:enabled');
  await ada.see('[data-cell]');

  await app.click('[data-entrant="Ada"] button');
  await app.act('remove');
  assert.match(await ada.notice('confirmed'), /taken you out of the tournament/);
  await submit(app, 'close-tournament');
  await ada.expect(
    () => ada.texts('[data-broken-off]'),
    ['Your game was broken off, and does not count.'],
  );
});
