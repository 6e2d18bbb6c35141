<!-- The ways to play online, before any connection is made. -->
<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Server from '@lucide/svelte/icons/server';
  import Users from '@lucide/svelte/icons/users-round';
  import Wifi from '@lucide/svelte/icons/wifi';
  import { isBrowser } from '../../gateway';
  import { t } from '../../i18n/messages.svelte';
  import MessageWay from '../../message/MessageWay.svelte';
  import Page from '../../shell/Page.svelte';
  import { app } from '../../state/app.svelte';
  import { ask, usualName, usualTerms } from '../ask.svelte';
  import TwoPhones from '../TwoPhones.svelte';
  import { explainFault, serverName } from '../words';
  import ConnectDialog from './ConnectDialog.svelte';
  import RoomDialog from './RoomDialog.svelte';

  const { name, server, fault, busy } = $derived(app.snapshot.online);
  let dialog = $state<'host' | 'tournament' | 'join' | 'server' | null>(null);
  const onclose = (): void => void (dialog = null);
</script>

<Page title={t('screen-online')}>
  <p class="muted">{t(isBrowser ? 'browser-which-way' : 'message-which-way')}</p>
  {#if fault && !dialog}<p class="message tone-bad" role="alert">{explainFault(fault)}</p>{/if}
  <MessageWay />
  <div class="ways">
    {#if !isBrowser}<section class="card host">
        <div class="scene"><TwoPhones /></div>
        <div class="way">
          <h2><Wifi /> {t('online-host-title')}</h2>
          <p class="muted small">{t('online-host-about')}</p>
          <div class="row">
            <button class="button primary" data-action="host" onclick={() => (dialog = 'host')}>
              {t('online-host')}
            </button>
            <button class="button" data-action="organise" onclick={() => (dialog = 'tournament')}>
              {t('tournament-organise')}
            </button>
          </div>
        </div>
      </section>{/if}
    <section class="card way">
      <div class="emblem" aria-hidden="true"><QrCode size={96} strokeWidth={1.5} /></div>
      <h2><Link /> {t('online-join-title')}</h2>
      <p class="muted small">{t('online-join-about')}</p>
      <button class="button" data-action="join" onclick={() => (dialog = 'join')}>
        {t('online-join')}
      </button>
    </section>
    <section class="card way">
      <div class="emblem" aria-hidden="true"><Users size={96} strokeWidth={1.5} /></div>
      <h2><Server /> {t('online-server-title')}</h2>
      <p class="muted small">{t('online-server-about')}</p>
      <div class="row">
        {#if server}
          <button
            class="button"
            data-action="reconnect"
            aria-disabled={busy}
            onclick={() => busy || ask('online_connect', { name, address: server })}
          >
            {busy && !dialog
              ? t('online-connecting')
              : t('online-connect-to', { server: serverName(server) })}
          </button>
        {/if}
        <button
          class={['button', { quiet: server }]}
          data-action="server"
          onclick={() => (dialog = 'server')}
        >
          {t(server ? 'online-other-server' : 'online-choose-server')}
        </button>
      </div>
    </section>
  </div>
</Page>

{#if dialog === 'host' || dialog === 'tournament'}
  <RoomDialog
    hostName={usualName()}
    tournament={dialog === 'tournament'}
    usual={usualTerms()}
    oncreate={(wish) => ask('online_host', wish)}
    {onclose}
  />
{:else if dialog}
  <ConnectDialog joining={dialog === 'join'} {onclose} />
{/if}

<style>
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .host {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }

  .scene {
    position: relative;
    flex: 1 0 clamp(88px, 20cqh, 240px);
  }

  .way {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-4);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  h2 :global(svg) {
    color: var(--accent);
  }

  .way p {
    flex: 1;
    margin-bottom: var(--space-1);
  }

  .emblem {
    display: none;
  }

  .row .button {
    flex: 1 1 auto;
  }

  @container screen (width >= 36rem) {
    .ways {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .host {
      grid-row: span 2;
      align-self: start;
    }
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    .ways:has(.host) {
      grid-template-rows: 1fr 1fr;
    }

    .host {
      align-self: stretch;
    }

    .host .way {
      flex: none;
    }

    .scene {
      flex-basis: clamp(220px, min(100cqh - 37rem, 28cqw), 600px);
    }

    .way {
      padding: var(--space-5);
    }
  }

  @container screen (width >= 36rem) and (height >= 56rem) {
    .emblem {
      display: grid;
      flex: 100 0 128px;
      place-items: center;
      margin-bottom: var(--space-2);
      border-radius: var(--radius);
      background: var(--accent-soft);
      color: var(--accent);
    }
  }

  /* An upright tablet has the picture across the top. */
  @container screen (width >= 36rem) and (aspect-ratio < 0.9) {
    .ways:has(.host) {
      grid-template-rows: none;
    }

    .host {
      grid-area: auto / span 2;
    }
  }
</style>
