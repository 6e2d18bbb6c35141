<!-- A study or a collection in the Library. The whole tile opens it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { GameId } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import RenameDialog from '../library/RenameDialog.svelte';
  import { app } from '../state/app.svelte';

  interface Props {
    kind: 'study' | 'collection';
    id: GameId;
    title: string;
    facts: string[];
    onopen: () => unknown;
    onexport?: () => unknown;
    /** Its picture. */
    children: Snippet;
  }

  let { kind, id, title, facts, onopen, onexport, children }: Props = $props();
  let isRenaming = $state(false);
</script>

<li class="card" data-shelved={kind}>
  <button class="open" data-action="open-{kind}" {title} onclick={onopen}>
    <span class="art">{@render children()}</span>
    <span class="about">
      <bdi>{title}</bdi>
      {#each facts as fact (fact)}<span class="muted">{fact}</span>{/each}
    </span>
  </button>
  <div class="tile-tools" role="group" aria-label={title}>
    <button data-action="rename" onclick={() => (isRenaming = true)}>
      <Pencil size={18} />{t('rename')}
    </button>
    {#if onexport}
      <button data-action="export" onclick={onexport}><Share size={18} />{t('export')}</button>
    {/if}
    <button data-action="delete" onclick={() => app.run('study_delete', { id })}>
      <Trash size={18} />{t('delete')}
    </button>
  </div>
  {#if isRenaming}<RenameDialog
      command="study_rename"
      {id}
      {title}
      onclose={() => (isRenaming = false)}
    />{/if}
</li>

<style>
  li {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .open {
    display: grid;
    grid-template-columns: 38% minmax(0, 1fr);
    border-radius: var(--radius-l) var(--radius-l) 0 0;
    outline-offset: -3px;
    text-align: left;
  }

  .art {
    display: grid;
    place-items: center;
    height: 100%;
    min-height: 128px;
    padding: var(--space-3);
    background: var(--accent-soft);
    color: var(--accent);
  }

  .about {
    display: grid;
    align-self: center;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }

  bdi {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    margin-bottom: var(--space-1);
    overflow: hidden;
    font-size: var(--text-l);
    font-weight: 900;
    line-height: 1.2;
  }

  @media (hover: hover) {
    li:hover {
      border-color: var(--accent);
    }
  }
</style>
