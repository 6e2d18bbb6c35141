<!-- The player's account on a server. Showing it opens no connection. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import PasswordDialog, { type PasswordTask } from './account/PasswordDialog.svelte';
  import Record from './account/Record.svelte';
  import { reportFaults, tell } from './ask.svelte';
  import Identity from './Identity.svelte';
  import ConnectDialog from './lobby/ConnectDialog.svelte';
  import { serverName } from './words';

  const { lobby, name, server, account, accounts, seated, following, room, busy } = $derived(
    app.snapshot.online,
  );
  const isBusy = $derived(seated || following || room !== null);
  /** The accounts that the cards above them do not show. */
  const others = $derived(
    accounts.filter((it) => it.server !== (lobby?.server ?? (isBusy ? null : server))),
  );
  let dialog = $state<PasswordTask | 'server' | null>(null);
  const onclose = (): void => void (dialog = null);

  reportFaults();
</script>

{#snippet opener(task: PasswordTask, look: string)}
  <button class="button {look}" data-action={task} onclick={() => (dialog = task)}>
    {t(`online-${task}`)}
  </button>
{/snippet}

{#snippet logOut(server: string)}
  <button
    class="button quiet"
    data-action="log-out"
    onclick={() => tell('online_log_out', { server })}
  >
    {t('online-log-out')}
  </button>
{/snippet}

<section class="stack" aria-label={t('online-account')}>
  <h2>{t('online-account')}</h2>
  {#if lobby?.user.guest}
    {const isOpen = $derived(lobby.accounts && lobby.protectsPasswords)}
    <Identity {lobby}>
      {#if isOpen}
        {@render opener('log-in', 'primary')}
        {@render opener('register', '')}
      {/if}
    </Identity>
    <p class="muted">
      {#if isOpen}
        {t('online-account-about')}
      {:else}
        {t(lobby.accounts ? 'online-error-insecure-password' : 'online-error-guests-only')}
      {/if}
    </p>
  {:else if lobby}
    <Identity {lobby}>
      {@render logOut(lobby.server)}
    </Identity>
    {#if lobby.profile}<Record profile={lobby.profile} />{/if}
    <div class="row">
      {@render opener('change-password', '')}
      {@render opener('delete-account', 'danger')}
    </div>
  {:else if isBusy}
    <p class="card muted">{t('online-account-busy')}</p>
  {:else}
    <div class="card stack">
      {#if account && server}
        <div>
          <h3>{t('online-as-account', { name: account })}</h3>
          <p class="muted">{t('online-account-offline', { server: serverName(server) })}</p>
        </div>
      {:else}
        <p class="muted">{t('online-account-about')}</p>
      {/if}
      <div class="row">
        {#if server}
          <button
            class="button primary"
            data-action="reconnect"
            aria-disabled={busy}
            onclick={() => busy || tell('online_connect', { name, address: server })}
          >
            {account
              ? t('online-show-record')
              : t('online-connect-to', { server: serverName(server) })}
          </button>
        {/if}
        <button
          class={['button', server ? 'quiet' : 'primary']}
          data-action="server"
          onclick={() => (dialog = 'server')}
        >
          {t(server ? 'online-other-server' : 'online-choose-server')}
        </button>
        {#if account && server}{@render logOut(server)}{/if}
      </div>
    </div>
  {/if}
  {#each others as other (other.server)}
    <div class="card stack" data-account={other.server}>
      <div>
        <h3>{t('online-as-account', { name: other.name })}</h3>
        <p class="muted">{t('online-account-offline', { server: serverName(other.server) })}</p>
      </div>
      <div class="row">
        <button
          class="button"
          data-action="show-record"
          onclick={() => tell('online_connect', { name, address: other.server })}
        >
          {t('online-show-record')}
        </button>
        {@render logOut(other.server)}
      </div>
    </div>
  {/each}
</section>

{#if dialog === 'server'}
  <ConnectDialog {onclose} />
{:else if dialog}
  <PasswordDialog task={dialog} {onclose} />
{/if}
