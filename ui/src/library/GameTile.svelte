<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share';
  import Star from '@lucide/svelte/icons/star';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Component } from 'svelte';
  import BoardArt from '../board/BoardArt.svelte';
  import { familyOf } from '../board/look';
  import { openReview } from '../coach/focus.svelte';
  import { openGame } from '../game/open';
  import type { Listing } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { dateText, openingName, variantName } from '../i18n/words';
  import { stageText } from '../message/words';
  import Face from '../opponents/Face.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { fullTitle, levelsOf, playersText, resultOf, resultText, titleOf } from './describe';

  const TONES = { won: 'good', lost: 'bad', decided: 'good', drawn: 'plain', unfinished: 'warn' };
  /** The opponent's mood. */
  const MOODS: Record<string, 'happy' | 'sad'> = { won: 'sad', lost: 'happy' };

  let { listing, deleted }: { listing: Listing; deleted: boolean } = $props();
  const { summary, board } = $derived(listing);
  const id = $derived(summary.id);
  const title = $derived(titleOf(summary));
  const result = $derived(resultOf(summary));
  const levels = $derived(levelsOf(summary));
  const people = $derived([
    ...(summary.title ? [playersText(summary)] : []),
    ...levels.map((level) => `${t('player-computer')} · ${t('level-number', { level })}`),
  ]);

  const opening = $derived([
    ...(summary.opening === 'free' ? [] : [t(`opening-${summary.opening}`)]),
    ...(summary.openingName ? [openingName(summary.openingName)] : []),
  ]);
</script>

{#snippet tool(
  action: string,
  label: string,
  Icon: Component<{ size?: number }>,
  run: () => unknown,
)}
  <button data-action={action} onclick={run}><Icon size={18} /><span>{label}</span></button>
{/snippet}

{#snippet heading()}
  {#if levels[0] !== undefined}
    <span class="face"><Face level={levels[0]} mood={MOODS[result] ?? 'neutral'} /></span>
  {/if}
  <bdi>{title}</bdi>
{/snippet}

<li class={['card', { deleted }]} data-game={id}>
  <div class="art {familyOf(summary.variant.rules)}">
    <div class="board"><BoardArt view={board} plain /></div>
  </div>
  <div class="about">
    {#if deleted}
      <p class="title">{@render heading()}</p>
    {:else}
      <button class="title" data-action="load-game" {title} onclick={() => openGame(id)}>
        {@render heading()}
        <span class="for-readers">{resultText(summary)}, {dateText(summary.updated)}</span>
      </button>
    {/if}
    <p class="badges">
      <span class="badge tone-{TONES[result]}">
        {resultText(summary)}
      </span>
      {#if stageText(summary)}
        <span class="badge tone-plain" data-message-stage={summary.message}>
          {stageText(summary)}
        </span>
      {/if}
      {#if summary.star}
        <span class="badge tone-warn star" title={t('tile-star-about')} data-star>
          <Star size={14} />{t('tile-star')}
        </span>
      {/if}
      {#if summary.replayed}<span class="badge tone-plain">{t('tile-replayed')}</span>{/if}
      {#if summary.saved}<span class="badge">{t('shelf-saved')}</span>{/if}
      {#if id === app.snapshot.game?.id && !deleted}
        <span class="badge tone-plain">{t('library-current')}</span>
      {/if}
    </p>
    <div class="muted facts">
      {#if people.length}<p>{people.join(' · ')}</p>{/if}
      <p>{variantName(summary.variant)} · {t('move-count', { count: summary.moves })}</p>
      {#if opening.length}<p data-opening-name={summary.openingName}>{opening.join(' · ')}</p>{/if}
      <p>{dateText(summary.updated)}</p>
    </div>
  </div>
  <div class="tile-tools" role="group" aria-label={fullTitle(summary)}>
    {#if deleted}
      {@render tool('restore-game', t('restore-game'), ArchiveRestore, () =>
        app.run('undelete', { id }),
      )}
    {:else}
      {@render tool('review', t('review'), GraduationCap, () => openReview(id))}
      {@render tool(
        'rename',
        t('rename'),
        Pencil,
        () => (navigation.sheet = { kind: 'rename', id, title }),
      )}
      {@render tool(
        'export',
        t('export'),
        Share,
        () => (navigation.sheet = { kind: 'export', id, board }),
      )}
      {@render tool('delete', t('delete'), Trash, () => app.run('delete', { id }))}
    {/if}
  </div>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template: 1fr auto / 38% minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .art {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    padding: var(--space-3);
    background: rgb(240 160 50 / 0.16);
  }

  .art.four {
    background: rgb(70 110 235 / 0.15);
  }

  .board {
    position: relative;
    aspect-ratio: 1;
  }

  .board > :global(svg) {
    position: absolute;
    inset: 0;
  }

  .deleted .board {
    opacity: 0.6;
  }

  .face {
    flex: none;
    width: 32px;
    height: 32px;
  }

  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
  }

  .title {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    outline: none;
    font-size: var(--text-l);
    font-weight: 900;
    line-height: 1.2;
    text-align: left;
  }

  bdi {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  /* The whole tile loads the game. */
  button.title::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: var(--radius-l);
  }

  .title:focus-visible::after {
    outline: 3px solid var(--accent);
    outline-offset: -3px;
  }

  .badges {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .badge {
    max-width: 100%;
    overflow-wrap: anywhere;
  }

  .star :global(svg) {
    flex: none;
    fill: #ffc21f;
  }

  .facts {
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }

  .tile-tools {
    z-index: 1;
    grid-column: 1 / -1;
  }

  .tile-tools button:first-child {
    color: var(--accent);
  }

  @media (hover: hover) {
    li:not(.deleted):hover {
      border-color: var(--accent);
    }
  }

  /* On a large screen, or where large text needs the whole width, the board goes on top. */
  @container screen (((width >= 62rem) and (height >= 40rem)) or (width < 17rem)) {
    li {
      grid-template: auto 1fr auto / minmax(0, 1fr);
    }

    .art {
      grid-template-columns: 66%;
      justify-content: center;
      padding: var(--space-4);
    }

    .face {
      width: 40px;
      height: 40px;
    }

    .title {
      min-height: 40px;
    }

    .about {
      align-content: start;
      padding: var(--space-3) var(--space-4);
    }
  }
</style>
