<!-- Takes the place of the app when this tab cannot go on. Loading the page again is the way out. -->
<script lang="ts" module>
  export type Cause = 'other-tab' | 'failed' | 'not-loaded' | 'too-old';
</script>

<script lang="ts">
  import Empty from '../components/Empty.svelte';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';

  /** `unsaved` says that this tab holds changes that it could not write. */
  let { cause, unsaved }: { cause: Cause; unsaved: boolean } = $props();
</script>

<main data-curtain={cause} tabindex="-1" {@attach (main) => main.focus()}>
  <h1 class="for-readers">Inarow</h1>
  <Empty title={t(`browser-${cause}`)} text={t(`browser-${cause}-about`)}>
    {#if cause !== 'too-old'}
      <button class="button primary" data-action="reload" onclick={() => location.reload()}>
        {t(cause === 'other-tab' ? 'browser-play-here' : 'browser-reload')}
      </button>
    {/if}
  </Empty>
  {#if unsaved}
    <div class="unsaved message tone-warn">
      <p>{t('browser-left-unsaved')}</p>
      <button class="button" data-action="back-up" onclick={() => app.run('back_up', {})}>
        {t('back-up')}
      </button>
    </div>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: var(--space-5);
    overflow: auto;
  }

  /* Unlike `justify-content`, these leave the top within reach when it all does not fit. */
  main::before,
  main::after {
    flex: 1;
    content: '';
  }

  .unsaved {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 26rem;
    margin-inline: auto;
    text-align: center;
  }
</style>
