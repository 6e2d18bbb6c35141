<!-- Today's puzzle of each game, on Home. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import DailyWay from './DailyWay.svelte';

  const standings = $derived(app.snapshot.coach.standings);
</script>

<!-- It keeps its room until the player's progress has been read, so that nothing below it moves. -->
<section>
  <h2>{t('puzzles-daily')}</h2>
  <div>
    {#each ['four', 'five'] as game (game)}
      {const standing = $derived(standings.find((it) => it.game === game))}
      {#if standing}<DailyWay {standing} title={t(`game-${game}`)} />{:else}<span></span>{/if}
    {/each}
  </div>
</section>

<style>
  h2 {
    margin: 0 var(--space-1) var(--space-2);
  }

  div {
    display: grid;
    grid-auto-rows: minmax(3.75rem, auto);
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2) var(--space-4);
  }
</style>
