<!-- Who the player is on the server, and whether the line to it is up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LobbyView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { serverName } from './words';

  let { lobby, children }: { lobby: LobbyView; children: Snippet } = $props();
  const up = $derived(app.snapshot.online.up);
  const { name, guest } = $derived(lobby.user);
</script>

<div class="card row" data-user={guest ? 'guest' : 'account'}>
  <div class="who">
    <span class="initial" aria-hidden="true">{[...name][0]}</span>
    <div>
      <strong>{t(guest ? 'online-as-guest' : 'online-as-account', { name })}</strong>
      <p class="muted small" role="status">
        <span class={['light', { up }]}></span>
        {up ? serverName(lobby.server) : t('online-away')}
      </p>
    </div>
  </div>
  <div class="row buttons">{@render children()}</div>
</div>

<style>
  .card {
    padding: var(--space-3);
  }

  .who {
    display: flex;
    flex: 100 1 10rem;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .initial {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
    overflow: hidden;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 20px;
    font-weight: 900;
    text-transform: uppercase;
  }

  strong {
    font-weight: 800;
  }

  .light {
    display: inline-block;
    border: 4px solid var(--warn);
    border-radius: 50%;
  }

  .up {
    border-color: var(--good);
  }

  .buttons,
  .buttons > :global(*) {
    flex: 1 1 auto;
  }

  .buttons > :global(.quiet) {
    padding-inline: var(--space-2);
  }

  .buttons:not(:has(*)) {
    display: none;
  }
</style>
