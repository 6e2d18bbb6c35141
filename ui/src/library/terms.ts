// Turns a search into terms for the core, by looking its words up in what a tile can say.
import type { GameFact, SearchTerm } from '../generated/types';

type Period = [start: number, end: number];

/** Something that a tile can say, in words as `wordsOf` gives them, and when it says so. */
export interface Phrase {
  words: string[];
  facts?: GameFact[];
  /** For a time of day, the minutes since midnight. */
  minute?: number;
  day?: Period;
}

/** These scripts have no spaces, or join particles on, so each of their characters is a word. */
const SPACELESS = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー';
/** A number with its parts, such as `15×15` or `10:22`; a character as above; a word; a symbol. */
const WORD = new RegExp(
  `\\p{Nd}+(?:[×xX:./-]\\p{Nd}+)*|[${SPACELESS}]|(?:(?![${SPACELESS}])[\\p{L}\\p{M}])+|[\\p{S}\\p{N}]`,
  'gu',
);

function plain(word: string): string {
  return word.normalize('NFKC').toLowerCase().replaceAll('×', 'x');
}

export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map(plain);
}

function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

/** A word may be cut short. A number may lack whole parts, but a time must start with its hour. */
function fits(typed: string, word: string): boolean {
  if (!isNumber(typed)) return word.startsWith(typed);
  if (!word.includes(typed.slice(-1))) return false;
  const parts = (number: string): string => `,${number.split(/\D/).map(Number).join()},`;
  const at = parts(word).indexOf(parts(typed));
  return word.includes(':') || typed.includes(':') ? at === 0 && word.includes(':') : at >= 0;
}

function holdsRun(words: string[], run: string[]): boolean {
  return words.some((_, start) => run.every((typed, at) => fits(typed, words[start + at] ?? '')));
}

/** Words with a gap for each number, and a space before each. */
function shapeOf(words: string[]): string {
  return words.map((word) => ` ${word.replace(/\d+/g, '#')}`).join('');
}

/** What tiles can say, ready to be looked up. */
export class Vocabulary {
  readonly #phrases: Phrase[];
  readonly #shapes: string[];
  readonly #days: Period[];

  constructor(phrases: Phrase[]) {
    this.#phrases = phrases;
    this.#days = phrases.flatMap(({ day }) => (day ? [day] : []));
    this.#shapes = [...new Set(phrases.map(({ words }) => `${shapeOf(words)} `))];
  }

  /** Words that stand together in a phrase make one term, so "level 2" is not any level and any 2. */
  termsOf(search: string): SearchTerm[] {
    const typed = search.match(WORD) ?? [];
    const words = typed.map(plain);
    const terms = [];
    for (let start = 0, end; start < words.length; start = end) {
      end = words.length;
      while (end > start + 1 && !this.#isRun(words.slice(start, end), end === words.length)) end--;
      terms.push({ words: typed.slice(start, end), ...this.#meaningsOf(words.slice(start, end)) });
    }
    return terms;
  }

  /** The last word of a search may still be being typed. */
  #isRun(run: string[], isLast: boolean): boolean {
    const shape = shapeOf(run) + (isLast && !isNumber(run.at(-1) ?? '') ? '' : ' ');
    return !run.every(isNumber) && this.#shapes.some((known) => known.includes(shape));
  }

  #meaningsOf(run: string[]): Omit<SearchTerm, 'words'> {
    const loosely = this.#phrases.filter(({ words }) =>
      run.every((typed) => words.some((word) => fits(typed, word))),
    );
    const exactly = loosely.filter(({ words }) => holdsRun(words, run));
    const found = exactly.length ? exactly : loosely;
    const minutes = joined(
      found.flatMap(({ minute }): Period[] => (minute === undefined ? [] : [[minute, minute + 1]])),
    );
    const times = this.#days.flatMap(([day]) =>
      minutes.map(([from, to]): Period => [timeOn(day, from), timeOn(day, to)]),
    );
    const days = joined(found.flatMap(({ day }) => (day ? [day] : [])));
    return { facts: found.flatMap(({ facts }) => facts ?? []), periods: [...days, ...times] };
  }
}

/** By the local clock, whatever summer time does on that day. */
function timeOn(day: number, minute: number): number {
  return Math.max(0, new Date(day).setHours(0, minute, 0, 0));
}

/** `periods` must be in order. */
function joined(periods: Period[]): Period[] {
  const all: Period[] = [];
  for (const [start, end] of periods) {
    const last = all.at(-1);
    if (last?.[1] === start) last[1] = end;
    else all.push([start, end]);
  }
  return all;
}
