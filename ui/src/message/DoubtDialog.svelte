<!-- Asks about a link that makes moves for the player. Saying nothing keeps the game as it is. -->
<script lang="ts">
  import BoardArt from '../board/BoardArt.svelte';
  import Dialog from '../components/Dialog.svelte';
  import type { Doubt } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';

  let { doubt }: { doubt: Doubt } = $props();
  const resolve = (accept: boolean): void => void app.run('message_resolve', { accept });
</script>

<Dialog title={t('message-doubt-title')} onclose={() => resolve(false)}>
  <div class="art"><BoardArt view={doubt.board} plain /></div>
  <p>{t('message-doubt', { number: doubt.number })}</p>
  {#snippet footer()}
    <button type="button" class="button" data-action="accept" onclick={() => resolve(true)}>
      {t('message-doubt-accept')}
    </button>
    <button class="button primary" data-action="keep" data-autofocus>
      {t('message-doubt-keep')}
    </button>
  {/snippet}
</Dialog>

<style>
  .art {
    flex: none;
    width: min(100%, 32vh);
    height: 28vh;
    margin-inline: auto;
  }

  button {
    flex: 1 1 auto;
  }
</style>
