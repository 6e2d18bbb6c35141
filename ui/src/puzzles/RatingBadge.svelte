<!-- The player's puzzle rating, and what this puzzle did to it. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';

  let { rating, change }: { rating: number; change: number | null } = $props();
</script>

<p>
  <span class="label muted">{t('puzzles-rating')}</span>
  <span class="figures">
    {#if change}
      <span class="badge tone-{change > 0 ? 'good' : 'bad'}" data-rating-change={change}>
        {change > 0 ? '+' : '−'}{Math.abs(change)}
      </span>
    {/if}
    <strong data-rating={rating}>{rating}</strong>
  </span>
</p>

<style>
  p {
    display: grid;
    justify-items: end;
    padding-right: var(--space-2);
    line-height: 1.2;
  }

  .label {
    font-size: var(--text-xs);
  }

  .figures {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  strong {
    font-weight: 900;
  }
</style>
