<!-- Beside the name of a player whose device is offline, as large as that name. -->
<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { t } from '../../i18n/messages.svelte';

  const label = $derived(t('tournament-away'));
</script>

<span role="img" aria-label={label} title={label} data-away><WifiOff size="1em" /></span>

<style>
  span {
    display: inline-flex;
    color: var(--warn);
    vertical-align: -2px;
  }
</style>
