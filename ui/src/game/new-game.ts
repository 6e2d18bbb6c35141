// A new game's choices, which start as those of the last one.
import type { Args } from '../gateway';
import type { Family, Player, Settings } from '../generated/types';
import type { Opponent } from '../state/navigation.svelte';

type Choices = Pick<Settings, Family | 'names' | 'starters' | 'teachingUpTo'> & {
  game: Family;
  opponent: Opponent;
};

interface Wish {
  game: Family;
  opponent: Opponent;
  level?: number;
}

/** A copy of the last choices, with the wish laid over them. */
export function lastChoices(settings: Settings, { game, opponent, level }: Wish): Choices {
  const { four, five, names, starters, teachingUpTo } = structuredClone(settings);
  const choices = { game, opponent, four, five, names, starters, teachingUpTo };
  choices[game].level = level ?? choices[game].level;
  return choices;
}

export function newGameArgs(choices: Choices): Args<'new_game'> {
  const { game, opponent, names, starters } = choices;
  const { variant, opening, level, clock } = choices[game];
  const players: [Player, Player] = [
    { kind: 'person', name: names[0].trim() },
    opponent === 'person'
      ? { kind: 'person', name: names[1].trim() }
      : { kind: 'computer', name: '', level },
  ];
  const teaching = level <= choices.teachingUpTo;
  return { variant, opening, players, starter: starters[opponent], teaching, clock };
}
