<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import BoardArt from '../board/BoardArt.svelte';
  import { openReview } from '../coach/focus.svelte';
  import IconButton from '../components/IconButton.svelte';
  import { matchText, resultText } from '../game/seats';
  import type { Listing } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { dateText, variantName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { listing }: { listing: Listing } = $props();
  const { summary, board } = $derived(listing);
  const { id, outcome } = $derived(summary);
  const title = $derived(summary.title || matchText(summary, board.variant.rules));

  async function load(): Promise<void> {
    if (await app.run('load', { id })) navigation.go('game');
  }
</script>

<li class="card" data-game={id}>
  <div class="art"><BoardArt view={board} plain /></div>
  <div class="about">
    <button class="title clip" data-action="load-game" {title} onclick={load}>
      <bdi>{title}</bdi>
    </button>
    <p class="muted facts">
      {variantName(summary.variant)} · {t('move-count', { count: summary.moves })}
      <br />
      {dateText(summary.updated)}
    </p>
    <p class="row">
      {#if summary.saved}<span class="badge">{t('shelf-saved')}</span>{/if}
      {#if outcome}
        <span class="badge tone-plain">
          <span class="clip">{resultText(summary, outcome, board.variant.rules)}</span>
        </span>
      {:else if id === app.snapshot.game?.id}
        <span class="badge tone-good">{t('library-current')}</span>
      {:else}
        <span class="badge tone-warn">{t('shelf-unfinished')}</span>
      {/if}
    </p>
  </div>
  <div class="tools" role="group" aria-label={title}>
    <IconButton
      action="review"
      label={t('review')}
      icon={GraduationCap}
      onclick={() => openReview(id)}
    />
    <IconButton
      action="rename"
      label={t('rename')}
      icon={Pencil}
      onclick={() => (navigation.sheet = { kind: 'rename', id, title })}
    />
    <IconButton
      action="export"
      label={t('export')}
      icon={Share}
      onclick={() => (navigation.sheet = { kind: 'export', id, board })}
    />
    <IconButton
      action="delete"
      label={t('delete')}
      icon={Trash}
      onclick={() => app.run('delete', { id })}
    />
  </div>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: clamp(88px, 28%, 124px) minmax(0, 1fr);
    gap: 0 var(--space-3);
    padding: var(--space-3) var(--space-3) var(--space-1);
  }

  li:hover {
    border-color: var(--accent);
  }

  .art {
    grid-row: span 2;
    align-self: center;
    aspect-ratio: 1;
    margin-bottom: var(--space-2);
  }

  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;
  }

  .title {
    font-weight: 800;
    outline: none;
    text-align: left;
  }

  /* The whole tile loads the game. */
  .title::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: var(--radius-l);
  }

  .title:focus-visible::after {
    outline: 3px solid var(--accent);
  }

  .facts {
    font-size: var(--text-xs);
  }

  .badge {
    max-width: 100%;
  }

  .tools {
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    justify-self: end;
    margin-right: calc(-1 * var(--space-2));
  }
</style>
