<!-- The room's link as a QR code, as text and as a code to read aloud. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Select from '../../components/Select.svelte';
  import type { RoomLink } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { copy } from '../../shell/handover';
  import { feedback } from '../../state/feedback.svelte';
  import { showCode } from '../code';
  import { serverName } from '../words';
  import QrCode from './QrCode.svelte';

  interface Props {
    code: string;
    /** The likeliest first. */
    links: RoomLink[];
    hosting?: boolean;
    /** The link that the player has picked in its place. */
    chosen?: string;
  }

  let { code, links, hosting = false, chosen = $bindable('') }: Props = $props();

  const link = $derived(links.find(({ text }) => text === chosen) ?? links[0]);
  let shown = $state<HTMLElement>();

  async function copyLink(text: string): Promise<void> {
    if ((await copy(text, shown)) === 'copied') feedback.confirm(t('online-copied'));
    else feedback.refuse(t('online-copy-failed'));
  }
</script>

{#if link}
  <div class="invitation">
    <QrCode {link} />
    <div class="words">
      <p class="muted small">{t(hosting ? 'online-scan-hosted' : 'online-scan')}</p>
      <p class="link selectable small" data-link bind:this={shown}>{link.text}</p>
      <div class="row">
        <p class="field">
          <span>{t('online-code')}</span>
          <strong class="selectable" data-code={code}>{showCode(code)}</strong>
        </p>
        <button type="button" class="button" data-action="copy" onclick={() => copyLink(link.text)}>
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
  <p class="message tone-warn">{t('online-no-network')}</p>
{/if}

<style>
  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-3) var(--space-5);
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
