<!-- The study board. The tree stays in view where there is room, and is a tab elsewhere. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Hash from '@lucide/svelte/icons/hash';
  import Printer from '@lucide/svelte/icons/printer';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Share from '@lucide/svelte/icons/share';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Board from '../board/Board.svelte';
  import { hasModifier, isTaken } from '../board/keys';
  import type { Mark } from '../board/marks';
  import { swipe } from '../board/swipe';
  import ActionButton from '../components/ActionButton.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Segmented from '../components/Segmented.svelte';
  import { columnNotes, lineMarks, moveNumbers, pointMarks } from '../game/advice';
  import Heading from '../game/Heading.svelte';
  import { idleLineMarks } from '../game/rule-marks';
  import Stage from '../game/Stage.svelte';
  import type { Cell, OpenStudy, Stride } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { feedback } from '../state/feedback.svelte';
  import { asMode, navigation } from '../state/navigation.svelte';
  import CutDialog from './CutDialog.svelte';
  import { studyTitle, turnText } from './describe';
  import { desk, type Origin, type Tab } from './desk.svelte';
  import DiagramDialog from './DiagramDialog.svelte';
  import EnginePanel from './EnginePanel.svelte';
  import ExplorerPanel from './ExplorerPanel.svelte';
  import ExportStudyDialog from './ExportStudyDialog.svelte';
  import { branchMarks, explorerMarks, layered, nextLetter, ownMarks } from './marks';
  import NotesPanel from './NotesPanel.svelte';
  import ToolsDialog from './ToolsDialog.svelte';
  import Tree from './Tree.svelte';

  const STRIDES: Record<string, Stride> = {
    ArrowLeft: 'back',
    ArrowRight: 'forward',
    ArrowUp: 'previous-variation',
    ArrowDown: 'next-variation',
    PageUp: 'previous-fork',
    PageDown: 'next-fork',
    Home: 'start',
    End: 'end',
  };

  /** A cut of more moves than this is asked about. */
  const SMALL_CUT = 10;

  let { study }: { study: OpenStudy } = $props();
  const view = $derived(study.board);
  let dialog = $state<'tools' | 'cut' | 'export' | 'diagram' | null>(null);
  const onclose = (): void => void (dialog = null);

  const roomy = new MediaQuery('(min-aspect-ratio: 5/4) and (min-height: 42rem)');
  const tabs = $derived<Tab[]>([
    ...(roomy.current ? [] : ['tree' as const]),
    'notes',
    'engine',
    'explorer',
  ]);
  const tab = $derived(tabs.includes(desk.tab) ? desk.tab : 'notes');
  const tool = $derived(tab === 'notes' ? desk.tool : 'move');

  const explored = $derived(tab === 'explorer' ? app.snapshot.study.explorer : null);

  /** The engine's move whose line is on the board; any step clears it. */
  let shown = $derived<Cell | null>(view && null);
  const analysis = $derived(study.engine?.analysis);
  const marks = $derived.by((): Mark[] => {
    const line = analysis?.candidates.find(({ cell }) => cell === shown)?.line;
    if (line) return lineMarks(view, line);
    const advice = analysis && !view.gravity ? pointMarks(analysis) : [];
    const played = explored && !view.gravity ? explorerMarks(explored) : [];
    return [
      ...idleLineMarks(view, study.blockedLines),
      ...layered(advice, ownMarks(study), played, branchMarks(study)),
    ];
  });
  const notes = $derived(analysis && view.gravity ? columnNotes(view, analysis) : []);
  const numbers = $derived.by(() => {
    if (!desk.showsNumbers || shown) return null;
    const isBare = ([cell]: [Cell, number]): boolean => study.marks.every((it) => it.cell !== cell);
    return new Map([...moveNumbers(study.moves)].filter(isBare));
  });

  let explorer = $state<{ restore: (origin: Origin) => Promise<void> }>();

  async function returnTo(origin: Origin): Promise<void> {
    const { id, path } = origin;
    const refusal = await app.attempt('study_open', { id, path });
    desk.origin = null;
    await tick();
    if (refusal) return navigation.back();
    desk.tab = 'explorer';
    await tick();
    await explorer?.restore(origin);
  }

  $effect(() => {
    const { origin } = desk;
    if (origin) asMode(() => returnTo(origin));
  });
  // A mention or the browser's history can lead back there too.
  const id = $derived(study.id);
  $effect(() => {
    if (id === untrack(() => desk.origin?.id)) desk.origin = null;
  });

  const step = (stride: Stride): void => void app.run('study_step', { stride });

  function askToCut(): void {
    if (study.moves.length && study.branch > SMALL_CUT) dialog = 'cut';
    else void cut();
  }

  async function cut(): Promise<void> {
    const { size } = study;
    onclose();
    if (await app.run('study_cut', {})) {
      feedback.confirm(t('study-cut-done', { count: size - study.size }));
    }
  }

  /** A study takes a forbidden move, which loses, so the player is told why the game has ended. */
  async function play(cell: Cell): Promise<boolean> {
    const foul = view.forbidden.find((point) => point.cell === cell)?.foul;
    const isPlayed = await app.run('study_play', {
      line: [cell],
      look: Boolean(explored?.results.games),
    });
    if (isPlayed && foul) feedback.confirm(t('error-forbidden', { cell, foul }));
    return isPlayed;
  }

  function pick(cell: Cell, repeated: boolean): Promise<boolean> | boolean {
    if (tool === 'move') return (repeated && !view.gravity) || play(cell);
    const old = study.marks.find((mark) => mark.cell === cell);
    const text = tool === 'label' ? desk.label.trim() || nextLetter(study) : '';
    const isRemoval = old?.kind === tool && (!desk.label.trim() || old.text === text);
    return app.run('study_mark', { cell, kind: isRemoval ? null : tool, text });
  }

  /** On the board itself the arrows pick a point; everywhere else they step. */
  function keydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') release(event.target, '[data-cell], textarea');
    if (isTaken(event) || hasModifier(event)) return;
    const stride = STRIDES[event.key];
    if (stride) step(stride);
    else if (event.key === 'Delete') askToCut();
    else if (event.key === 'Escape') [shown, desk.tool] = [null, 'move'];
    else return;
    event.preventDefault();
  }

  /** Takes the focus from a control that would keep the arrows from stepping. */
  function release(target: EventTarget | null, controls: string): void {
    if (target instanceof Element && target.matches(controls)) {
      target.closest('main')?.focus({ preventScroll: true });
    }
  }

  function releaseKeys({ target, detail }: MouseEvent): void {
    if (detail > 0) release(target, '[data-cell], [type="radio"]');
  }
</script>

<svelte:window onkeydown={keydown} onclick={releaseKeys} />

<Stage {view}>
  {#snippet tools()}
    <Heading
      title={studyTitle(study)}
      detail={view.gravity
        ? turnText(study)
        : `${turnText(study)} · ${t(`rules-${view.variant.rules}`)}`}
      opening={study.openingName}
    />
    <IconButton
      action="numbers"
      label={t('study-numbers')}
      icon={Hash}
      pressed={desk.showsNumbers}
      onclick={() => (desk.showsNumbers = !desk.showsNumbers)}
    />
    <IconButton
      action="diagram"
      label={t('diagram-title')}
      icon={Printer}
      onclick={() => (dialog = 'diagram')}
    />
    <IconButton
      action="export"
      label={t('export')}
      icon={Share}
      onclick={() => (dialog = 'export')}
    />
  {/snippet}
  {#snippet board()}
    <div class="swipe" {@attach swipe((forward) => step(forward ? 'forward' : 'back'))}>
      <Board {view} gameId={study.id} {marks} {notes} {numbers} grabsKeys={false} onpick={pick} />
    </div>
  {/snippet}
  {#snippet prompt()}
    {#if roomy.current}<div class="overview card"><Tree {study} oncut={askToCut} /></div>{/if}
    <Segmented
      label={t('study-tabs')}
      hideLabel
      name="tab"
      options={tabs.map((value) => ({ value, label: t(`study-tab-${value}`) }))}
      value={tab}
      onchange={(value) => (desk.tab = value)}
    />
  {/snippet}
  {#snippet details()}
    <div class="panel card" data-panel={tab}>
      {#if tab === 'tree'}
        <Tree {study} oncut={askToCut} />
      {:else if tab === 'notes'}
        <NotesPanel {study} />
      {:else if tab === 'engine'}
        <EnginePanel {study} {shown} onshow={(cell) => (shown = cell)} />
      {:else}
        <ExplorerPanel {study} bind:this={explorer} />
      {/if}
    </div>
  {/snippet}
  {#snippet actions()}
    <ActionButton
      action="previous"
      label={t('review-previous')}
      icon={ChevronLeft}
      why={study.moves.length ? null : t('error-at-start')}
      onclick={() => step('back')}
    />
    <ActionButton
      action="next"
      label={t('review-next')}
      icon={ChevronRight}
      why={study.next.length ? null : t('study-at-end')}
      onclick={() => step('forward')}
    />
    <ActionButton
      action="undo"
      label={t('study-undo')}
      icon={Undo}
      why={study.canUndo ? null : t('error-no-edit')}
      onclick={() => app.run('study_undo', {})}
    />
    <ActionButton
      action="redo"
      label={t('study-redo')}
      icon={Redo}
      why={study.canRedo ? null : t('error-no-undone-edit')}
      onclick={() => app.run('study_redo', {})}
    />
    <ActionButton
      action="study-tools"
      label={t('study-tools')}
      icon={Wrench}
      onclick={() => (dialog = 'tools')}
    />
  {/snippet}
</Stage>

{#if dialog === 'tools'}
  <ToolsDialog {study} oncut={askToCut} {onclose} />
{:else if dialog === 'cut'}
  <CutDialog count={study.branch} oncut={cut} {onclose} />
{:else if dialog === 'export'}
  <ExportStudyDialog id={study.id} variant={view.variant} {onclose} />
{:else if dialog === 'diagram'}
  <DiagramDialog {study} {onclose} />
{/if}

<style>
  .swipe {
    height: 100%;
    touch-action: pan-y pinch-zoom;
  }

  .overview,
  .panel {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden auto;
    border-radius: var(--space-4);
  }

  .overview {
    height: 26cqh;
    margin-bottom: var(--space-3);
  }

  /* Every tab is as high as the others, so that the board stays where it is. */
  .panel {
    height: clamp(7.5rem, 100cqh - 100cqw - 9.5rem, 22rem);
  }

  /* The explorer's moves are picked from its list, so on a phone that comes before the board. */
  @container screen (aspect-ratio <= 1.1) and (width < 36rem) {
    [data-panel='explorer'] {
      min-height: 38cqh;
    }
  }

  @container screen (aspect-ratio <= 1.1) and (width >= 36rem) {
    .panel {
      height: 22cqh;
    }
  }

  @container screen (aspect-ratio > 1.1) {
    .panel {
      flex: 1;
      height: auto;
      min-height: 6rem;
    }
  }
</style>
