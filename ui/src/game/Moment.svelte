<!-- The banner of a result. A win is golden and throws confetti, a loss is grey, a draw is blue. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Star from '@lucide/svelte/icons/star';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import { range } from '../board/geometry';
  import { t } from '../i18n/messages.svelte';
  import type { Result } from './prompts';

  interface Props {
    /** Null shows the children alone. They stay the same elements, and so keep the focus. */
    result: Result | null;
    star: boolean;
    /** The opponent's face, in the place of the result's sign. */
    face?: Snippet;
    children: Snippet;
  }

  let { result, star, face, children }: Props = $props();

  const SIGNS = { win: Trophy, loss: Flag, draw: Handshake };
  const CONFETTI = 18;
  const PAINTS = ['#e5302f', '#2c5ce6', '#ffb300', '#12a15c'];
</script>

<div class={['moment', result]} data-result={result}>
  {#if result === 'win'}
    <div class="confetti" aria-hidden="true">
      {#each range(CONFETTI) as n (n)}
        <i
          style:left="{3 + (94 * n) / CONFETTI}%"
          style:background={PAINTS[n % PAINTS.length]}
          style:--wait="{(n * 137) % 500}ms"
          style:--spin="{((n * 211) % 720) - 360}deg"
        ></i>
      {/each}
    </div>
  {/if}
  {#if result}
    {const Sign = $derived(SIGNS[result])}
    <div class={['portrait', { sign: !face }]}>
      {#if face}{@render face()}{:else}<Sign size="58%" />{/if}
    </div>
  {/if}
  {@render children()}
  {#if result && star}
    <span class="star" role="img" aria-label={t('result-star')} title={t('result-star')} data-star>
      <Star size="100%" fill="#ffc91f" color="#b87700" strokeWidth={1.25} />
    </span>
  {/if}
</div>

<style>
  .moment {
    --portrait: 40px;
    position: relative;
    display: flex;
    flex: 1 1 var(--least, 6rem);
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  [data-result] {
    min-height: 48px;
    padding: 2px var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--space-4);
    background: var(--soft);
    color: var(--ink);
  }

  .win {
    --soft: var(--warn-soft);
    --ink: var(--warn);
    --badge: #ffc91f;
    --on-badge: #573900;
    border-color: #f0b400;
  }

  .loss {
    --soft: var(--sunken);
    --ink: var(--text);
    --badge: var(--muted);
    --on-badge: var(--page);
    border-color: var(--line);
  }

  .draw {
    --soft: var(--accent-soft);
    --ink: var(--accent);
    --badge: var(--accent);
    --on-badge: var(--on-accent);
  }

  .portrait,
  .star {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--portrait);
    height: var(--portrait);
  }

  .sign {
    border-radius: 50%;
    background: var(--badge);
    color: var(--on-badge);
  }

  .win .portrait {
    animation: leap 500ms 200ms ease-out backwards;
  }

  .loss .portrait {
    animation: sink 600ms 200ms ease-out backwards;
  }

  .draw .portrait {
    animation: sway 700ms 200ms ease-in-out;
  }

  .star {
    scale: 0.85;
    animation: leap 500ms 600ms ease-out backwards;
  }

  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -12px;
    width: 6px;
    height: 10px;
    border-radius: 2px;
    opacity: 0;
    animation: flutter 900ms calc(250ms + var(--wait)) ease-in;
  }

  @keyframes leap {
    from {
      opacity: 0;
      transform: scale(0.3) rotate(-25deg);
    }

    60% {
      opacity: 1;
      transform: scale(1.18) rotate(6deg);
    }
  }

  @keyframes sink {
    from {
      opacity: 0;
      transform: translateY(-6px);
    }
  }

  @keyframes sway {
    25% {
      transform: rotate(-12deg);
    }

    75% {
      transform: rotate(12deg);
    }
  }

  @keyframes flutter {
    from,
    70% {
      opacity: 1;
    }

    to {
      transform: translateY(calc(var(--portrait) * 1.7)) rotate(var(--spin));
    }
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    [data-result] {
      --portrait: 60px;
      gap: var(--space-3);
      min-height: 76px;
      padding: var(--space-1) var(--space-3);
      border-radius: var(--radius-l);
    }
  }

  @container screen (aspect-ratio > 1.1) and (height >= 42rem) {
    [data-result] {
      --portrait: 72px;
      min-height: 104px;
    }
  }
</style>
