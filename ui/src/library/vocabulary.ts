// All that a tile can say besides titles and names, in the player's language and calendar.
import { range } from '../board/geometry';
import { familyOf } from '../board/look';
import { ALL_RULES, sizesOf } from '../game/variants';
import {
  OPENING_NAMES,
  RULE_SETS,
  type GameFact,
  type GameId,
  type OpeningName,
  type RuleSet,
} from '../generated/types';
import { language, t } from '../i18n/messages.svelte';
import { colorName, openingName } from '../i18n/words';
import { LEVELS } from '../opponents/levels';
import { opponentName } from '../opponents/opponents';
import { Vocabulary, wordsOf, type Phrase } from './terms';

const MOST_MOVES = Math.max(...Object.values(RULE_SETS).map(({ max }) => max * max));
const DAY_MS = 24 * 3_600_000;
/** A game is found by its date if that lies within this many days of today. */
const [DAYS_BACK, DAYS_AHEAD] = [20_000, 366];

function says(text: string, ...facts: GameFact[]): Phrase {
  return { words: wordsOf(text), facts };
}

function variants(rules: RuleSet): Phrase[] {
  const { openings } = RULE_SETS[rules];
  const family = familyOf(rules);
  return [
    says(t(`rules-${rules}`), { kind: 'rules', rules }),
    says(t(`game-${family}`), { kind: 'rules', rules }),
    ...openings
      .filter((opening) => opening !== 'free')
      .map((opening) => says(t(`opening-${opening}`), { kind: 'opening', opening })),
    ...sizesOf(rules).map((size) => says(t('size', size), { kind: 'size', ...size })),
    ...(['first', 'second'] as const).map((color) =>
      says(colorName(color, rules), { kind: 'unnamed', family, color }),
    ),
  ];
}

/** Few keyboards have the ō of Shōgetsu, so a name is found without its accents too. */
function named(name: OpeningName): Phrase[] {
  const text = openingName(name);
  const bare = text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return [...new Set([text, bare])].map((words) => says(words, { kind: 'opening-name', name }));
}

function computer(level: number): Phrase[] {
  const texts = [opponentName(level), t('player-computer'), t('level-number', { level })];
  return texts.map((text) => says(text, { kind: 'computer', level }));
}

function calendar(since: number): Phrase[] {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: 'medium' });
  const months = new Intl.DateTimeFormat(language(), { month: 'long' });
  const monthWords = range(12).map((month) => wordsOf(months.format(Date.UTC(2000, month, 15))));
  const clock = new Intl.DateTimeFormat(language(), { timeStyle: 'short', timeZone: 'UTC' });
  const phrases = range(24 * 60).map((minute): Phrase => ({
    words: wordsOf(clock.format(minute * 60_000)),
    minute,
  }));
  const now = Date.now();
  const day = new Date(Math.max(Math.min(since, now), now - DAYS_BACK * DAY_MS));
  for (let start = day.setHours(0, 0, 0, 0); start < now + DAYS_AHEAD * DAY_MS;) {
    const words = [...wordsOf(dates.format(day)), ...(monthWords[day.getMonth()] ?? [])];
    const end = day.setHours(24, 0, 0, 0);
    phrases.push({ words, day: [Math.max(0, start), Math.max(0, end)] });
    start = end;
  }
  return phrases;
}

/** `since` is the date of the oldest game, and `current` the game on the board. */
export function vocabulary(since: number, current: GameId | undefined): Vocabulary {
  const results = ['won', 'lost', 'decided', 'drawn', 'unfinished'] as const;
  return new Vocabulary([
    says(t('versus', { one: '', two: '' }), { kind: 'any' }),
    says(t('player-you'), { kind: 'you' }),
    says(t('shelf-saved'), { kind: 'saved' }),
    says(t('tile-star'), { kind: 'star' }),
    says(t('tile-replayed'), { kind: 'replayed' }),
    ...(current ? [says(t('library-current'), { kind: 'id', id: current })] : []),
    ...results.map((kind) => says(t(`tile-${kind}`, { name: '' }), { kind })),
    ...OPENING_NAMES.flatMap(named),
    ...LEVELS.flatMap(computer),
    ...ALL_RULES.flatMap(variants),
    ...range(MOST_MOVES + 1).map((count) =>
      says(t('move-count', { count }), { kind: 'moves', count }),
    ),
    ...calendar(since),
  ]);
}
