<!-- The corner where toasts gather. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/messages.svelte';
  import { feedback } from '../state/feedback.svelte';
  import Announcer from './Announcer.svelte';
  import Toast from './Toast.svelte';

  let { children }: { children?: Snippet } = $props();
</script>

<aside aria-label={t('notices')}>
  {@render children?.()}
  {#if feedback.remark}
    {#key feedback.remark.id}
      <Toast
        code={feedback.remark.refused ? 'refused' : 'confirmed'}
        text={feedback.remark.text}
        trouble={feedback.remark.refused}
        seconds={2.5 + feedback.remark.text.length / 20}
        ondismiss={() => (feedback.remark = null)}
      />
    {/key}
  {/if}
  <Announcer />
</aside>

<style>
  /* Clear of the board and the actions: over the players on a phone, the move list elsewhere. */
  aside {
    position: absolute;
    top: calc(52px + var(--inset-top));
    right: var(--space-2);
    left: var(--space-2);
    z-index: 5;
    display: grid;
    gap: var(--space-2);
    max-width: 30rem;
    margin-inline: auto;
    pointer-events: none;
  }

  @container window (aspect-ratio > 1.1) {
    aside {
      right: max(var(--space-2), env(safe-area-inset-right, 0px));
      left: auto;
      width: min(19rem, 43%);
    }
  }

  @container window (aspect-ratio > 1.1) and (height >= 34rem) {
    aside {
      top: auto;
      right: var(--space-5);
      bottom: 6.5rem;
    }
  }
</style>
