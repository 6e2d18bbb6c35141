<!-- A number of stars. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import Star from './Star.svelte';

  let { count }: { count: number } = $props();
</script>

<span role="img" aria-label={t('stars', { count })} data-stars={count}><Star />{count}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    font-weight: 900;
    white-space: nowrap;
  }
</style>
