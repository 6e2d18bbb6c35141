<!-- The room's link as a QR code, as text and as a code to read aloud. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Select from '../../components/Select.svelte';
  import { t } from '../../i18n/messages.svelte';
  import { app } from '../../state/app.svelte';
  import { feedback } from '../../state/feedback.svelte';
  import { showCode } from '../code';
  import { serverName } from '../words';

  let { code }: { code: string } = $props();

  /** The blank modules that a scanner needs round a code. */
  const MARGIN = 4;

  const { links, hosting } = $derived(app.snapshot.online);
  let chosen = $state('');
  const link = $derived(links.find(({ text }) => text === chosen) ?? links[0]);
  let shown = $state<HTMLElement>();

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Some web views have no clipboard API, but copy a selection.
      if (shown) getSelection()?.selectAllChildren(shown);
      if (!document.execCommand('copy')) return feedback.refuse(t('online-copy-failed'));
    }
    feedback.confirm(t('online-copied'));
  }
</script>

{#if link}
  {const side = $derived(link.side + 2 * MARGIN)}
  <div class="invitation">
    <svg viewBox="{-MARGIN} {-MARGIN} {side} {side}" role="img" aria-label={t('online-qr')}>
      <path d={link.path} fill="#11141f" shape-rendering="crispEdges" />
    </svg>
    <div class="words">
      <p class="muted small">{t(hosting ? 'online-scan-hosted' : 'online-scan')}</p>
      <p class="link selectable small" data-link bind:this={shown}>{link.text}</p>
      <div class="row">
        <p class="field">
          <span>{t('online-code')}</span>
          <strong class="selectable" data-code={code}>{showCode(code)}</strong>
        </p>
        <button type="button" class="button" data-action="copy" onclick={() => copy(link.text)}>
          <Copy size={20} />
          {t('online-copy')}
        </button>
      </div>
      {#if links.length > 1}
        <Select
          label={t('online-address')}
          name="address"
          options={links.map(({ text }) => ({
            value: text,
            label: serverName(text.replace(/#.*/, '')),
          }))}
          value={link.text}
          onchange={(value) => (chosen = value)}
        />
      {/if}
    </div>
  </div>
{:else}
  <div class="stack">
    <p class="message tone-warn">{t('online-no-network')}</p>
    <button type="button" class="button" onclick={() => app.run('snapshot', {})}>
      {t('online-check-again')}
    </button>
  </div>
{/if}

<style>
  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-3) var(--space-5);
  }

  /* Dark on white in every theme, since not every scanner reads the reverse. */
  [role='img'] {
    width: clamp(184px, 34vh, 280px);
    max-width: 100%;
    border-radius: var(--radius);
    background: #ffffff;
    forced-color-adjust: none;
  }

  .words {
    display: grid;
    flex: 1 1 14rem;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .link {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  .field {
    flex: 1 1 auto;
    gap: 0;
  }

  strong {
    font-size: var(--text-l);
    font-weight: 900;
    line-height: 1.1;
  }

  .row .button {
    padding-inline: var(--space-3);
  }
</style>
