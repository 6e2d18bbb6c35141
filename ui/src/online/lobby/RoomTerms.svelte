<!-- A room's rules, clock and starter, as badges. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import type { Snippet } from 'svelte';
  import { timeControlText } from '../../game/time';
  import type { RoomOptions } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { variantName } from '../../i18n/words';

  interface Props {
    options: RoomOptions;
    /** How to say that the host starts. Null leaves out who starts. */
    host: string | null;
    /** More badges. */
    children?: Snippet;
  }

  let { options, host, children }: Props = $props();
  const starters = $derived({
    host,
    opponent: t('online-starts-joiner'),
    random: t('online-starts-random'),
  });
</script>

<p class="row">
  {@render children?.()}
  <span class="badge">{variantName(options.variant)}</span>
  {#if options.opening !== 'free'}<span class="badge">{t(`opening-${options.opening}`)}</span>{/if}
  <span class="badge tone-plain"><Clock size={14} /> {timeControlText(options.clock)}</span>
  {#if host}<span class="badge tone-plain">{starters[options.starter]}</span>{/if}
</p>

<style>
  p {
    gap: var(--space-1);
  }
</style>
