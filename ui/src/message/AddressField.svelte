<!-- The setting for the address that links begin with. The browser app knows its own. -->
<script lang="ts">
  import TextField from '../components/TextField.svelte';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';

  const stored = $derived(app.snapshot.settings.webAddress);
  let typed = $derived(stored);
  let isRefused = $state(false);

  async function onchange(): Promise<void> {
    const webAddress = typed.trim().replace(/#.*/, '');
    isRefused = (await app.attempt('configure', { change: { webAddress } })) !== null;
  }
</script>

{#if !app.snapshot.message.hasOwnAddress}
  <div class="field">
    <TextField
      label={t('message-address')}
      name="webAddress"
      inputmode="url"
      placeholder="https://example.org/inarow/"
      literal
      aria-invalid={isRefused}
      {onchange}
      bind:value={typed}
    />
    {#if isRefused}
      <p class="message tone-bad" role="alert">{t('message-address-bad')}</p>
    {:else}
      <p class="muted small">{t('message-address-about')}</p>
    {/if}
  </div>
{/if}
