<!-- For the settings: how safe the games are in this browser. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import { browser } from './state.svelte';

  const TONES = { persistent: 'tone-good', evictable: 'tone-warn', refused: 'tone-bad' };
</script>

<p class={['message', TONES[browser.storage]]} data-storage={browser.storage}>
  {t(`browser-storage-${browser.storage}`)}
</p>
