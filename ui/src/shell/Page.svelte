<!-- A screen that scrolls: a title, tools beside it, and a centred column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import MenuButton from './MenuButton.svelte';

  interface Props {
    title: string;
    narrow?: boolean;
    /** Takes the place of the menu's button. */
    before?: Snippet;
    tools?: Snippet;
    children: Snippet;
  }

  let { title, narrow = false, before, tools, children }: Props = $props();
</script>

<div class={['page', { narrow }]}>
  <header>
    {#if before}{@render before()}{:else}<MenuButton />{/if}
    <h1>{title}</h1>
    {@render tools?.()}
  </header>
  <div class="content stack">{@render children()}</div>
</div>

<style>
  .page {
    max-width: clamp(66rem, 74cqw, 112rem);
    margin: 0 auto;
  }

  .narrow {
    max-width: clamp(42rem, 36cqw, 56rem);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
  }

  h1 {
    flex: 1 1 auto;
    min-width: 0;
  }

  .content {
    padding: var(--space-2) var(--space-3) var(--space-5);
  }

  @container window (width >= 56rem) and (height >= 34rem) {
    header {
      gap: var(--space-2);
      padding: var(--space-5) var(--space-6) var(--space-2);
    }

    h1 {
      font-size: var(--text-xxl);
    }

    .content {
      padding-inline: var(--space-6);
    }
  }
</style>
