<!-- For the settings: whether the app works offline here, and how to install it. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import { browser } from './state.svelte';

  /** Only Safari on a phone or tablet has `standalone`, and it makes no offer to install. */
  const installsByHand = 'standalone' in navigator && !navigator.standalone;
</script>

<p class="muted small" data-offline={browser.worksOffline}>
  {t(browser.worksOffline ? 'browser-offline' : 'browser-online-only')}
</p>
{#if browser.hasUpdate}<p class="message tone-good" data-update>{t('browser-update')}</p>{/if}
{#if browser.install}
  <div class="row">
    <button class="button" data-action="install" onclick={browser.install}>
      {t('browser-install')}
    </button>
  </div>
{:else if installsByHand}
  <p class="muted small">{t('browser-install-by-hand')}</p>
{/if}
