<!-- A player's time, on their card. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import { clockText } from './time';

  interface Props {
    /** Milliseconds. */
    time: number;
    running: boolean;
  }

  let { time, running }: Props = $props();

  const LOW_MS = 20_000;
</script>

<span
  class={{ running, low: time < LOW_MS }}
  role="timer"
  aria-label={t('online-time-left')}
  data-clock={running ? 'running' : ''}
>
  {clockText(time)}
</span>

<style>
  span {
    color: var(--muted);
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }

  .running {
    color: var(--accent);
  }

  .low {
    color: var(--bad);
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    span {
      font-size: var(--text-l);
    }
  }
</style>
