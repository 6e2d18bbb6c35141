<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import Account from '../online/Account.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import Statistics from './Statistics.svelte';

  const overview = $derived(app.snapshot.coach.overview);
</script>

<Page title={t('screen-me')}>
  {#if overview}
    <Statistics {overview} standings={app.snapshot.coach.standings} />
    <Account />
  {:else}
    <p class="muted" role="status">{t('library-reading')}</p>
  {/if}
</Page>
