<!-- Says "tap again" in the place of its children, so that nothing moves between the two taps. -->
<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/messages.svelte';
  import { finger } from './finger.svelte';

  const WORDS = { play: 'tap-again', offer: 'tap-again-offer', point: 'tap-again-point' };

  let { children }: { children: Snippet } = $props();
</script>

<div class="place">
  <div class={{ replaced: finger.cell }}>{@render children()}</div>
  {#if finger.cell}
    <p data-tap-again={finger.cell}>
      <Pointer size={22} />{t(WORDS[finger.purpose], {
        cell: finger.cell,
      })}
    </p>
  {/if}
</div>

<style>
  .place {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  .replaced {
    opacity: 0;
  }

  p {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--accent);
    font-weight: 800;
    line-height: 1;
  }
</style>
