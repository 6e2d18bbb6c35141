<!-- One of the two games, and the ways to play it. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Globe from '@lucide/svelte/icons/globe';
  import Users from '@lucide/svelte/icons/users';
  import BoardArt from '../board/BoardArt.svelte';
  import { diagram } from '../board/diagram';
  import IconButton from '../components/IconButton.svelte';
  import type { Family } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { game }: { game: Family } = $props();

  const PICTURES = {
    four: diagram('four', '....... ...o... ..xxo.. .ooxx.. .xxoox. xooxoxo'),
    five: diagram(
      'freestyle',
      '......... ......o.. ..o..x... ...xxo... ..xoxxo.. ...xoo... ..o.x.... ......... .........',
    ),
  };
  const WAYS = [
    ['computer', Bot],
    ['person', Users],
  ] as const;
  const rules = $derived(app.snapshot.settings[game].variant.rules);

  function playOnline(): void {
    navigation.onlineGame = game;
    navigation.go('online');
  }
</script>

<section class="card {game}" aria-label={t(`game-${game}`)}>
  <div class="scene">
    <div class="art"><BoardArt view={PICTURES[game]} plain /></div>
  </div>
  <div class="about">
    <div>
      <h2>{t(`game-${game}`)}</h2>
      <p class="muted small">{t(`game-about-${game}`)}</p>
    </div>
    <IconButton
      action="rules"
      label={t('how-to-play')}
      icon={CircleHelp}
      onclick={() => (navigation.sheet = { kind: 'rules', rules })}
    />
  </div>
  <div class="ways row">
    {#each WAYS as [opponent, Icon] (opponent)}
      <button
        class={['button', { primary: opponent === 'computer' }]}
        data-start="{game}-{opponent}"
        onclick={() => (navigation.sheet = { kind: 'new-game', game, opponent })}
      >
        <Icon size={20} />
        {t(`opponent-${opponent}`)}
      </button>
    {/each}
    <button class="button" data-start="{game}-online" onclick={playOnline}>
      <Globe size={20} />
      {t('screen-online')}
    </button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }

  .scene {
    position: relative;
    height: clamp(96px, 16cqh, 180px);
    overflow: hidden;
    background: radial-gradient(circle at 50% 30%, #8fd0ff, #4f8ef2);
    --hole: rgb(9 22 84 / 0.55);
  }

  .five .scene {
    background: radial-gradient(circle at 50% 30%, #3d8f73, #17493c);
  }

  .art {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 62%;
    transform: translate(-50%, -55%) rotate(-6deg);
  }

  .five .art {
    transform: translate(-50%, -47%) rotate(6deg);
  }

  .about {
    display: flex;
    flex: 1;
    align-items: start;
    justify-content: space-between;
    padding: var(--space-3) var(--space-2) 0 var(--space-4);
  }

  .about div {
    min-width: 0;
  }

  .ways {
    padding: var(--space-2) var(--space-3) var(--space-3);
  }

  .button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    padding: 6px var(--space-2);
    font-size: var(--text-s);
  }

  @container screen (width >= 40rem) and (height >= 34rem) {
    .scene {
      height: clamp(220px, 42cqh, 360px);
    }

    .art,
    .five .art {
      width: auto;
      height: 80%;
      aspect-ratio: 736 / 636;
      transform: translate(-50%, -50%) rotate(-5deg);
    }

    .five .art {
      aspect-ratio: 1;
      transform: translate(-50%, -50%) rotate(5deg);
    }

    h2 {
      font-size: var(--text-xl);
    }

    .button {
      padding-block: var(--space-3);
      font-size: inherit;
    }
  }
</style>
