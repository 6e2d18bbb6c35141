<script lang="ts">
  import type { RoomLink } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';

  let { link }: { link: RoomLink } = $props();

  /** The blank modules that a scanner needs round a code. */
  const MARGIN = 4;
  const side = $derived(link.side + 2 * MARGIN);
</script>

<svg viewBox="{-MARGIN} {-MARGIN} {side} {side}" role="img" aria-label={t('online-qr')}>
  <path d={link.path} fill="#11141f" shape-rendering="crispEdges" />
</svg>

<style>
  /* Dark on white in every theme, since not every scanner reads the reverse. */
  svg {
    width: var(--qr, clamp(184px, 34vh, 280px));
    max-width: 100%;
    border-radius: var(--radius);
    background: #ffffff;
    forced-color-adjust: none;
  }
</style>
