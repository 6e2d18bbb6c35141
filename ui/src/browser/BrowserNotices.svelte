<!-- What only a browser has to say: that games may be evicted, and that a download is awaited. -->
<script lang="ts">
  import Toast from '../components/Toast.svelte';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { browser } from './state.svelte';

  /** A wait as short as this is like the computer's own thought. */
  const UNNOTICED_MS = 2000;
  const WARN_EVERY_MS = 30 * 24 * 3_600_000;
  const WARNED = `inarow:${new URL('.', location.href).pathname}:warned`;

  let isWaiting = $state(false);

  $effect(() => {
    if (!browser.awaitsEngines) return;
    const timer = setTimeout(() => (isWaiting = true), UNNOTICED_MS);
    return () => {
      clearTimeout(timer);
      isWaiting = false;
    };
  });

  function isTimeToWarn(): boolean {
    try {
      if (Date.now() - Number(localStorage.getItem(WARNED)) < WARN_EVERY_MS) return false;
      localStorage.setItem(WARNED, String(Date.now()));
    } catch {
      // Without a memory of the last warning, each one is due.
    }
    return true;
  }

  // The Library is where a player thinks of keeping games, and no game is interrupted there.
  const isAtRisk = $derived(
    browser.storage === 'evictable' && navigation.screen === 'library' && !!app.snapshot.game,
  );
  let warns = $derived(isAtRisk && isTimeToWarn());

  function backUp(): void {
    warns = false;
    void app.run('back_up', {});
  }
</script>

{#if warns}
  <Toast
    code="evictable"
    text={t('browser-storage-evictable')}
    seconds={null}
    offer={{ action: 'rescue', label: t('back-up'), take: backUp }}
    ondismiss={() => (warns = false)}
  />
{/if}
{#if isWaiting}
  <Toast
    code="downloading"
    text={t('browser-downloading')}
    seconds={null}
    ondismiss={() => (isWaiting = false)}
  />
{/if}
