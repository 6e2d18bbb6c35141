<!-- Sets stones and the side to move. The back end says what is wrong with them as they change. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eraser from '@lucide/svelte/icons/eraser';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy, untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import { cellAt, range } from '../board/geometry';
  import type { Mark } from '../board/marks';
  import ActionButton from '../components/ActionButton.svelte';
  import Segmented from '../components/Segmented.svelte';
  import Heading from '../game/Heading.svelte';
  import Stage from '../game/Stage.svelte';
  import type { BoardView, Cell, Color, OpenStudy } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName, explain, variantName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { asMode } from '../state/navigation.svelte';
  import { desk } from './desk.svelte';

  const COLORS: readonly Color[] = ['first', 'second'];

  let { study, onclose }: { study: OpenStudy; onclose: () => void } = $props();
  const variant = $derived(study.board.variant);
  const from = untrack(() => JSON.stringify([study.board.variant, study.board.stones]));
  const begun = desk.unfinished?.from === from ? desk.unfinished : untrack(() => study.board);
  let stones = $state.raw(begun.stones);
  let turn = $state(begun.turn);
  let brush = $state<Color>('first');

  $effect(() => {
    const setup = { stones, turn };
    desk.unfinished = { from, ...setup };
    untrack(() => void app.run('study_check', { setup }));
  });
  asMode(() => onclose());
  onDestroy(() => void app.run('study_check', { setup: null }));
  const fault = $derived(study.verdict?.fault);
  const doubt = $derived(study.verdict?.doubt);

  const free = $derived(
    range(variant.width)
      .flatMap((column) => range(variant.height).map((row) => cellAt(column, row)))
      .filter((cell) => stones.every((stone) => stone.cell !== cell)),
  );
  const view = $derived<BoardView>({
    ...study.board,
    stones,
    legal: free,
    turn: brush,
    status: 'playing',
    last: null,
    forbidden: [],
    winningLines: [],
    overlines: [],
  });
  const marks = $derived<Mark[]>(
    fault && 'cell' in fault ? [{ kind: 'ring', cell: fault.cell, tone: 'bad' }] : [],
  );
  const colors = $derived(
    COLORS.map((value) => ({ value, label: colorName(value, variant.rules) })),
  );

  const remark = $derived.by(() => {
    if (fault) return explain(fault);
    if (!doubt) return t(study.size ? 'setup-how-new' : 'setup-how');
    const [one = '', two = ''] = colors.map(({ label }) => label);
    const count = (color: Color): number => stones.filter((it) => it.color === color).length;
    const name = colorName(turn, variant.rules);
    return t(`setup-${doubt}`, { one, two, name, first: count('first'), second: count('second') });
  });

  /** A stone of the brush's colour is lifted; anything else gives way to one. */
  function paint(picked: Cell): boolean {
    const isFree = free.includes(picked);
    const cell = (isFree && view.gravity && free.find((it) => it[0] === picked[0])) || picked;
    const isOwn = stones.some((stone) => stone.cell === cell && stone.color === brush);
    const others = stones.filter((stone) => stone.cell !== cell);
    stones = isOwn ? others : [...others, { cell, color: brush }];
    return true;
  }

  function close(): void {
    desk.unfinished = null;
    onclose();
  }

  async function finish(): Promise<void> {
    if (await app.run('study_set_up', { setup: { stones, turn } })) close();
  }
</script>

<Stage {view}>
  {#snippet tools()}<Heading title={t('setup-title')} detail={variantName(variant)} />{/snippet}
  {#snippet board()}<Board {view} gameId="setup" {marks} onpick={paint} />{/snippet}
  {#snippet prompt()}
    <div class="card stack">
      <div class="fields">
        <Segmented
          label={t('setup-brush')}
          name="brush"
          options={colors}
          value={brush}
          onchange={(value) => (brush = value)}
        />
        <Segmented
          label={t('setup-turn')}
          name="turn"
          options={colors}
          value={turn}
          onchange={(value) => (turn = value)}
        />
      </div>
      <p
        class="message tone-{fault ? 'bad' : doubt ? 'warn' : 'plain'}"
        role="status"
        data-setup={fault?.code ?? doubt ?? 'sound'}
      >
        {remark}
      </p>
    </div>
  {/snippet}
  {#snippet actions()}
    <ActionButton action="cancel" label={t('cancel')} icon={X} onclick={close} />
    <ActionButton
      action="clear"
      label={t('setup-clear')}
      icon={Eraser}
      onclick={() => (stones = [])}
    />
    <ActionButton
      action="confirm"
      label={t('study-done')}
      icon={Check}
      why={fault ? explain(fault) : null}
      onclick={finish}
    />
  {/snippet}
</Stage>

<style>
  .card {
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--space-4);
  }

  /* Room for the longest remark, so that the board does not move between two taps. */
  p {
    display: grid;
    align-items: center;
    min-height: calc(3 * 1.35em + 2 * var(--space-2));
  }
</style>
