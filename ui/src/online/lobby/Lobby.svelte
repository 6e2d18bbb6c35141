<!-- The app on a server: who the player is there, and the ways to a game. -->
<script lang="ts">
  import type { LobbyView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import Page from '../../shell/Page.svelte';
  import PasswordDialog from '../account/PasswordDialog.svelte';
  import { ask, connect, tell, usualName, usualTerms } from '../ask.svelte';
  import Identity from '../Identity.svelte';
  import Hall from './Hall.svelte';

  let { lobby }: { lobby: LobbyView } = $props();
  let isLoggingIn = $state(false);
</script>

<Page title={t('screen-online')}>
  <Identity {lobby}>
    {#if lobby.user.guest && lobby.accounts && lobby.protectsPasswords}
      <button class="button quiet" data-action="account" onclick={() => (isLoggingIn = true)}>
        {t('online-log-in')}
      </button>
    {/if}
    <button
      class="button quiet"
      data-action="disconnect"
      onclick={() => tell('online_disconnect', {})}
    >
      {t('online-disconnect')}
    </button>
  </Identity>
  <Hall
    rooms={lobby.rooms}
    lacks={lobby.lacks}
    hosted={lobby.hosted}
    usual={usualTerms()}
    ask={(request) => ask('online_send', { request })}
    onlink={(link) => connect(usualName(), link)}
  />
</Page>

{#if isLoggingIn}
  <PasswordDialog task="log-in" switches onclose={() => (isLoggingIn = false)} />
{/if}
