<!-- The clock of a game to be started. -->
<script lang="ts">
  import Select from '../components/Select.svelte';
  import type { TimeControl } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { lengthText } from './time';

  let { clock = $bindable() }: { clock: TimeControl | null } = $props();

  const CLOCKS = [0, 1, 2, 3, 5, 10, 15, 30, 60].map((minutes) => minutes * 60);
  const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];
  const USUAL_INCREMENT = 3;

  function choose(initial: number): void {
    clock = initial ? { initial, increment: clock?.increment ?? USUAL_INCREMENT } : null;
  }
</script>

<div class="fields">
  <Select
    label={t('online-clock')}
    name="clock"
    options={CLOCKS.map((value) => ({
      value,
      label: value ? lengthText(value) : t('online-no-clock'),
    }))}
    value={clock?.initial ?? 0}
    onchange={choose}
  />
  {#if clock}
    <Select
      label={t('online-increment')}
      name="increment"
      options={INCREMENTS.map((value) => ({ value, label: t('seconds', { count: value }) }))}
      value={clock.increment}
      onchange={(increment) => (clock = clock && { ...clock, increment })}
    />
  {/if}
</div>
