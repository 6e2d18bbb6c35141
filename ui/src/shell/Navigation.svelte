<!-- A rail beside the screen where there is room, and otherwise a drawer that slides in. -->
<script lang="ts">
  import { modal } from '../components/modal';
  import { t } from '../i18n/messages.svelte';
  import { navigation, type Screen } from '../state/navigation.svelte';
  import Logo from './Logo.svelte';
  import { SCREENS } from './screens';

  const screens = Object.keys(SCREENS) as Screen[];
</script>

{#snippet links()}
  {#each screens as screen (screen)}
    {const Icon = $derived(SCREENS[screen].icon)}
    {#if Icon}
      <button
        data-nav={screen}
        aria-current={screen === navigation.screen ? 'page' : undefined}
        onclick={() => navigation.go(screen)}
      >
        <Icon />
        <span>{t(`screen-${screen}`)}</span>
      </button>
    {/if}
  {/each}
{/snippet}

{#if navigation.sheet?.kind === 'menu'}
  <dialog aria-label={t('menu')} {@attach modal(() => navigation.close())}>
    <nav class="drawer" aria-label={t('menu')}>
      <p class="brand"><Logo size={40} /> Inarow</p>
      {@render links()}
    </nav>
  </dialog>
{:else}
  <nav class="rail" aria-label={t('menu')}>
    <p class="brand"><Logo size={40} /></p>
    {@render links()}
  </nav>
{/if}

<style>
  nav {
    flex-direction: column;
    gap: var(--space-1);
    height: 100%;
    overflow-y: auto;
    background: var(--surface);
  }

  button {
    display: flex;
    flex: none;
    align-items: center;
    min-height: var(--target);
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 800;
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }

  button:hover {
    color: var(--accent);
  }

  [aria-current] {
    border: 1px solid transparent;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .brand {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-2) var(--space-4);
    font-size: var(--text-l);
    font-weight: 900;
  }

  .rail {
    display: none;
    flex: none;
    width: 6rem;
    padding: var(--space-2) var(--space-1);
    border-right: 1px solid var(--line);
  }

  .rail .brand {
    justify-content: center;
  }

  .rail button {
    flex-direction: column;
    justify-content: center;
    gap: 2px;
    height: 3.75rem;
    font-size: var(--text-xs);
  }

  @container window (width >= 56rem) and (height >= 34rem) {
    .rail {
      display: flex;
    }
  }

  dialog {
    width: min(17rem, 85%);
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    border-right: 1px solid var(--line);
    color: inherit;
    animation: slide 180ms ease-out;
  }

  dialog::backdrop {
    background: rgb(8 11 24 / 0.55);
  }

  .drawer {
    display: flex;
    padding: max(var(--space-2), var(--inset-top)) var(--space-3) var(--space-3)
      max(var(--space-3), env(safe-area-inset-left));
  }

  .drawer button {
    gap: var(--space-3);
    padding: var(--space-3);
    text-align: left;
  }

  @keyframes slide {
    from {
      transform: translateX(-100%);
    }
  }
</style>
