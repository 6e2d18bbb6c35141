// A tournament in the player's language.
import type {
  BoardResult,
  TournamentBoard,
  TournamentState,
  TournamentView,
} from '../../generated/types';
import { t } from '../../i18n/messages.svelte';

export const RESULTS: Record<BoardResult, string> = {
  one: '1–0',
  draw: '½–½',
  two: '0–1',
  neither: '0–0',
};

/** The points that a result gives each seat. */
export const SCORES: Record<BoardResult, [number, number]> = {
  one: [1, 0],
  draw: [0.5, 0.5],
  two: [0, 1],
  neither: [0, 0],
};

/** As `2½`, which every language reads alike. */
export function pointsText(points: number): string {
  const fraction = ['', '¼', '½', '¾'][(points * 4) % 4] ?? '';
  return `${Math.floor(points) || (fraction ? '' : 0)}${fraction}`;
}

export function titleOf({ options }: TournamentState): string {
  return options.room.title || t('tournament');
}

export function nameOf({ table }: TournamentState, id: number): string {
  return table.find((row) => row.id === id)?.user.name ?? '';
}

/** How many boards of the latest round have no result. */
export function boardsInPlay({ rounds }: TournamentState): number {
  return rounds.at(-1)?.boards.filter(({ result }) => !result).length ?? 0;
}

export function stageText({ state, closed }: TournamentView): string {
  const round = state.rounds.at(-1)?.number;
  if (state.finished) return t('tournament-final');
  if (closed) return t('tournament-closed');
  if (!round) return t('tournament-players', { count: state.table.length });
  return t(boardsInPlay(state) ? 'tournament-round' : 'tournament-round-over', { round });
}

/** What the reader should do now, or wait for. */
export function adviceText({ state, you, closed }: TournamentView): string | null {
  const row = state.table.find(({ id }) => id === you);
  const count = boardsInPlay(state);
  if (state.finished) {
    const hasWon = row?.place === 1 && state.table[1]?.place !== 1;
    if (hasWon) return t('tournament-won');
    return row ? t('tournament-your-place', { place: row.place, count: state.table.length }) : null;
  }
  if (closed) return null;
  if (state.organiser) {
    if (count) return t('tournament-in-play', { count });
    if (!state.canStart)
      return t(state.rounds.length ? 'online-error-cannot-pair' : 'tournament-needs-two');
    const rounds = Math.ceil(Math.log2(state.table.length));
    const isSwiss = state.options.system === 'swiss';
    return isSwiss && rounds > 1 ? t('tournament-rounds-advice', { rounds }) : null;
  }
  if (row?.status === 'removed') return t('tournament-removed');
  if (row?.status !== 'playing') return t('tournament-not-playing');
  if (count && state.rounds.at(-1)?.byes.includes(row.id)) {
    return t(`tournament-bye-${state.options.system}`);
  }
  return t('tournament-wait');
}

function ownBoard({ state, you }: TournamentView): TournamentBoard | undefined {
  return state.rounds.at(-1)?.boards.find(({ players }) => players.some((id) => id === you));
}

/** Why the player's game of this round has gone from the screen before its end, if it has. */
export function brokenOffText(view: TournamentView): string | null {
  const { state, you, closed } = view;
  const board = ownBoard(view);
  if (!board || you === null || state.organiser) return null;
  if (!board.result) return closed ? t('tournament-unfinished') : null;
  const points = pointsText(SCORES[board.result][board.players.indexOf(you)] ?? 0);
  return board.brokenOff ? t('tournament-broken-off', { points }) : null;
}

/** A player is sent only the latest round, but nothing else than a correction lowers a count. */
export function correctionText(before: TournamentView, now: TournamentView): string | null {
  const [was, is] = [before, now].map(({ state, you }) => state.table.find(({ id }) => id === you));
  if (!was || !is || now.state.organiser || before.state.code !== now.state.code) return null;
  // At the table its advice says so.
  const isAtBoard = ownBoard(now)?.result === null;
  if (isAtBoard && is.status === 'removed' && was.status !== 'removed')
    return t('tournament-removed');
  const isCorrected = is.wins < was.wins || is.draws < was.draws || is.losses < was.losses;
  return isCorrected ? t('tournament-corrected', { points: pointsText(is.points) }) : null;
}
