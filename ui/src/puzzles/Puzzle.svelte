<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import { familyOf } from '../board/look';
  import Piece from '../board/Piece.svelte';
  import ActionButton from '../components/ActionButton.svelte';
  import Heading from '../game/Heading.svelte';
  import MoveList from '../game/MoveList.svelte';
  import { narrate } from '../game/narration.svelte';
  import Stage from '../game/Stage.svelte';
  import type { Cell, PuzzleView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName, explain, variantName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { feedback } from '../state/feedback.svelte';
  import { navigation } from '../state/navigation.svelte';
  import RatingBadge from './RatingBadge.svelte';
  import RemarkBox from './RemarkBox.svelte';
  import RunScore from './RunScore.svelte';
  import { marksOf, remarkOf, sourceText, taskText, type Remark } from './words';

  let { puzzle }: { puzzle: PuzzleView } = $props();
  const { id, board: view, pile, color, rated, run, hint } = $derived(puzzle);
  const rules = $derived(view.variant.rules);
  const phase = $derived(puzzle.state.phase);
  const task = $derived(taskText(puzzle));
  const isRetry = $derived(!pile && !rated);

  const remark = $derived.by((): Remark => {
    if (!run?.isOver) return remarkOf(puzzle);
    const score = t(run.solved > run.best ? 'run-record' : 'run-result', {
      solved: run.solved,
      best: run.best,
    });
    const detail = phase === 'failed' ? `${remarkOf(puzzle).detail} ${score}` : score;
    const tone = run.solved > run.best ? 'good' : 'warn';
    return { headline: t(run.seconds ? 'run-over' : 'run-time-up'), detail, tone };
  });
  const spoken = $derived(`${remark.headline} ${remark.detail}`);
  const noHint = $derived.by(() => {
    if (phase === 'judging' || phase === 'solving') return t('turn-thinking');
    return phase === 'open' ? null : t('error-puzzle-over');
  });

  narrate(() => ({
    id,
    rules,
    moves: puzzle.moves.map(({ action, color }) => ({ action, name: colorName(color, rules) })),
    result: phase === 'solved' ? { text: spoken, sound: 'win' } : null,
  }));
  $effect(() => {
    void id;
    const text = spoken;
    untrack(() => {
      const isFresh = phase === 'open' && !puzzle.moves.length && !hint.steps && !run?.isOver;
      if (phase !== 'judging' && phase !== 'solved') feedback.announce(isFresh ? task : text);
    });
  });

  /** Goes on to the next puzzle, or else back to where the player came from. */
  async function next(): Promise<void> {
    if (isRetry) return navigation.back();
    const error = await app.attempt('coach_next_puzzle', {});
    if (!error) return;
    if (error.code !== 'no-puzzle') return feedback.refuse(explain(error));
    feedback.confirm(t('practice-none-due'));
    navigation.back();
  }
  async function remove(): Promise<void> {
    if (!(await app.run('coach_remove_mistake', {}))) return;
    await next();
    feedback.confirm(t('puzzle-removed'));
  }
  const again = (): Promise<boolean> => app.run('coach_again', {});

  /** As in a lesson, a tap on the board takes a wrong move back. */
  function pick(cell: Cell, repeated: boolean): Promise<boolean> | boolean {
    if (repeated) return true;
    return phase === 'failed' && !run ? again() : app.run('coach_answer', { cell });
  }
</script>

{#snippet primary(action: string, label: string, onclick: () => unknown)}
  <button class="button primary" data-action={action} {onclick}>{label}</button>
{/snippet}

<Stage {view}>
  {#snippet tools()}
    {const variant = $derived(variantName(view.variant))}
    <Heading
      title={sourceText(puzzle)}
      detail={rated && !run ? t('puzzle-rated', { variant, rating: `${rated.rating}` }) : variant}
    />
    {#if run}
      <RunScore {run} />
    {:else if rated}
      <RatingBadge rating={rated.player} change={rated.change} />
    {/if}
  {/snippet}
  {#snippet players()}
    <div class="task">
      <Piece {color} family={familyOf(rules)} size={36} />
      <h1 data-task={puzzle.goal.kind}>{task}</h1>
    </div>
  {/snippet}
  {#snippet board()}
    <Board {view} gameId={id} marks={marksOf(puzzle)} onpick={pick} />
  {/snippet}
  {#snippet prompt()}
    <div data-phase={phase} data-idea={puzzle.idea} data-miss={puzzle.miss?.code}>
      <RemarkBox {remark} status={view.status}>
        {#if run?.isOver}
          {@render primary('run-again', t('run-again'), next)}
        {:else if run ? phase === 'failed' : phase === 'solved'}
          {@render primary('continue', t(isRetry ? 'puzzle-back' : 'puzzle-next'), next)}
        {:else if phase === 'failed' || phase === 'revealed'}
          {@render primary('try-again', t('puzzle-again'), again)}
        {/if}
      </RemarkBox>
    </div>
  {/snippet}
  {#snippet details()}
    {#if puzzle.moves.length}<div class="moves"><MoveList moves={puzzle.moves} {rules} /></div>{/if}
  {/snippet}
  {#snippet actions()}
    {#if !run}
      <ActionButton
        action="hint"
        label={t('hint')}
        icon={Lightbulb}
        why={noHint}
        busy={hint.isPending}
        onclick={() => app.run('coach_puzzle_hint', {})}
      />
      <ActionButton action="restart" label={t('restart')} icon={RotateCcw} onclick={again} />
      <ActionButton
        action="solution"
        label={t('puzzle-solution')}
        icon={Eye}
        onclick={() => app.run('coach_solution', {})}
      />
    {/if}
    {#if pile === 'mistakes'}
      <ActionButton action="remove" label={t('puzzle-remove')} icon={Trash} onclick={remove} />
    {/if}
    <ActionButton
      action="skip"
      label={t(run ? 'run-skip' : 'puzzle-skip')}
      icon={SkipForward}
      why={run?.isOver ? t('error-run-over') : null}
      onclick={next}
    />
  {/snippet}
</Stage>

<style>
  .task {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
    /* Two lines, so that the board stays where it is from one puzzle to the next. */
    min-height: 3.1rem;
    padding: 0 var(--space-2);
  }

  h1 {
    font-size: var(--text-l);
    font-weight: 900;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  /* Upright, the board needs the room more, and shows the few moves as well. */
  .moves {
    display: none;
  }

  @container screen (aspect-ratio > 1.1) {
    .moves {
      display: contents;
    }
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    h1 {
      font-size: var(--text-xl);
    }
  }
</style>
