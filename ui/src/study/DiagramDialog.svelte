<!-- A black and white diagram of the position on the board, as it will be printed. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { range } from '../board/geometry';
  import { pngOf } from '../board/image';
  import Dialog from '../components/Dialog.svelte';
  import Select from '../components/Select.svelte';
  import Switch from '../components/Switch.svelte';
  import type { OpenStudy } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { desk } from './desk.svelte';

  /** Enough for 15 cm at 300 dots an inch. */
  const WIDTH_PX = 1800;

  let { study, onclose }: { study: OpenStudy; onclose: () => void } = $props();
  let numberedFrom = $state<number | null>(1);
  let picture = $state<HTMLImageElement>();
  let error = $state<string | null>(null);

  $effect(() => {
    const options = { ...desk.diagram, numbersFrom: numberedFrom, annotations: true };
    untrack(() => void app.run('study_diagram', { options }));
  });
  onDestroy(() => void app.run('study_diagram', { options: null }));

  const starts = $derived([
    ...range(Math.max(1, study.moves.length)).map((before) => ({
      value: before + 1,
      label: t('diagram-from', { number: before + 1 }),
    })),
    { value: null, label: t('diagram-unnumbered') },
  ]);

  async function printed(image: HTMLImageElement): Promise<number[]> {
    await image.decode();
    const canvas = document.createElement('canvas');
    canvas.width = WIDTH_PX;
    canvas.height = (WIDTH_PX * image.naturalHeight) / image.naturalWidth;
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return pngOf(canvas);
  }

  async function save(format: 'svg' | 'png'): Promise<void> {
    if (!picture) return;
    const refusal = await (format === 'svg'
      ? app.attempt('study_export_diagram', {})
      : app.attempt('export_picture', { png: await printed(picture) }));
    if (refusal) error = explain(refusal);
    else onclose();
  }
</script>

<Dialog title={t('diagram-title')} {onclose} onsubmit={() => save('svg')} {error}>
  <div class="paper">
    {#if study.diagram}
      <img
        bind:this={picture}
        src="data:image/svg+xml,{encodeURIComponent(study.diagram)}"
        alt={t('diagram-title')}
        data-diagram
      />
    {/if}
  </div>
  <div class="fields">
    <Select
      label={t('study-numbers')}
      name="numbered-from"
      options={starts}
      value={numberedFrom}
      onchange={(value) => (numberedFrom = value)}
    />
    {#if numberedFrom && numberedFrom > 1}
      <Switch
        label={t('diagram-restart')}
        name="restart-numbers"
        checked={desk.diagram.restartNumbers}
        onchange={(value) => (desk.diagram.restartNumbers = value)}
      />
    {/if}
    <Switch
      label={t('diagram-coordinates')}
      name="coordinates"
      checked={desk.diagram.coordinates}
      onchange={(value) => (desk.diagram.coordinates = value)}
    />
    <Switch
      label={t('diagram-crop')}
      name="cropped"
      checked={desk.diagram.crop}
      onchange={(value) => (desk.diagram.crop = value)}
    />
  </div>
  {#snippet footer()}
    <button type="button" class="button" data-action="export-png" onclick={() => save('png')}>
      {t('diagram-save', { format: 'PNG' })}
    </button>
    <button class="button primary" data-action="export-svg">
      {t('diagram-save', { format: 'SVG' })}
    </button>
  {/snippet}
</Dialog>

<style>
  .paper {
    height: min(24rem, 42vh);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #ffffff;
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .fields {
    grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
    align-items: end;
    gap: 0 var(--space-5);
  }
</style>
