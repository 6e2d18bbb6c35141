<script lang="ts">
  import { openReview } from '../coach/focus.svelte';
  import { sentence } from '../coach/sentences';
  import type { Player, PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { endingText, isMove } from '../i18n/words';
  import Face from '../opponents/Face.svelte';
  import { LEVELS } from '../opponents/levels';
  import { opponentName } from '../opponents/opponents';
  import { app } from '../state/app.svelte';
  import OpeningButtons from './OpeningButtons.svelte';
  import PausePrompt from './PausePrompt.svelte';
  import Prompt from './Prompt.svelte';
  import { colorsText, detail, headline, isPersonsTurn, openingNews, resultOf } from './prompts';

  let { game }: { game: PlayView } = $props();

  const MOODS = { win: 'sad', loss: 'happy', draw: 'neutral' } as const;

  const { hint, hintReason, pause } = $derived(app.snapshot.advice);
  const result = $derived(resultOf(game));
  const level = $derived(game.players.find((player) => player.kind === 'computer')?.level);
  const nextLevel = $derived(
    result === 'win' && level ? LEVELS.find((other) => other > level) : undefined,
  );
  const mayAct = $derived(isPersonsTurn(game));

  const more = $derived.by(() => {
    if (game.mustPass) return t('must-pass');
    if (hintReason) return sentence('hint', hintReason, game.board.turn, game.board.variant.rules);
    if (game.replayed && game.outcome) {
      const one = t('sentence', { words: endingText(game.outcome, game.board.variant.rules) });
      return t('sentences', { one, two: t('result-replayed') });
    }
    if (game.star) return t('result-star');
    if (level && result === 'win') return t('result-no-star');
    const { wins, draws } = game.score;
    const isRematch = wins[0] + wins[1] + draws > 0;
    const usual =
      detail(game) ?? (game.moves.length < 2 ? colorsText(game, isRematch) : openingNews(game));
    return usual ?? (draws ? t('score-draws', { count: draws }) : null);
  });

  const movesUpTo = (end: number): number =>
    game.moves.slice(0, end).filter(({ action }) => isMove(action)).length;

  /** A new game and no rematch, since the score so far was not made against the next opponent. */
  function challenge(level: number): void {
    const next = (player: Player): Player =>
      player.kind === 'computer' ? { kind: 'computer', name: '', level } : player;
    void app.run('new_game', {
      variant: game.board.variant,
      opening: game.opening,
      clock: game.clock?.control,
      players: [next(game.players[0]), next(game.players[1])],
      starter: app.snapshot.settings.starters.computer,
      teaching: level <= app.snapshot.settings.teachingUpTo,
    });
  }
</script>

{#snippet button(action: string, label: string, primary: boolean, onclick: () => unknown)}
  <button class={['button', { primary }]} data-action={action} {onclick}>{label}</button>
{/snippet}

{#snippet face()}
  {#if level && result}<Face {level} mood={MOODS[result]} />{/if}
{/snippet}

{#if game.look}
  <Prompt
    status={game.board.status}
    headline={t('look-title')}
    detail={t('look-at', { number: movesUpTo(game.look.at), count: movesUpTo(Infinity) })}
    result={null}
  >
    {@render button('stop-looking', t('look-end'), true, () => app.run('look', { to: null }))}
  </Prompt>
{:else if pause}
  <PausePrompt {pause} board={game.board} />
{:else}
  <Prompt
    status={game.board.status}
    headline={headline(game)}
    detail={more}
    {result}
    star={game.star}
    opening={game.prompt?.opening}
    face={level ? face : undefined}
  >
    <OpeningButtons {game} {hint} onchoose={(choice) => app.run('choose', { choice })} />
    {#if game.mustPass && mayAct}
      {@render button('pass', t('action-pass'), true, () => app.run('pass', {}))}
    {/if}
    {#if !game.unavailable.rematch}
      {const lost = $derived(result === 'loss')}
      {#if nextLevel}
        {const label = $derived(t('result-next', { name: opponentName(nextLevel) }))}
        {@render button('next-opponent', label, true, () => challenge(nextLevel))}
      {/if}
      {@render button('review', t(lost ? 'result-why' : 'review'), lost, () => openReview(game.id))}
      {@render button('rematch', t('rematch'), !lost && !nextLevel, () => app.run('rematch', {}))}
    {/if}
  </Prompt>
{/if}
