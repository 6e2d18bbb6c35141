<!-- The card of the Online screen for playing by message. -->
<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Piece from '../board/Piece.svelte';
  import { t } from '../i18n/messages.svelte';
  import { navigation } from '../state/navigation.svelte';
</script>

<section class="card">
  <div class="chat" aria-hidden="true">
    {#each ['first', 'second'] as const as color (color)}
      <span class="bubble {color}"><Piece {color} family="four" size={32} /><i></i></span>
    {/each}
  </div>
  <div class="about">
    <h2><MessageCircle /> {t('message-title')}</h2>
    <p class="muted small">{t('message-about')}</p>
    <div class="row">
      <button
        class="button primary"
        data-action="invite-by-message"
        onclick={() => (navigation.sheet = { kind: 'invite' })}
      >
        {t('message-invite')}
      </button>
      <button
        class="button"
        data-action="paste-link"
        onclick={() => (navigation.sheet = { kind: 'paste-link' })}
      >
        {t('message-paste-title')}
      </button>
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-5);
  }

  .about {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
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

  .button {
    flex: 1 1 auto;
  }

  .chat {
    display: none;
    gap: var(--space-2);
    width: 200px;
  }

  .bubble {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 75%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-l) var(--radius-l) var(--radius-l) var(--space-1);
    background: var(--sunken);
  }

  .second {
    justify-self: end;
    border-radius: var(--radius-l) var(--radius-l) var(--space-1);
    background: var(--accent-soft);
  }

  i {
    flex: 1;
    height: 6px;
    border-radius: 3px;
    background: var(--accent);
    opacity: 0.5;
  }

  @container screen (width >= 36rem) {
    section {
      padding: var(--space-5);
    }

    .chat {
      display: grid;
    }

    .button {
      flex-grow: 0;
    }
  }
</style>
