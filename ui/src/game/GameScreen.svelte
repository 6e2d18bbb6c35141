<script lang="ts">
  import Empty from '../components/Empty.svelte';
  import { t } from '../i18n/messages.svelte';
  import MessageBoard from '../message/MessageBoard.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import Game from './Game.svelte';
  import { openNewGame } from './open';

  const game = $derived(app.snapshot.game);
  const message = $derived(app.snapshot.message.game);
</script>

{#if game && message}
  <MessageBoard {game} {message} />
{:else if game}
  <Game {game} />
{:else}
  <Page title={t('screen-game')}>
    <Empty title={t('no-game-title')} text={t('no-game-text')}>
      <button class="button primary" data-action="new-game" onclick={openNewGame}>
        {t('new-game')}
      </button>
    </Empty>
  </Page>
{/if}
