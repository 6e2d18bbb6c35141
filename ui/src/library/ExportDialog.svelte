<script lang="ts">
  import { familyOf } from '../board/look';
  import { pictureOf } from '../board/picture';
  import Dialog from '../components/Dialog.svelte';
  import type { BoardView, Family, Format, GameId } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';

  let { id, board, onclose }: { id: GameId; board: BoardView; onclose: () => void } = $props();
  let error = $state<string | null>(null);

  const FORMATS: Record<Family, readonly (Format | 'picture')[]> = {
    four: ['json', 'moves', 'picture'],
    five: ['json', 'moves', 'psq', 'sgf', 'picture'],
  };
  const formats = $derived(FORMATS[familyOf(board.variant.rules)]);

  async function save(format: Format | 'picture'): Promise<void> {
    const refusal = await (format === 'picture'
      ? app.attempt('export_picture', { png: await pictureOf(board) })
      : app.attempt('export', { id, format }));
    if (refusal) error = explain(refusal);
    else onclose();
  }
</script>

<Dialog title={t('export')} {onclose} {error}>
  <ul>
    {#each formats as format (format)}
      <li>
        <button type="button" data-action="export-{format}" onclick={() => save(format)}>
          <strong>{t(`format-${format}`)}</strong>
          <span class="muted small">{t(`format-about-${format}`)}</span>
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
  }

  button {
    display: grid;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    text-align: left;
  }

  button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  strong {
    font-weight: 800;
  }
</style>
