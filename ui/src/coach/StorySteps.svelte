<!-- The steps of a story by their titles, where the screen has room for them. -->
<script lang="ts">
  import type { Story } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';

  let { story, current }: { story: Story; current: number | null } = $props();
</script>

<ol class="card" aria-label={t('review-summary')}>
  {#each story.steps as { point }, step (step)}
    <li>
      <button
        data-story-step={step + 1}
        aria-current={step === current ? 'step' : undefined}
        onclick={() => app.run('coach_story', { step })}
      >
        <span>{step + 1}</span>
        {t(`story-title-${point.code}`)}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: none;
    margin: 0;
    padding: var(--space-1);
    border-radius: var(--space-4);
    list-style: none;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--target);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    font-weight: 700;
    text-align: start;
    cursor: pointer;
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: var(--sunken);
    font-size: var(--text-s);
  }

  [aria-current] {
    background: var(--accent-soft);
  }

  [aria-current] span {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
