// Every screen and state worth checking. A new screen adds a row here.
//
// Each tour starts in a new app with no data. Its stops are reached in order, one from the last.
import path from 'node:path';

import { invite } from './message.js';
import { ROOT } from './paths.js';
import { linkOf } from './server.js';
import { enrolBare } from './tournament.js';

async function dialog(app, action) {
  await app.act(action);
  await app.see('dialog[open]');
}

async function close(app) {
  await app.act('close');
  await app.gone('dialog[open]');
}

export const TOURS = {
  'first launch': {
    Home: (app) => app.see('[data-start]'),
    'new game': async (app) => {
      await app.click('[data-start="five-computer"]');
      await app.see('dialog[open]');
    },
    'no game': async (app) => {
      await close(app);
      await app.go('game');
    },
    'empty Library': async (app) => {
      await app.go('library');
      await app.see('[data-action="new-game"]');
    },
    'Open, with an error': async (app) => {
      await dialog(app, 'open');
      await app.set('text', '1111111');
      await app.act('open-text');
      await app.see('dialog [role="alert"]');
    },
    Online: async (app) => {
      await close(app);
      await app.go('online');
    },
    Settings: (app) => app.go('settings'),
    'the list of keys': (app) => dialog(app, 'keys'),
    menu: async (app) => {
      await close(app);
      // A large window has no menu, since its rail shows every screen.
      const hasMenu = () => document.querySelector('[data-action="menu"]').offsetWidth > 0;
      if (await app.evaluate(hasMenu)) await dialog(app, 'menu');
    },
  },

  'four in a row': {
    'hint and analysis': async (app) => {
      await app.open('121212');
      await app.act('hint');
      await app.see('[data-mark="ring"]');
      await app.act('analyse');
      await app.see('[data-note].tone-good');
    },
    'game over': async (app) => {
      await app.act('analyse');
      await app.play('1');
      await app.expectStatus('first-won');
    },
    Save: (app) => dialog(app, 'save'),
    'against the computer, with a notice': async (app) => {
      await app.act('confirm');
      await app.notice('saved');
      await app.start('four-computer');
      await app.play('4');
      await app.expectStones(2);
      await app.act('restart');
      await app.notice('shelved');
    },
    'full Library': async (app) => {
      await app.go('library');
      await app.expect(() => app.count('[data-game]'), 3);
    },
  },

  'five in a row': {
    Swap2: async (app) => {
      await app.start('five-person', { opening: 'swap2' });
      await app.play('h8 h9 i9');
      await app.see('[data-action="add-two"]');
    },
    'an opening’s number, with clocks': async (app) => {
      await app.start('five-person', { rules: 'renju', opening: 'yamaguchi', clock: 3600 });
      await app.play('h8 h9 i9');
      await app.see('[data-action="name-count"]');
    },
    'ending a game': (app) => dialog(app, 'end'),
    'Renju with analysis': async (app) => {
      await close(app);
      await app.open('c8 a1 d8 c1 e8 e1 g8 g1 h8 i1', { rules: 'renju' });
      await app.act('analyse');
      await app.see('[data-candidate]');
    },
    'how to play': async (app) => {
      await app.act('analyse');
      await dialog(app, 'rules');
    },
    Export: async (app) => {
      await close(app);
      await dialog(app, 'export');
    },
    'Home with a game to resume, a full disk and a missing file': async (app) => {
      await close(app);
      await app.host('set_disk_full', { full: true });
      await app.act('undo');
      await app.host('open_file', { path: path.join(app.data, 'absent.sgf') });
      await app.notice('not-opened');
      await app.go('home');
      await app.see('[data-not-saved]');
    },
  },

  'by message': {
    'a move to send': async (app) => {
      await invite(app);
      await app.play('4');
      await app.see('[data-action="send"]');
    },
    'Home with a game that waits': async (app) => {
      await app.go('home');
      await app.see('[data-waiting]');
    },
    'the link': async (app) => {
      await app.click('[data-waiting]');
      await app.act('send');
      await app.see('[data-handover="copied"]');
    },
  },

  'a tournament': {
    'setting up a tournament': async (app) => {
      await app.go('online');
      await dialog(app, 'organise');
    },
    'a tournament’s invitation': async (app) => {
      await app.set('name', 'Teacher');
      await app.act('confirm');
      const link = await linkOf(app);
      for (const name of ['Ada', 'W'.repeat(32), '五目']) await enrolBare(app, link, name);
    },
    'a player of a tournament': async (app) => {
      await app.act('start-round');
      await app.see('[data-board]');
      await dialog(app, 'entrant');
    },
    'setting a result': async (app) => {
      await close(app);
      await dialog(app, 'set-result');
    },
    'a round that is over': async (app) => {
      await app.act('result-draw');
      await app.see('[data-score="draw"]');
    },
    'the projector': (app) => dialog(app, 'projector'),
  },

  'a lesson': {
    Learn: async (app) => {
      await app.go('practice');
      await app.see('[data-next-lesson]');
    },
    'a lesson that shows': async (app) => {
      await app.click('[data-lesson="four-forks"]');
      await app.see('[data-kind="show"]');
    },
    'a wrong move in a lesson': async (app) => {
      await app.act('continue');
      await app.see('[data-step="1"]');
      await app.act('continue');
      await app.see('[data-kind="try"]');
      await app.play('1');
      await app.see('[data-fault]');
    },
  },

  puzzles: {
    'a rated puzzle with a hint': async (app) => {
      await app.go('practice');
      await app.click('[data-puzzle-theme="four-win-in-one"]');
      await app.act('hint');
      await app.see('[data-mark="ring"]');
    },
    'Me with a puzzle rating': async (app) => {
      await app.act('solution');
      await app.see('[data-rating-change]');
      await app.act('back');
      await app.go('me');
      await app.see('[data-rating-chart]');
    },
    'a run that is over': async (app) => {
      await app.go('practice');
      await app.act('run-four');
      for (const lives of [2, 1, 0]) {
        await app.act('skip');
        await app.see(`[data-lives="${lives}"]`);
      }
    },
  },

  'a study': {
    'the study board': async (app) => {
      await app.open('(;GM[4]SZ[15];B[hh]C[The centre]TR[hh]LB[cc:A](;W[ii])(;W[hi]))');
      await app.notice('study-opened');
      await app.dismissNotices();
      await app.go('library');
      await app.act('studies');
      await app.act('open-study');
      await app.act('next');
      await app.see('[data-mark="sign"]');
    },
    'its tree and the explorer': async (app) => {
      await app.set('tab', 'tree');
      await app.click('[data-node="i7"]');
      await app.set('tab', 'explorer');
      await app.see('[data-explored="1"]');
    },
    'the shelf of studies': async (app) => {
      await app.act('back');
      await app.see('[data-shelved="study"]');
    },
  },

  'the coach': {
    'empty Me': async (app) => {
      await app.go('me');
      await app.see('[data-figure]');
    },
    Review: async (app) => {
      await app.open('4455326');
      await app.act('review');
      await app.see('[data-reviewed="true"]');
      await app.see('[data-reason="open-three"]');
    },
    'the end of a story': async (app) => {
      for (const point of ['built', 'two-threats', 'last-chance']) {
        await app.act('story-next');
        await app.see(`[data-story="${point}"]`);
      }
    },
    Accuracy: (app) => dialog(app, 'report'),
    'a refutation': async (app) => {
      await app.act('close');
      await app.act('key-move');
      await app.see('[data-story="decided"]');
      await app.act('refutation');
      await app.see('[data-action="leave-line"]');
    },
    'a failed retry': async (app) => {
      await app.act('leave-line');
      await app.act('retry');
      await app.see('[data-phase="open"]');
      await app.play('1');
      await app.see('[data-phase="failed"]');
    },
    'a solved puzzle': async (app) => {
      await app.act('try-again');
      await app.see('[data-phase="open"]');
      await app.play('3');
      await app.see('[data-phase="solved"]');
    },
    Practice: async (app) => {
      await app.act('continue');
      await app.see('[data-reviewed]');
      await app.act('back');
      await app.go('practice');
      await app.see('[data-due="1"]');
    },
    'Home with a banner': async (app) => {
      await app.go('home');
      await app.see('[data-banner]');
    },
    'Me with results and mistakes': async (app) => {
      // A game that is opened is not the player's own, but one from their backup is.
      const sample = path.join(ROOT, 'crates/app/tests/fixtures/v1-details/own-loss.inarow-backup');
      await app.host('open_file', { path: sample });
      await app.notice('restored');
      await app.dismissNotices();
      await app.go('library');
      await app.click(
        '[data-game="00000000-0000-4000-8000-000000000001"] [data-action="load-game"]',
      );
      await app.see('[data-screen="game"] [data-cell]');
      await app.act('review');
      await app.see('[data-reviewed="true"]');
      await app.act('back');
      await app.go('me');
      await app.see('[data-mistakes]');
    },
  },
};
