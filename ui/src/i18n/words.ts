// The game's things, in the player's language.
import type { FluentVariable } from '@fluent/bundle';
import { place } from '../board/geometry';
import { familyOf, lookOf } from '../board/look';
import {
  RULE_SETS,
  type Action,
  type Cell,
  type Color,
  type Family,
  type OpeningName,
  type Outcome,
  type Player,
  type RuleSet,
  type Variant,
} from '../generated/types';
import { opponentName } from '../opponents/opponents';
import { language, t } from './messages.svelte';

/** Anything that the back end sends as a code with values. */
interface Coded {
  code: string;
}

/** Words `coded` by the message `<prefix>-<code>`. A `cause` within it is worded as an error. */
export function word(prefix: string, coded: Coded): string {
  const values: Record<string, FluentVariable> = {};
  for (const [key, value] of Object.entries(coded) as [string, unknown][]) {
    if (key === 'cause') values[key] = explain(value as Coded);
    else if (key === 'rules' || key === 'format' || key === 'opening')
      values[key] = t(`${key}-${String(value)}`);
    else if (typeof value === 'string' || typeof value === 'number') values[key] = value;
  }
  return t(`${prefix}-${coded.code}`, values);
}

export function explain(error: Coded): string {
  return word('error', error);
}

export function colorName(color: Color, rules: RuleSet): string {
  return t(`color-${lookOf(rules).piece}-${color}`);
}

/** A seat's name. An unnamed person goes by `otherwise`, or is "You" opposite the computer. */
export function playerName(player: Player, opponent: Player, otherwise: string): string {
  if (player.name) return player.name;
  if (player.kind === 'computer') return opponentName(player.level);
  if (player.kind === 'remote') return t('message-friend');
  return isYou(player, opponent) ? t('player-you') : otherwise;
}

/** "Ann vs Bo". Players who go by their colours are in the colours' order, even after a swap. */
export function versusText(one: string, two: string, rules: RuleSet): string {
  const isSwapped = one === colorName('second', rules) && two === colorName('first', rules);
  return t('versus', isSwapped ? { one: two, two: one } : { one, two });
}

export function isYou(player: Player, opponent: Player): boolean {
  return player.kind === 'person' && opponent.kind !== 'person';
}

export function gameName(variant: Variant): string {
  return t(`game-${familyOf(variant.rules)}`);
}

export function variantName({ rules, width, height }: Variant): string {
  return t('variant', { rules: t(`rules-${rules}`), width, height });
}

export function isCell(action: Action): boolean {
  return /^[a-z]\d+$/.test(action);
}

/** Whether `action` has a move number, as a pass does and an opening's choice does not. */
export function isMove(action: Action): boolean {
  return isCell(action) || action === 'pass';
}

/** The point that `action` offers as a fifth move. */
export function offeredCell(action: Action): Cell | undefined {
  return /^offer-([a-z]\d+)$/.exec(action)?.[1];
}

/** Words an action that is no stone, by the message for its kind that begins with `prefix`. */
export function actionText(action: Action, prefix = 'action', name = ''): string {
  const [cell, count] = [offeredCell(action), /^fifths-(\d+)$/.exec(action)?.[1]];
  if (cell) return t(`${prefix}-offer`, { name, cell });
  return count
    ? t(`${prefix}-fifths`, { name, count: +count })
    : t(`${prefix}-${action}`, { name });
}

/** One of the 26 openings, with its code: "D4 Kagetsu". */
export function openingName(code: OpeningName): string {
  return `${code} ${t(`named-${code.toLowerCase()}`)}`;
}

/** An action as the move list shows it: a column's number, a cell, or a word. */
export function shortAction(action: Action, rules: RuleSet): string {
  if (!isCell(action)) return actionText(action);
  return RULE_SETS[rules].gravity ? String(place(action).column + 1) : action;
}

export function spokenAction(name: string, action: Action, rules: RuleSet): string {
  if (!isCell(action)) return t('spoken-action', { name, action: actionText(action) });
  const { column, row } = place(action);
  return t(`spoken-${lookOf(rules).piece}`, {
    name,
    cell: action,
    column: column + 1,
    row: row + 1,
  });
}

const LINE_ENDINGS: Record<Family, string> = { four: 'ending-line-four', five: 'ending-line' };

export function endingText({ ending }: Outcome, rules: RuleSet): string {
  return t(ending === 'line' ? LINE_ENDINGS[familyOf(rules)] : `ending-${ending}`);
}

export function dateText(timestamp: number): string {
  const date = new Date(timestamp);
  if (Number.isNaN(date.getTime())) return '';
  return date.toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function listText(items: string[]): string {
  return new Intl.ListFormat(language()).format(items);
}

export function percentText(share: number): string {
  return share.toLocaleString(language(), { style: 'percent' });
}
