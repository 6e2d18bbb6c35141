<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../i18n/messages.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const control = $derived(/Mac|iPad/.test(navigator.userAgent) ? '⌘' : t('key-control'));
  const shortcuts = $derived([
    ['keys-move', '←', '↑', '↓', '→'],
    ['keys-play', t('key-enter')],
    ['keys-column', '1 – 9'],
    ['undo', control, 'Z'],
    ['redo', control, 'Y'],
    ['save', control, 'S'],
    ['new-game', control, 'N'],
    ['open-title', control, 'O'],
    ['keys-paste', control, 'V'],
    ['hint', 'H'],
    ['analyse', 'A'],
    ['keys-review', '←', '→'],
    ['keys-ends', t('key-home'), t('key-end')],
    ['keys-variation', '↑', '↓'],
    ['keys-list', '?'],
  ] as const);
</script>

<Dialog title={t('keys-title')} {onclose}>
  <dl>
    {#each shortcuts as [message, ...keys] (message)}
      <div>
        <dt>{t(message)}</dt>
        <dd>
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
</Dialog>

<style>
  div,
  dd {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
  }

  div {
    padding: var(--space-1) 0;
  }

  kbd {
    min-width: 1.9rem;
    padding: 2px var(--space-2);
    border: 1px solid var(--line);
    border-bottom-width: 3px;
    border-radius: 8px;
    font: inherit;
    font-size: var(--text-s);
    text-align: center;
  }
</style>
