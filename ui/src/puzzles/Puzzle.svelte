<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import { familyOf } from '../board/look';
  import Piece from '../board/Piece.svelte';
  import Heading from '../coach/Heading.svelte';
  import ActionButton from '../components/ActionButton.svelte';
  import { lineMarks } from '../game/advice';
  import MoveList from '../game/MoveList.svelte';
  import { narrate } from '../game/narration.svelte';
  import Prompt from '../game/Prompt.svelte';
  import Stage from '../game/Stage.svelte';
  import type { PuzzleView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName, shortAction, variantName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { feedback } from '../state/feedback.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { puzzle }: { puzzle: PuzzleView } = $props();
  const { board: view, state: stand, goal, pile, color } = $derived(puzzle);
  const rules = $derived(view.variant.rules);
  const phase = $derived(stand.phase);

  /** More of a line than this would bury the board. */
  const SHOWN_PLIES = 9;
  const line = $derived('line' in stand ? stand.line.slice(0, SHOWN_PLIES) : []);

  const title = $derived.by(() => {
    if (pile === null || pile === 'mistakes') return t('puzzle-own');
    return t('puzzle-number', { number: puzzle.index + 1, grade: t(`grade-${puzzle.grade}`) });
  });
  const task = $derived(
    t(`goal-${goal.kind}`, {
      color: colorName(color, rules),
      moves: 'moves' in goal ? goal.moves : 0,
    }),
  );
  const [headline, detail] = $derived.by((): [string, string | null] => {
    const moves = line.map((cell) => shortAction(cell, rules)).join(' – ');
    switch (stand.phase) {
      case 'open':
        if (!puzzle.moves.length) return [t('turn-yours'), task];
        return [t('puzzle-right'), stand.moves ? t('puzzle-left', { moves: stand.moves }) : task];
      case 'judging':
      case 'solving':
        return [t('turn-thinking'), task];
      case 'solved':
        return [t('puzzle-solved'), pile === 'mistakes' ? t('puzzle-returns') : null];
      case 'failed':
        return [t('puzzle-failed'), moves && t('puzzle-refutation', { moves })];
      case 'revealed':
        return [t('puzzle-solution'), moves];
    }
  });

  narrate(() => ({
    id: puzzle.id,
    rules,
    moves: puzzle.moves.map(({ action, color }) => ({ action, name: colorName(color, rules) })),
    result: phase === 'solved' ? { text: headline, sound: 'win' } : null,
  }));
  $effect(() => {
    void puzzle.id;
    if (phase === 'open' || phase === 'failed' || phase === 'revealed') {
      untrack(() => feedback.announce(`${headline} ${detail ?? ''}`));
    }
  });

  /** Goes on to the next puzzle, or else back to where the player came from. */
  async function next(): Promise<void> {
    if (!pile) return navigation.back();
    if (!(await app.attempt('coach_practise', { pile, index: null }))) return;
    feedback.confirm(t('practice-none-due'));
    navigation.back();
  }
  const again = (): unknown => app.run('coach_again', {});
</script>

<Stage {view}>
  {#snippet tools()}
    <Heading {title} detail={variantName(view.variant)} />
    <Piece {color} family={familyOf(rules)} size={32} />
  {/snippet}
  {#snippet board()}
    <Board
      {view}
      marks={lineMarks(view, line)}
      onpick={(cell, repeated) => repeated || app.run('coach_answer', { cell })}
    />
  {/snippet}
  {#snippet prompt()}
    <div data-phase={phase}>
      <Prompt status={view.status} {headline} {detail}>
        {#if phase === 'solved'}
          <button class="button primary" data-action="continue" onclick={next}>
            {t(pile ? 'puzzle-next' : 'puzzle-back')}
          </button>
        {:else if phase === 'failed' || phase === 'revealed'}
          <button class="button primary" data-action="try-again" onclick={again}>
            {t('puzzle-again')}
          </button>
        {/if}
      </Prompt>
    </div>
  {/snippet}
  {#snippet details()}
    <MoveList moves={puzzle.moves} {rules} empty={t('puzzle-how')} />
  {/snippet}
  {#snippet actions()}
    <ActionButton action="restart" label={t('restart')} icon={RotateCcw} onclick={again} />
    <ActionButton
      action="solution"
      label={t('puzzle-solution')}
      icon={Eye}
      onclick={() => app.run('coach_solution', {})}
    />
    <ActionButton action="skip" label={t('puzzle-skip')} icon={SkipForward} onclick={next} />
  {/snippet}
</Stage>
