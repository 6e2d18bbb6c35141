<!-- Where toasts gather. The newest is last and in view; those without room are scrolled to. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { t } from '../i18n/messages.svelte';
  import { followLane, ROOMY_PX, type Lane } from '../shell/notice-lane';
  import { feedback } from '../state/feedback.svelte';
  import Announcer from './Announcer.svelte';
  import Toast from './Toast.svelte';

  let { children }: { children?: Snippet } = $props();

  let count = $state(0);
  let list = $state<HTMLElement>();
  let lane = $state.raw<Lane>({ left: 0, top: 0, width: 0, height: 0 });
  const { left, top, width, height } = $derived(lane);
  const isShown = $derived(count > 0);

  const countToasts: Attachment<HTMLElement> = (element) => {
    const recount = (): void => void (count = element.childElementCount);
    const observer = new MutationObserver(() => {
      recount();
      element.scrollTop = element.scrollHeight;
    });
    observer.observe(element, { childList: true });
    recount();
    return () => observer.disconnect();
  };

  $effect(() => (isShown ? followLane((found) => (lane = found)) : undefined));
  $effect(() => {
    if (list && height) list.scrollTop = list.scrollHeight;
  });
</script>

<aside
  aria-label={t('notices')}
  data-lane={height < ROOMY_PX ? 'strip' : 'roomy'}
  style:left="{left}px"
  style:top="{top}px"
  style:width="{width}px"
  style:--lane-height="{height}px"
>
  <div bind:this={list} {@attach countToasts}>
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
  </div>
  <Announcer />
</aside>

<style>
  aside {
    position: fixed;
    z-index: 5;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    height: var(--lane-height);
    pointer-events: none;
  }

  div {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    overflow: hidden auto;
    border-radius: var(--radius);
    pointer-events: auto;
    scrollbar-width: none;
  }

  div > :global(*) {
    flex: none;
  }

  [data-lane='strip'] div > :global(*) {
    height: var(--lane-height);
    overflow: hidden;
  }
</style>
