<!-- All that can be done to a study besides moves and notes. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Promote from '@lucide/svelte/icons/arrow-up-to-line';
  import Bot from '@lucide/svelte/icons/bot';
  import Flip from '@lucide/svelte/icons/flip-vertical-2';
  import Merge from '@lucide/svelte/icons/git-merge';
  import Grid from '@lucide/svelte/icons/grid-2x2-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Rotate from '@lucide/svelte/icons/rotate-cw';
  import Scissors from '@lucide/svelte/icons/scissors';
  import Skip from '@lucide/svelte/icons/skip-forward';
  import Target from '@lucide/svelte/icons/target';
  import type { Component } from 'svelte';
  import Dialog from '../components/Dialog.svelte';
  import type { AppError, OpenStudy, Reorientation } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import RenameDialog from '../library/RenameDialog.svelte';
  import { app } from '../state/app.svelte';
  import { desk } from './desk.svelte';
  import MergeDialog from './MergeDialog.svelte';

  type Icon = Component<{ size?: number }>;

  const SIDEWAYS: [Reorientation, Icon][] = [
    ['left', ArrowLeft],
    ['right', ArrowRight],
  ];
  const UPRIGHT: [Reorientation, Icon][] = [
    ['up', ArrowUp],
    ['down', ArrowDown],
  ];

  interface Props {
    study: OpenStudy;
    /** It closes the dialog too. */
    oncut: () => unknown;
    onclose: () => void;
  }

  let { study, oncut, onclose }: Props = $props();
  const gravity = $derived(study.board.gravity);
  let next = $state<'rename' | 'merge' | null>(null);
  let error = $state<string | null>(null);

  async function close(answer: Promise<AppError | null>): Promise<void> {
    const refusal = await answer;
    if (refusal) error = explain(refusal);
    else onclose();
  }

  const reorient = (how: Reorientation) => () => close(app.attempt('study_reorient', { how }));

  const pass = (): Promise<void> => close(app.attempt('study_play', { line: ['pass'] }));

  function setUp(): void {
    onclose();
    desk.isSettingUp = true;
  }
</script>

{#snippet tool(action: string, Picture: Icon, onclick: () => unknown, label = t(`study-${action}`))}
  <button type="button" data-action={action} {onclick}><Picture size={20} />{label}</button>
{/snippet}

{#if next === 'rename'}
  <RenameDialog command="study_rename" id={study.id} title={study.title} {onclose} />
{:else if next === 'merge'}
  <MergeDialog {study} {onclose} />
{:else}
  <Dialog title={t('study-tools')} {onclose} {error}>
    <section>
      <h3>{t('study-from-here')}</h3>
      {@render tool('play-on', Bot, () => close(app.attempt('study_play_on', {})))}
      {@render tool('practise', Target, () => close(app.attempt('study_practise', { on: true })))}
      {@render tool('promote', Promote, () => close(app.attempt('study_promote', {})))}
      {@render tool('cut', Scissors, oncut)}
      {@render tool('set-up', Grid, setUp)}
      {#if !gravity}
        {@render tool('pass', Skip, pass, t('action-pass'))}
      {/if}
    </section>
    <section>
      <h3>{t('study-whole')}</h3>
      {@render tool('rename', Pencil, () => (next = 'rename'), t('rename'))}
      {@render tool('merge', Merge, () => (next = 'merge'))}
      {#if !gravity}{@render tool('turn', Rotate, reorient('turn'))}{/if}
      {@render tool('mirror', Flip, reorient('mirror'))}
      {#each gravity ? SIDEWAYS : [...SIDEWAYS, ...UPRIGHT] as [how, icon] (how)}
        {@render tool(`shift-${how}`, icon, reorient(how))}
      {/each}
    </section>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(8.75rem, 40%), 100%), 1fr));
    gap: var(--space-1) var(--space-2);
  }

  h3 {
    grid-column: 1 / -1;
    color: var(--muted);
    font-size: var(--text-s);
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: left;
  }

  button :global(svg) {
    color: var(--accent);
  }

  button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
