<!-- One of the two games: its ladder of opponents, and the ways to play it. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Globe from '@lucide/svelte/icons/globe';
  import Users from '@lucide/svelte/icons/users';
  import BoardArt from '../board/BoardArt.svelte';
  import { diagram } from '../board/diagram';
  import IconButton from '../components/IconButton.svelte';
  import { lastChoices, newGameArgs } from '../game/new-game';
  import type { Family } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { rungsOf } from '../opponents/ladder';
  import { SCENES } from '../opponents/scenes';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import Challenge from './Challenge.svelte';
  import Ladder from './Ladder.svelte';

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
  const progress = $derived(app.snapshot.coach.overview?.games.find((each) => each.game === game));
  const rungs = $derived(rungsOf(progress));
  const next = $derived(progress?.next ?? null);

  async function play(level: number): Promise<void> {
    const choices = lastChoices(app.snapshot.settings, { game, opponent: 'computer', level });
    // One tap shows no terms, so it brings no clock or tournament opening with it.
    const opening = choices[game].opening === 'swap2' ? 'swap2' : 'free';
    const args = { ...newGameArgs(choices), opening, clock: null } as const;
    if (await app.run('new_game', args)) navigation.go('game');
  }

  function playOnline(): void {
    navigation.onlineGame = game;
    navigation.go('online');
  }
</script>

<section class="card {game}" aria-label={t(`game-${game}`)} data-ladder={game}>
  <div class="scene" style:background={SCENES[game]}>
    <header>
      <div class="art"><BoardArt view={PICTURES[game]} plain /></div>
      <div class="title">
        <h2>{t(`game-${game}`)}</h2>
        <p>{t(`game-about-${game}`)}</p>
      </div>
      <IconButton
        action="rules"
        label={t('how-to-play')}
        icon={CircleHelp}
        onclick={() => (navigation.sheet = { kind: 'rules', rules })}
      />
    </header>
    <Ladder {rungs} {next} onplay={play} />
  </div>
  <div class="foot">
    <Challenge rung={rungs.find(({ level }) => level === next)} onplay={play} />
    <div class="ways row">
      {#each WAYS as [opponent, Icon] (opponent)}
        <button
          class="button"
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
  </div>
</section>

<style>
  section {
    container: card / inline-size;
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
    border: 0;
  }

  /* `cqw` is of the card, and `cqh` of the screen. */
  section > * {
    --face: clamp(36px, 9.6cqw, 104px);
    --rise: 6px;
    --art: 54px;
  }

  .scene {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    color: #ffffff;
    --stair: #16308f;
    --hole: #dfe8ff;
  }

  .five .scene {
    --stair: #0f4033;
  }

  /* The low steps leave room for it. */
  header {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    margin-bottom: calc(-2 * var(--rise));
    padding: var(--space-3) var(--space-1) 0 var(--space-4);
  }

  header :global(.icon-button) {
    margin-top: calc(-1 * var(--space-2));
    outline-color: #ffffff;
    color: inherit;
  }

  .art {
    flex: none;
    width: var(--art);
    padding: calc(var(--art) / 28);
    border-radius: calc(var(--art) / 14);
    background: #ffffff;
    transform: rotate(-5deg);
  }

  .title {
    flex: 1;
    min-width: 0;
    padding-bottom: calc(2 * var(--rise));
  }

  h2 {
    font-weight: 900;
  }

  p {
    font-size: var(--text-xs);
  }

  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }

  .button {
    flex: 1 1 auto;
    gap: var(--space-1);
    padding-inline: 6px;
    font-size: var(--text-s);
  }

  .ways {
    gap: 6px;
  }

  @container card (width < 350px) {
    header {
      margin-bottom: 0;
    }
  }

  @container card (width >= 27rem) {
    section > * {
      --face: clamp(40px, min(9.6cqw, 5.4cqh), 104px);
      --rise: clamp(8px, 0.9cqh, 16px);
      --art: clamp(64px, 9cqh, 150px);
    }

    header {
      gap: 3.5cqw;
      margin-bottom: calc(-4 * var(--rise));
      padding: max(var(--space-4), var(--art) / 7) var(--space-2) 0 4cqw;
    }

    .art {
      margin-bottom: var(--space-2);
    }

    .title {
      padding-bottom: calc(4 * var(--rise));
    }

    h2 {
      font-size: var(--text-xl);
    }

    p {
      font-size: var(--text-s);
    }

    .scene > :global(ol) {
      padding-inline: 2cqw;
    }

    .foot {
      gap: var(--space-3);
      padding: var(--space-3) var(--space-4) var(--space-4);
    }

    .button {
      gap: var(--space-2);
      font-size: inherit;
    }
  }

  @container card (width >= 44rem) {
    h2 {
      font-size: var(--text-xxl);
    }

    p {
      font-size: var(--text-m);
    }
  }

  /* Side by side, the cards can take the screen's height. */
  @container screen (width >= 60rem) {
    section > * {
      --face: clamp(40px, min(9.6cqw, 9cqh), 104px);
      --rise: clamp(8px, 3cqh - 10px + var(--spare) / 12, 32px);
      --art: clamp(64px, min(27cqw, 34cqh - 130px + var(--spare) / 3), 300px);
    }
  }
</style>
