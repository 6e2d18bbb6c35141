<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Board from '../board/Board.svelte';
  import { familyOf } from '../board/look';
  import Piece from '../board/Piece.svelte';
  import ActionButton from '../components/ActionButton.svelte';
  import Heading from '../game/Heading.svelte';
  import Stage from '../game/Stage.svelte';
  import type { Cell, LessonView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { lessonPlace, lessonTitle } from './course.svelte';
  import { lessonMarks } from './marks';
  import Teacher from './Teacher.svelte';

  let { lesson }: { lesson: LessonView } = $props();
  const { id, step, steps, color, board: view, state: stand } = $derived(lesson);
  const rules = $derived(view.variant.rules);
  const key = $derived(`${id} ${step}`);
  const isOnBoard = $derived(steps[step] !== 'show' && steps[step] !== 'ask');
  const isSolved = $derived(stand.phase === 'solved');
  const canUndo = $derived(!isSolved && (stand.phase === 'wrong' || lesson.moves.length > 0));
  const detail = $derived(
    t('lesson-position', { number: lessonPlace(id).number, step: step + 1, steps: steps.length }),
  );

  const go = (to: number): Promise<boolean> => app.run('coach_lesson', { id, step: to });
  const undo = (): Promise<boolean> => app.run('coach_lesson_undo', {});

  /** A tap on the board goes on from a step that only shows, and takes a wrong move back. */
  function pick(cell: Cell, repeated: boolean): Promise<boolean> | boolean {
    if (repeated) return true;
    if (steps[step] === 'show') return go(step + 1);
    return stand.phase === 'wrong' && stand.stands
      ? undo()
      : app.run('coach_lesson_pick', { cell });
  }
</script>

<Stage {view}>
  {#snippet tools()}
    <Heading title={lessonTitle(id)} {detail} />
    {#if isOnBoard && lesson.goal?.kind !== 'fouls'}
      {const label = $derived(t('lesson-you', { color: colorName(color, rules) }))}
      <span class="you" role="img" aria-label={label} title={label}>
        <Piece {color} family={familyOf(rules)} size={32} />
      </span>
    {/if}
  {/snippet}
  {#snippet players()}
    <div class="steps" aria-hidden="true">
      {#each steps.keys() as place (place)}
        <span class={{ done: place < step, now: place === step }}></span>
      {/each}
    </div>
  {/snippet}
  {#snippet board()}
    <Board {view} gameId={key} marks={lessonMarks(lesson)} numbersRows onpick={pick} />
  {/snippet}
  {#snippet prompt()}
    {#key key}<Teacher {lesson} />{/key}
  {/snippet}
  {#snippet actions()}
    <ActionButton
      action="previous"
      label={t('lesson-previous')}
      icon={ChevronLeft}
      why={step ? null : t('lesson-first-step')}
      onclick={() => go(step - 1)}
    />
    <ActionButton
      action="undo"
      label={t('undo')}
      icon={Undo}
      why={canUndo ? null : t('error-nothing-to-undo')}
      onclick={undo}
    />
    <ActionButton action="restart" label={t('restart')} icon={RotateCcw} onclick={() => go(step)} />
    <ActionButton
      action="hint"
      label={t('hint')}
      icon={Lightbulb}
      why={isOnBoard && !isSolved ? null : t('lesson-no-hint')}
      onclick={() => app.run('coach_lesson_hint', {})}
    />
  {/snippet}
</Stage>

<style>
  .you {
    display: flex;
  }

  .steps {
    display: flex;
    gap: 3px;
    padding: 0 var(--space-1);
  }

  .steps span {
    flex: 1;
    height: 6px;
    border: 1px solid transparent;
    border-radius: 3px;
    background: var(--line);
  }

  .steps .done {
    background: var(--good);
  }

  .steps .now {
    background: var(--accent);
  }
</style>
