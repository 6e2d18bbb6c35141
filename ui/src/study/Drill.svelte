<!-- Practising a study: the player finds its moves, and it answers with one of its own. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks';
  import ActionButton from '../components/ActionButton.svelte';
  import Heading from '../game/Heading.svelte';
  import Stage from '../game/Stage.svelte';
  import type { DrillView, OpenStudy } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { asMode } from '../state/navigation.svelte';
  import { studyTitle, turnText } from './describe';
  import { branchMarks } from './marks';

  let { study, drill }: { study: OpenStudy; drill: DrillView } = $props();
  const view = $derived(study.board);
  const isOver = $derived(study.next.length === 0);
  /** Whether the player has asked for this position's moves. */
  let isHelped = $derived<boolean>(view && false);

  let hints = $state(0);

  function help(): void {
    if (!isHelped) hints += 1;
    isHelped = true;
  }

  function restart(): Promise<boolean> {
    hints = 0;
    return app.run('study_practise', { on: true });
  }

  const marks = $derived<Mark[]>([
    ...(isHelped ? branchMarks(study) : []),
    ...(drill.wrong ? [{ kind: 'ring', cell: drill.wrong, tone: 'bad' } as const] : []),
  ]);
  const phase = $derived.by(() => {
    if (isOver) return 'done';
    if (drill.wrong) return 'wrong';
    return drill.found && !isHelped ? 'right' : 'open';
  });
  const TONES = { done: 'good', wrong: 'bad', right: 'good', open: 'plain' };
  const name = $derived(colorName(view.turn, view.variant.rules));

  const leave = (): Promise<boolean> => app.run('study_practise', { on: false });
  asMode(leave);
</script>

<Stage {view}>
  {#snippet tools()}<Heading title={studyTitle(study)} detail={turnText(study)} />{/snippet}
  {#snippet board()}
    <Board
      {view}
      gameId={study.id}
      {marks}
      onpick={(cell, repeated) => repeated || app.run('study_answer', { cell })}
    />
  {/snippet}
  {#snippet prompt()}
    <p class="message tone-{TONES[phase]}" role="status" data-drill={phase}>
      <strong>
        {t(`drill-${phase}`, { name, misses: drill.misses })}{isOver && hints
          ? ` ${t('drill-hints', { count: hints })}`
          : ''}
      </strong>
      {#if isOver}{study.comment}{/if}
    </p>
  {/snippet}
  {#snippet actions()}
    <ActionButton
      action="hint"
      label={t('hint')}
      icon={Lightbulb}
      why={isOver ? t('study-at-end') : null}
      onclick={help}
    />
    <ActionButton
      action="drill-again"
      label={t('drill-again')}
      icon={RotateCcw}
      onclick={restart}
    />
    <ActionButton action="drill-leave" label={t('study-done')} icon={Check} onclick={leave} />
  {/snippet}
</Stage>

<style>
  p {
    display: grid;
    align-content: center;
    min-height: 5rem;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--space-4);
    white-space: pre-line;
  }

  strong {
    font-size: var(--text-m);
  }
</style>
