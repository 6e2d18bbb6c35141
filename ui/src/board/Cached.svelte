<!--
  A drawing that never changes, kept as pixels. Without a GPU, WebKit would paint its gradients and
  curves again for every frame of every move. The drawing itself shows until the pixels are ready.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Geometry } from './geometry';
  import { imageOf } from './image';

  interface Props {
    /** The children must depend on nothing else. */
    geometry: Geometry;
    /** Shows the drawing itself, which stays sharp when magnified. */
    magnified: boolean;
    children: Snippet;
  }

  let { geometry, magnified, children }: Props = $props();

  /** Lets a window that is being resized come to rest. */
  const SETTLE_MS = 100;
  /** A larger board stays a drawing, so that the pixels take at most 16 MiB. */
  const MOST_PIXELS = 2048 * 2048;

  let drawing = $state<SVGSVGElement>();
  let canvas = $state<HTMLCanvasElement>();
  let width = $state(0);
  let height = $state(0);
  let ratio = $state(1);
  const wanted = $derived({
    geometry,
    across: Math.round(width * ratio),
    down: Math.round(height * ratio),
  });
  let painted = $state.raw<typeof wanted>();
  const isReady = $derived(painted === wanted && !magnified);

  async function paint(job: typeof wanted): Promise<void> {
    if (!drawing) return;
    const image = await imageOf([drawing], job.across, job.down);
    if (job !== wanted || !canvas) return;
    [canvas.width, canvas.height] = [job.across, job.down];
    // The option keeps the canvas off the GPU, which may be an emulated one.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context?.drawImage(image, 0, 0);
    if (context) painted = job;
  }

  $effect(() => {
    const job = wanted;
    const pixels = job.across * job.down;
    if (pixels === 0 || pixels > MOST_PIXELS) return;
    const timer = setTimeout(() => void paint(job), SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window bind:devicePixelRatio={ratio} />

<div class={{ ready: isReady }} bind:offsetWidth={width} bind:offsetHeight={height}>
  <svg
    bind:this={drawing}
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 {geometry.width} {geometry.height}"
  >
    {@render children()}
  </svg>
  <canvas bind:this={canvas}></canvas>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    contain: strict;
  }

  svg,
  .ready canvas {
    display: block;
    width: 100%;
    height: 100%;
  }

  canvas,
  .ready svg {
    display: none;
  }
</style>
