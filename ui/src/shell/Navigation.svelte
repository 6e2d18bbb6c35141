<!--
  The five places: a bar at the foot of an upright phone, and a rail elsewhere. Both give way to a
  board that needs their room. The drawer has every screen, and so has a rail with room for them.
-->
<script lang="ts">
  import { modal } from '../components/modal';
  import { t } from '../i18n/messages.svelte';
  import { navigation } from '../state/navigation.svelte';
  import Logo from './Logo.svelte';
  import { OTHERS, PLACES, SCREENS, type Link } from './screens';

  let { besideBoard }: { besideBoard: boolean } = $props();
  const place = $derived(SCREENS[navigation.screen].place);
</script>

{#snippet links(list: readonly Link[])}
  {#each list as { screen, icon: Icon } (screen)}
    <button
      class={{ within: screen === place }}
      data-nav={screen}
      aria-current={screen === navigation.screen ? 'page' : undefined}
      onclick={() => navigation.go(screen)}
    >
      <span class="icon"><Icon size={22} /></span>
      <span class="name">{t(`screen-${screen}`)}</span>
    </button>
  {/each}
{/snippet}

{#if navigation.sheet?.kind === 'menu'}
  <dialog aria-label={t('menu')} {@attach modal(() => navigation.close())}>
    <nav class="drawer" aria-label={t('menu')}>
      <p class="brand"><Logo size={40} /> Inarow</p>
      {@render links(PLACES)}
      <div class="others">{@render links(OTHERS)}</div>
    </nav>
  </dialog>
{/if}
<nav
  class={['places', { besideBoard, inGame: navigation.screen === 'game' }]}
  aria-label={t('places')}
>
  <p class="brand"><Logo size={40} /></p>
  {@render links(PLACES)}
  <div class="others">{@render links(OTHERS)}</div>
</nav>

<style>
  nav {
    display: flex;
    background: var(--surface);
  }

  button {
    display: flex;
    align-items: center;
    min-height: var(--target);
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 800;
    outline-offset: -3px;
  }

  .icon {
    display: flex;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-2) var(--space-4);
    font-size: var(--text-l);
    font-weight: 900;
  }

  @media (hover: hover) {
    button:hover {
      color: var(--accent);
    }
  }

  /* The bar. Its surface runs on under the home bar. */
  .places {
    grid-area: bar;
    margin-bottom: calc(-1 * var(--inset-bottom));
    padding-bottom: var(--inset-bottom);
    border-top: 1px solid var(--line);
  }

  .places :is(.brand, .others) {
    display: none;
  }

  /* Five names share a phone's width, so they grow with the text only as far as they fit. */
  .places button {
    flex: 1 1 0;
    flex-direction: column;
    justify-content: center;
    gap: 2px;
    min-width: 0;
    padding: 6px 0 var(--space-1);
    font-size: min(var(--text-xs), 3.7cqw);
    white-space: nowrap;
  }

  .places .icon {
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius-l);
  }

  .places :is([aria-current], .within) {
    color: var(--accent);
  }

  .places :is([aria-current], .within) .icon {
    background: var(--accent);
    color: var(--on-accent);
  }

  @container window (height < 45rem) {
    .besideBoard {
      display: none;
    }
  }

  /* The rail. */
  @container window (width >= 600px) or (aspect-ratio > 1.3) {
    .places {
      flex-direction: column;
      grid-area: rail;
      justify-content: center;
      width: calc(min(5.5rem, 120px) + var(--inset-left));
      margin: calc(-1 * var(--inset-top)) 0 calc(-1 * var(--inset-bottom))
        calc(-1 * var(--inset-left));
      padding: var(--inset-top) 0 var(--inset-bottom) var(--inset-left);
      overflow: hidden auto;
      border-top: 0;
      border-right: 1px solid var(--line);
    }

    .places button {
      flex: 0 1 4.25rem;
      padding: 0;
      font-size: min(var(--text-xs), 16px);
    }
  }

  /* The rail with every screen. The menu's button goes at the same size. */
  @container window (width >= 56rem) and (height >= 34rem) {
    .places {
      display: flex;
      justify-content: start;
      width: calc(6rem + var(--inset-left));
    }

    .places .brand {
      display: flex;
      justify-content: center;
      padding-top: var(--space-5);
    }

    .places button {
      flex: none;
      height: 4rem;
      font-size: var(--text-xs);
    }

    .places .others {
      display: grid;
      margin-top: auto;
      padding-bottom: var(--space-2);
    }

    /* Here the game has a link of its own. */
    .inGame .within,
    .inGame .within .icon {
      background: none;
      color: var(--muted);
    }
  }

  @media (forced-colors: active) {
    [aria-current] .icon {
      outline: 2px solid Highlight;
    }
  }

  dialog {
    width: min(17rem + var(--inset-left), 85%);
    height: 100%;
    max-height: none;
    padding: var(--inset-top) 0 var(--inset-bottom) var(--inset-left);
    border: 0;
    border-right: 1px solid var(--line);
    background: var(--surface);
    color: inherit;
    animation: slide 180ms ease-out;
  }

  dialog::backdrop {
    background: rgb(8 11 24 / 0.55);
  }

  .drawer {
    flex-direction: column;
    gap: var(--space-1);
    height: 100%;
    padding: var(--space-2) var(--space-3) var(--space-3);
    overflow-y: auto;
  }

  .drawer button {
    flex: none;
    gap: var(--space-3);
    padding: var(--space-3);
    overflow-wrap: anywhere;
    text-align: left;
  }

  .drawer [aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .drawer .others {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }

  @keyframes slide {
    from {
      transform: translateX(-100%);
    }
  }
</style>
