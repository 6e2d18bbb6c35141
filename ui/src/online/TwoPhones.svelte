<!-- An illustration: one game on two phones. It fills its parent, which must be positioned. -->
<script lang="ts">
  import BoardArt from '../board/BoardArt.svelte';
  import { diagram } from '../board/diagram';

  const view = diagram('four', '..... ..o.. ..xo. .oxx. xoxox');
</script>

{#snippet phone(side: string)}
  <div class="phone {side}"><BoardArt {view} plain /></div>
{/snippet}

<div class="scene" aria-hidden="true">
  <div class="pair">
    {@render phone('left')}
    <div class="dots"><i></i><i></i><i></i></div>
    {@render phone('right')}
  </div>
</div>

<style>
  .scene {
    container-type: size;
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: linear-gradient(140deg, #4f7bff, #7a5cf0);
  }

  .pair {
    --unit: min(1cqh, 0.46cqw);
    display: flex;
    align-items: start;
    justify-content: center;
    gap: calc(9 * var(--unit));
    padding-top: calc(100cqh - 86 * var(--unit));
  }

  .phone {
    --hole: rgb(20 40 110 / 0.1);
    width: calc(64 * var(--unit));
    height: calc(120 * var(--unit));
    padding: calc(10 * var(--unit)) calc(3 * var(--unit)) calc(52 * var(--unit));
    border: calc(3 * var(--unit)) solid #1b2033;
    border-radius: calc(11 * var(--unit));
    background: #f4f2ed;
    box-shadow: 0 6px 18px rgb(16 20 60 / 0.35);
  }

  .left {
    transform: rotate(-8deg);
  }

  .right {
    transform: rotate(8deg);
  }

  .dots {
    display: flex;
    gap: calc(4 * var(--unit));
    margin-top: calc(34 * var(--unit));
  }

  i {
    width: calc(5 * var(--unit));
    height: calc(5 * var(--unit));
    border-radius: 50%;
    background: #ffffff;
  }
</style>
