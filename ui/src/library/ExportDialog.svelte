<script lang="ts">
  import { familyOf } from '../board/look';
  import { pictureOf } from '../board/picture';
  import Dialog from '../components/Dialog.svelte';
  import type { AppError, BoardView, Family, Format, GameId } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import SharePosition from '../message/SharePosition.svelte';
  import { app } from '../state/app.svelte';
  import { feedback } from '../state/feedback.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { id, board, onclose }: { id: GameId; board: BoardView; onclose: () => void } = $props();
  let error = $state<string | null>(null);
  let isDrawing = $state(false);
  const busy = $derived(isDrawing ? 'picture' : null);

  const FORMATS: Record<Family, readonly (Format | 'picture')[]> = {
    four: ['json', 'moves', 'picture'],
    five: ['json', 'moves', 'psq', 'sgf', 'picture'],
  };
  const formats = $derived(FORMATS[familyOf(board.variant.rules)]);

  /** Drawing holds up the page, so the word of it must reach the screen first. */
  async function savePicture(): Promise<AppError | null> {
    isDrawing = true;
    feedback.announce(t('export-drawing'));
    try {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return await app.attempt('export_picture', { png: await pictureOf(board) });
    } finally {
      isDrawing = false;
    }
  }

  async function save(format: Format | 'picture'): Promise<void> {
    if (isDrawing) return;
    const sheet = navigation.sheet;
    const refusal = await (format === 'picture'
      ? savePicture()
      : app.attempt('export', { id, format }));
    if (refusal) error = explain(refusal);
    // The player may have gone on to another dialog meanwhile.
    else if (navigation.sheet === sheet) onclose();
  }
</script>

<Dialog title={t('export')} {onclose} {error}>
  <ul class="choices">
    {#each formats as format (format)}
      <li>
        <button
          type="button"
          data-action="export-{format}"
          aria-disabled={isDrawing}
          aria-busy={format === busy}
          onclick={() => save(format)}
        >
          <strong>{t(`format-${format}`)}</strong>
          <span class="about small">
            <span class="muted">{t(`format-about-${format}`)}</span>
            {#if format === busy}<span class="progress" data-progress="picture">
                {t('export-drawing')}
              </span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
  <SharePosition {id} />
</Dialog>

<style>
  button[aria-disabled='true'][aria-busy='false'] {
    opacity: 0.45;
  }

  /* The progress takes the description's place, so that no button moves. */
  .about {
    display: grid;
  }

  .about > * {
    grid-area: 1 / 1;
  }

  [aria-busy='true'] .muted {
    visibility: hidden;
  }

  .progress {
    color: var(--accent);
    font-weight: 800;
  }

  button[aria-busy='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
